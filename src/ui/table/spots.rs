//! The parts of the table that have to be found. Components mark their elements; dragging, keys and motion look here.

use leptos::{html::Div, prelude::*};
use web_sys::HtmlElement;

use crate::{
    rules::{Card, Seat},
    session::surface::{Home, Token},
    ui::context::Registry,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Spot {
    Felt,
    /// What holds the groups, and nothing else.
    Groups,
    Group(usize),
    /// What holds the cards of a group or of the hand, and nothing else.
    Fan(Home),
    NewSet,
    Hand,
    WayBack,
    Card(Token),
    Collected(Card),
    /// A face-down card in place of the hand.
    Covered,
    Deck,
    DeckCount,
    Seat(Seat),
    PickerKey(Card),
    Burst,
    Cheer,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Spots(pub(super) Registry<Spot>);

impl Spots {
    pub fn mark(spot: Spot) -> NodeRef<Div> {
        expect_context::<Spots>().0.mark(spot)
    }

    pub(super) fn find(self, spot: Spot) -> Option<HtmlElement> {
        self.0.find(spot)
    }
}
