//! Cards. Each is one element; style/card.css draws its face from `data-face`.

use leptos::prelude::*;

use super::{names, widgets::div};
use crate::{
    rules::{Card, Set, notation},
    table::Piece,
    words::say,
};

/// How a card on the table or in the hand stands just now.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Held {
    pub piece: Piece,
    pub is_played: bool,
    pub is_fresh: bool,
    pub is_lifted: bool,
    pub is_hinted: bool,
    /// `None` when it cannot be picked.
    pub selected: Option<bool>,
    pub is_tab_stop: bool,
}

pub(super) fn held(held: &Held) -> AnyView {
    let (card, name) = (held.piece.card, names::card(held.piece.card));
    let (class, label) = match held {
        Held { is_played: true, .. } => ("card played", say!(CardPlayed, name)),
        Held { is_fresh: true, .. } => ("card fresh", say!(CardFresh, name)),
        _ => ("card", name),
    };
    let class = [class, if held.is_lifted { " lifted" } else { "" }, if held.is_hinted { " hinted" } else { "" }];
    view! {
        <div
            class=class.concat()
            data-card=card.to_string()
            data-face=card.to_string()
            data-piece=held.piece.id.to_string()
            role=if held.selected.is_some() { "button" } else { "img" }
            aria-label=label
            aria-pressed=held.selected.map(|selected| if selected { "true" } else { "false" })
            tabindex=if held.is_tab_stop { "0" } else { "-1" }
        />
    }
    .into_any()
}

pub(super) fn face(card: Card, is_hooked: bool) -> AnyView {
    view! { <div class="card" data-face=card.to_string() data-card=is_hooked.then(|| card.to_string()) /> }.into_any()
}

/// Decoration, or a second view of a card in play. It has no `data-card`, so a script counts no card twice.
pub(super) fn picture(card: Card) -> AnyView {
    face(card, false)
}

pub(super) fn back() -> AnyView {
    div("card back", Vec::new())
}

fn row(class: &'static str, label: String, cards: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="img" aria-label=label>{cards}</div> }.into_any()
}

/// A collected qwirkle. Only the one in its owner's zone is `in_play`; others are pictures of it.
pub(super) fn strip(qwirkle: Set, in_play: bool) -> AnyView {
    row("strip", names::qwirkle(qwirkle), qwirkle.cards().map(|card| face(card, in_play)).collect())
}

pub(super) fn collected(qwirkles: &[Set]) -> AnyView {
    let strips: Vec<AnyView> = qwirkles.iter().map(|&qwirkle| strip(qwirkle, true)).collect();
    view! { <div class="collected" data-zone="collected">{strips}</div> }.into_any()
}

/// An illustration, from notation.
pub(super) fn example(text: &str) -> AnyView {
    let mut cards = Vec::new();
    let _ = notation::read_cards(text, &mut cards);
    side_by_side(cards, true)
}

/// One card of each colour and shape.
pub(super) fn sampler() -> AnyView {
    side_by_side(Card::all().step_by(7).collect(), false)
}

pub(super) fn side_by_side(cards: Vec<Card>, are_hooked: bool) -> AnyView {
    row("example", names::cards(cards.iter().copied()), cards.into_iter().map(|card| face(card, are_hooked)).collect())
}
