use leptos::prelude::*;

use super::{Spot, Spots, card::Cards, drag::Drag};
use crate::{
    rules::{Card, Set},
    session::board::SlotView,
    table::Grab,
    ui::context::phrase,
    words::say,
};

/// A group on the table, with the reason when it is not yet a set. Cards can be dropped on it, and its mat drags it.
#[component]
pub fn GroupFan(index: usize, shown: Memo<SlotView>) -> impl IntoView {
    let drag = Drag::get();
    let cards = Memo::new(move |_| shown.read().cards.iter().map(|card| card.piece.card).collect::<Vec<Card>>());
    let set = Memo::new(move |_| Set::new(cards.get()));
    let is_qwirkle = move || set.get().is_ok_and(Set::is_qwirkle);
    let note = phrase(move |words| match set.get() {
        Err(why) => words.flaw(why),
        Ok(set) if set.is_qwirkle() => say!(words, Qwirkle),
        Ok(_) => String::new(),
    });

    view! {
        <div
            node_ref=Spots::mark(Spot::Group(index))
            class="group"
            class:qwirkle=is_qwirkle
            class:accepts=move || shown.read().accepts
            class:hinted=move || shown.read().is_hinted
            data-group=index
            data-valid=move || set.get().is_ok().to_string()
            role="group"
            aria-label=phrase(move |words| words.group_in_full(&cards.read()))
            style:--count=move || cards.read().len().max(2).to_string()
            on:pointerdown=move |event| drag.press(&event, Grab::Group(index))
            on:click=move |event| drag.click(&event, Grab::Group(index))
        >
            <div class="fan" node_ref=Spots::mark(Spot::Fan(index))>
                <Cards cards=move || shown.read().cards.clone() />
            </div>
            <Show when=move || set.get().is_err() || is_qwirkle() fallback=|| view! { <span class="grip" /> }>
                <span class="note">{note}</span>
            </Show>
        </div>
    }
}
