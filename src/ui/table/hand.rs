use leptos::prelude::*;

use super::Table;
use crate::{
    ui::{
        cards, icons,
        widgets::{div, keyed, live, nothing, when},
    },
    words::say,
};

pub(super) fn hand(table: Table) -> AnyView {
    let held = Memo::new(move |_| table.draft.with(|draft| table.cards(draft, &draft.now().hand, true, true)));
    // Each card keeps its element, so playing one restyles none of the others.
    let card = move |id: usize| {
        live(move || held.read().iter().find(|held| usize::from(held.piece.id) == id).map_or_else(nothing, cards::held))
    };
    live(move || {
        let draft = table.draft.read();
        let pieces = &draft.now().hand;
        let can_return = draft.now().on_table().any(|piece| piece.is_own() && draft.selected().contains(&piece.id));
        let way_back = when(can_return, || {
            let icon = icons::icon(icons::DOWNLOAD);
            view! { <div class="place" role="button" tabindex="0" aria-label=say!(BackToHand)>{icon}</div> }.into_any()
        });
        let fan = div("fan", vec![keyed(pieces.iter().map(|piece| piece.id.into()).collect(), Box::new(card))]);
        view! {
            <div
                class="hand"
                data-zone="hand"
                role="group"
                aria-label=if pieces.is_empty() { say!(Hand) } else { say!(YourHand, pieces.len()) }
                style:--count=pieces.len().max(9).to_string()
            >
                {vec![fan, way_back]}
            </div>
        }
        .into_any()
    })
}
