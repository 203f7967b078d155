use leptos::prelude::*;

use super::{Spot, Spots, drag::Drag};
use crate::{session::board::CardView, table::Grab, ui::context::phrase};

/// Overlapping cards. Each keeps its element for as long as it stays, so a move restyles none of the others.
#[component]
pub fn Cards(#[prop(into)] cards: Signal<Vec<CardView>>) -> impl IntoView {
    view! {
        <For each=move || cards.get() key=|card| card.key let:first>
            // A card that is leaving keeps its last look.
            <PlayingCard card=Memo::new(move |last| {
                cards.read().iter().find(|card| card.key == first.key).or(last).copied().unwrap_or(first)
            }) />
        </For>
    }
}

/// A card on the table or in the hand, to tap or drag.
#[component]
fn PlayingCard(card: Memo<CardView>) -> impl IntoView {
    let (drag, key) = (Drag::get(), card.get_untracked().key);
    let grab = move || Grab::Card(card.get_untracked().piece.id);
    let class = move || {
        let CardView { is_played, is_fresh, is_lifted, is_hinted, .. } = card.get();
        let marks = [
            (true, "card"),
            (is_played, "played"),
            (is_fresh && !is_played, "fresh"),
            (is_lifted, "lifted"),
            (is_hinted, "hinted"),
        ];
        marks.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect::<Vec<_>>().join(" ")
    };

    view! {
        <div
            node_ref=Spots::mark(Spot::Card(key))
            class=class
            data-card=key.card.to_string()
            data-face=key.card.to_string()
            data-piece=move || card.get().piece.id
            role=move || if card.get().is_selected.is_some() { "button" } else { "img" }
            aria-label=phrase(move |words| words.card_in_play(&card.get()))
            aria-pressed=move || card.get().is_selected.map(|is_selected| is_selected.to_string())
            tabindex=move || if card.get().is_tab_stop { "0" } else { "-1" }
            on:pointerdown=move |event| drag.press(&event, grab())
            on:click=move |event| drag.click(&event, grab())
        />
    }
}
