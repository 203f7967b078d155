//! For the printed game: enter the table and a hand, and learn the best play.

use super::{
    Machine,
    board::{Board, BoardEffect, BoardEvent, BoardView, Origin, Remark},
};
use crate::{
    route::{self, Route},
    rules::{Card, HAND_SIZE, NotationError, Position},
    solver::{self, Play},
    store::Time,
    table::{Arrangement, Draft, EntryFault, Place, Spotlight},
};

const COPIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Board(BoardEvent),
    Typed(String),
    Pick(Card),
    AimAtNewSet,
    AimAtHand,
    RemoveSelected,
    Share,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Board(BoardEffect),
    /// The address keeps what has been entered.
    SetAddress(Route),
    Share(Route),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub aims_at_hand: bool,
    /// As typed, until the cards are changed in another way; then it follows them.
    pub text: String,
    /// The position with its best play, or what it still lacks.
    pub verdict: Result<(Position, Option<Play>), Remark>,
}

impl View {
    /// The position, if it is a possible one and has a play.
    pub fn playable(&self) -> Option<&Position> {
        self.verdict.as_ref().ok().filter(|(_, best)| best.is_some()).map(|(position, _)| position)
    }
}

pub(crate) struct Helper {
    board: Board,
    /// Where the picker puts cards.
    target: Place,
    text: String,
    /// Why the text has not become the cards.
    text_fault: Option<Remark>,
}

impl Machine for Helper {
    type Event = Event;
    type Effect = Effect;
    type View = View;

    fn handle(&mut self, event: Event, _: Time) -> Vec<Effect> {
        let before = self.board.now().notation();
        let (mut effects, is_typed) = (Vec::new(), matches!(event, Event::Typed(_)));
        match event {
            Event::Board(event) => _ = self.board.handle(event),
            Event::Typed(text) => self.read(text),
            Event::Pick(card) => self.pick(card),
            Event::AimAtNewSet => self.aim_at(Place::Slot(self.board.now().free_slot())),
            Event::AimAtHand => self.aim_at(Place::END_OF_HAND),
            Event::RemoveSelected => {
                let mut next = self.board.now().clone();
                next.take(self.board.draft().selected());
                self.board.replace(next, Origin::Nowhere);
            }
            Event::Share => effects.extend(self.link().map(Effect::Share)),
        }
        let after = self.board.now().notation();
        if after != before && !is_typed {
            let is_empty = self.board.now().pieces().next().is_none();
            (self.text, self.text_fault) = (if is_empty { String::new() } else { after.clone() }, None);
        }
        effects.extend((after != before).then_some(Effect::SetAddress(Route::Helper(after))));
        effects.into_iter().chain(self.board.take_effects().map(Effect::Board)).collect()
    }

    fn view(&self) -> View {
        let solved = |position: Position| {
            let best = solver::best_play(&position);
            (position, best)
        };
        let verdict =
            self.text_fault.clone().map_or_else(|| self.board.now().position().map(solved).map_err(remark_on), Err);
        View { aims_at_hand: self.target == Place::END_OF_HAND, text: self.text.clone(), verdict }
    }

    fn board(&self) -> BoardView {
        self.board.view()
    }
}

fn remark_on(fault: EntryFault) -> Remark {
    match fault {
        EntryFault::Group(fault) => Remark::Fault(fault),
        EntryFault::Position(NotationError::HandSize(0)) => Remark::EnterPosition,
        EntryFault::Position(error) => Remark::Notation(error),
    }
}

impl Helper {
    pub fn new(entered: &str) -> Helper {
        let mut helper =
            Helper { board: Board::default(), target: Place::Slot(0), text: String::new(), text_fault: None };
        helper.board.unlock();
        helper.read(entered.to_owned());
        // Opening the screen is no move to be heard or undone.
        helper.board.show(Draft::between(Arrangement::default(), helper.board.now().clone()), Origin::Nowhere);
        helper.board.unlock();
        helper.board.point_at(Spotlight::default(), helper.text_fault.clone());
        drop(helper.board.take_effects());
        helper
    }

    fn read(&mut self, text: String) {
        self.text_fault = match Arrangement::entered(&text) {
            Ok(entered) => {
                self.target = Place::Slot(entered.free_slot());
                self.board.replace(entered, Origin::Nowhere);
                None
            }
            Err(_) if route::is_link(&text) && route::position_text(&text).is_none() => Some(Remark::LinkHasNoPosition),
            Err(error) => Some(Remark::Notation(error)),
        };
        self.board.point_at(Spotlight::default(), self.text_fault.clone());
        self.text = text;
    }

    fn aim_at(&mut self, target: Place) {
        let slots = if let Place::Slot(slot) = target { vec![slot] } else { Vec::new() };
        self.target = target;
        self.board.point_at(Spotlight { slots, ..Spotlight::default() }, None);
    }

    /// Adds a card to the target, or to the group whose cards are selected.
    fn pick(&mut self, card: Card) {
        let mut next = self.board.now().clone();
        let selected = self.board.draft().selected().first();
        let target = selected.map_or(self.target, |&id| next.slot_of(id).map_or(Place::END_OF_HAND, Place::Slot));
        if next.copies(card) >= COPIES {
            return self.board.say(Remark::Notation(NotationError::FourthCopy(card)));
        }
        if target == Place::END_OF_HAND && next.hand.len() >= HAND_SIZE {
            return self.board.say(Remark::Notation(NotationError::HandSize(next.hand.len() + 1)));
        }
        next.add(card, target);
        self.board.replace(next, Origin::Picker(card));
        self.aim_at(target);
    }

    /// A link to the position. If there is none yet, says why.
    fn link(&mut self) -> Option<Route> {
        if let Some(fault) = self.text_fault.clone() {
            self.board.say(fault);
            return None;
        }
        match self.board.now().position() {
            Ok(position) => return Some(Route::Position(position)),
            Err(EntryFault::Group(fault)) => self.board.explain(fault),
            Err(fault) => self.board.say(remark_on(fault)),
        }
        None
    }
}
