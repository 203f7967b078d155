//! Where the parts of the table are on the screen. Components mark their elements; dragging, keys and motion look here.

use leptos::{html::Div, prelude::*};
use web_sys::HtmlElement;

use crate::{
    browser::elements::rect,
    rules::{Card, Seat},
    session::board::CardKey,
    table::{Rect, Side, SlotArea, Targets},
    ui::context::Registry,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Spot {
    Felt,
    Slot(usize),
    Group(usize),
    /// The cards of a group, without its mat.
    Fan(usize),
    NewSet,
    Hand,
    WayBack,
    Card(CardKey),
    Carried(Card),
    Collected(Card),
    /// A face-down card in place of the hand.
    Covered,
    Deck,
    Seat(Seat),
    PickerKey(Card),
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

    pub(super) fn rect(self, spot: Spot) -> Option<Rect> {
        self.find(spot).map(|element| rect(&element))
    }

    pub(super) fn targets(self, side: Side) -> Targets {
        let slots = self.0.find_all(|spot| if let Spot::Slot(slot) = spot { Some(slot) } else { None });
        let area = |(slot, cell): (usize, HtmlElement)| SlotArea {
            slot,
            cell: rect(&cell),
            group: self.rect(Spot::Group(slot)),
        };
        let in_hand = self.0.find_all(|spot| matches!(spot, Spot::Card(CardKey { slot: None, .. })).then_some(()));
        Targets {
            side,
            felt: self.rect(Spot::Felt).unwrap_or_default(),
            slots: slots.into_iter().map(area).collect(),
            hand: self.rect(Spot::Hand).unwrap_or_default(),
            hand_cards: in_hand.iter().map(|((), card)| rect(card)).collect(),
        }
    }
}
