//! The middle of the table: a slot for each group, and bare felt. Only this file knows how the slots are laid out.

use leptos::prelude::*;

use super::{Spot, Spots, drag::Drag, group::GroupFan, motion::Motion};
use crate::{
    browser::elements::{SizeWatcher, bring_into_view},
    session::board::BoardView,
    table::{Grab, Grid, Point},
    ui::{
        context::{assign, t},
        widgets::{Glyph, Icon},
    },
    words::Msg,
};

#[component]
pub fn Felt(board: Signal<BoardView>) -> impl IntoView {
    let (drag, spots, node) = (Drag::get(), expect_context::<Spots>(), Spots::mark(Spot::Felt));
    let size = RwSignal::new(Point::default());
    Effect::new(move |_| node.get().and_then(|felt| SizeWatcher::new(&felt, move |now| assign(size, now))));
    let slots_needed = Memo::new(move |_| board.read().slots_needed);
    let grid = Memo::new(move |_| Grid::new(size.get(), slots_needed.get()));

    let pointed_at = Memo::new(move |_| board.read().spotlight.slots.first().copied());
    Effect::new(move || {
        let slot = pointed_at.get().filter(|_| grid.read_untracked().scrolls);
        if let Some(slot) = slot.and_then(|slot| spots.find(Spot::Slot(slot))) {
            bring_into_view(&slot);
        }
    });

    view! {
        <div
            node_ref=node
            class="felt"
            data-zone="table"
            role="group"
            aria-label=t(Msg::Table)
            on:pointerdown=move |event| drag.press(&event, Grab::Felt)
            on:click=move |event| drag.click(&event, Grab::Felt)
            on:touchend=move |event| drag.skip_click(&event)
        >
            <div
                class="slots"
                class:scrolls=move || grid.read().scrolls
                style:--columns=move || grid.read().rows[0].len().to_string()
                style:--card=move || format!("{}px", grid.read().card_width)
                style:--slot-width=move || format!("{}px", grid.read().slot_width)
                style:--slot-height=move || format!("{}px", grid.read().slot_height)
            >
                <For each=move || grid.read().rows.concat() key=|&slot| slot let:index>
                    <Slot index board />
                </For>
            </div>
        </div>
    }
}

#[component]
fn Slot(index: usize, board: Signal<BoardView>) -> impl IntoView {
    let lifted = Motion::get().lifted;
    let shown = Memo::new(move |_| board.read().slot(index, &lifted.read()));
    let is_free = move || shown.read().cards.is_empty();
    let is_wanted = move || shown.read().offer == Some(true);

    view! {
        <div node_ref=Spots::mark(Spot::Slot(index)) class="slot" class:free=is_free data-slot=index>
            <Show when=move || !is_free()>
                <GroupFan index shown />
            </Show>
            <Show when=move || shown.read().offer.is_some()>
                <div
                    node_ref=Spots::mark(Spot::NewSet)
                    class="place"
                    class:wanted=is_wanted
                    role="button"
                    tabindex=move || if is_wanted() { "0" } else { "-1" }
                >
                    <Glyph icon=Icon::Plus />
                    <span>{t(Msg::NewSet)}</span>
                </div>
            </Show>
        </div>
    }
}
