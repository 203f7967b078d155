//! The keys, which work while focus is on the stage. `KeyList` in the catalogue lists them for players.

use leptos::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent, Node};

use super::{Spot, Spots, motion::Motion};
use crate::{
    browser::elements::{is_in_field, rect, target_of},
    session::{Focus, board::BoardView},
    table::{Action, Direction, Grab, Key, Modifiers, PieceId, Point, neighbour},
    ui::{
        context::{Focuser, Navigator, SheetKind, once_drawn},
        widgets::Shortcuts,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Keyboard {
    board: Signal<BoardView>,
    on_action: Callback<Action>,
    spots: Spots,
    motion: Motion,
    shortcuts: Shortcuts,
    focuser: Focuser,
    navigator: Navigator,
}

impl Keyboard {
    pub fn new(board: Signal<BoardView>, on_action: Callback<Action>) -> Keyboard {
        Keyboard {
            board,
            on_action,
            spots: expect_context(),
            motion: Motion::get(),
            shortcuts: expect_context(),
            focuser: Focuser::get(),
            navigator: Navigator::get(),
        }
    }

    pub fn on_key(self, event: &KeyboardEvent) {
        let modifiers =
            Modifiers { shift: event.shift_key(), control: event.ctrl_key() || event.meta_key(), alt: event.alt_key() };
        if !is_in_field(event) && Key::read(&event.key(), modifiers).is_some_and(|key| self.press(key, event)) {
            event.prevent_default();
        }
    }

    /// Returns whether the key means anything here.
    fn press(self, key: Key, event: &KeyboardEvent) -> bool {
        let (board, stops, target) = (self.board.get_untracked(), self.stops(), target_of(event));
        let focused = stops.iter().position(|(_, stop)| target.as_ref() == Some(stop));
        let grab = focused.and_then(|index| match stops[index].0 {
            Spot::Card(key) => board.id_of(key).map(Grab::Card),
            Spot::WayBack => Some(Grab::Hand),
            _ => Some(Grab::Felt),
        });
        match (key, key.action(&board.now, &board.selected, grab)) {
            (_, Some(action)) => self.act(&board, action, grab),
            (Key::Arrow(direction), None) => self.step(&stops, focused, direction),
            (Key::Letter('?'), None) => self.navigator.open_sheet(SheetKind::Keys),
            (Key::Letter(letter), None) => return self.shortcuts.press(letter, event),
            _ => return false,
        }
        true
    }

    /// What the arrow keys go through, in reading order.
    fn stops(self) -> Vec<(Spot, HtmlElement)> {
        let is_stop = |spot| matches!(spot, Spot::Card(_) | Spot::NewSet | Spot::WayBack).then_some(spot);
        let mut stops = self.spots.0.find_all(is_stop);
        stops.sort_by(|(_, one), (_, other)| {
            let order = one.compare_document_position(other);
            (order & Node::DOCUMENT_POSITION_PRECEDING).cmp(&(order & Node::DOCUMENT_POSITION_FOLLOWING))
        });
        stops
    }

    /// Focus goes where the card went.
    fn act(self, before: &BoardView, action: Action, grab: Option<Grab>) {
        let focused: Option<PieceId> = if let Some(Grab::Card(id)) = grab { Some(id) } else { None };
        self.on_action.run(action);
        let has_moved = self.board.read_untracked().now.slots != before.now.slots;
        let followed = before.selected.first().copied().filter(|_| has_moved).or(focused);
        let key = followed.and_then(|id| self.board.read_untracked().key_of(id));
        once_drawn(move || _ = key.and_then(|key| self.spots.find(Spot::Card(key))).map(|card| card.focus()));
        self.focuser.go_to(Focus::Stay);
    }

    fn step(self, stops: &[(Spot, HtmlElement)], focused: Option<usize>, direction: Direction) {
        let side = self.motion.side.get_value();
        let points: Vec<Point> =
            self.motion.at_rest(|| stops.iter().map(|(_, stop)| side.sees(rect(stop).centre)).collect());
        let first_in_hand = || stops.iter().position(|(spot, _)| matches!(spot, Spot::Card(key) if key.slot.is_none()));
        let next = focused.map_or_else(|| first_in_hand().or(Some(0)), |from| neighbour(&points, from, direction));
        next.and_then(|next| stops.get(next)).map(|(_, stop)| stop.focus());
    }
}
