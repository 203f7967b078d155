use leptos::prelude::*;

use super::{Spot, Spots, card::Cards, drag::Drag, motion::Motion};
use crate::{
    rules::HAND_SIZE,
    session::board::BoardView,
    table::Grab,
    ui::{
        context::{Focuser, Landmark, phrase, t},
        widgets::{Glyph, Icon},
    },
    words::{Msg, say},
};

/// The player's own cards. They can be dragged out, rearranged, and dropped back.
#[component]
pub fn Hand(board: Signal<BoardView>) -> impl IntoView {
    let (drag, lifted, spots) = (Drag::get(), Motion::get().lifted, expect_context::<Spots>());
    let cards = Memo::new(move |_| board.read().cards(None, &lifted.read()));
    let count = Memo::new(move |_| cards.read().len());
    let label =
        phrase(move |words| if count.get() == 0 { say!(words, Hand) } else { say!(words, YourHand, count.get()) });
    Focuser::get()
        .landmarks
        .add(Landmark::Hand, move || spots.find(Spot::Card(cards.try_get_untracked()?.first()?.key)));

    view! {
        <div
            node_ref=Spots::mark(Spot::Hand)
            class="hand"
            data-zone="hand"
            role="group"
            aria-label=label
            style:--count=move || count.get().max(HAND_SIZE).to_string()
            on:pointerdown=move |event| drag.press(&event, Grab::Hand)
            on:click=move |event| drag.click(&event, Grab::Hand)
            on:touchend=move |event| drag.skip_click(&event)
        >
            <div class="fan">
                <Cards cards />
            </div>
            <Show when=move || board.read().can_take_back()>
                <div node_ref=Spots::mark(Spot::WayBack) class="place" role="button" tabindex="0" aria-label=t(Msg::BackToHand)>
                    <Glyph icon=Icon::Download />
                </div>
            </Show>
        </div>
    }
}
