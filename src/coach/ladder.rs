//! A hint in steps: whether a play exists, which cards, which sets, and then the moves.

use std::collections::VecDeque;

use super::hint::{Advice, Aim};
use crate::{
    rules::Card,
    table::{Arrangement, Piece, Place, Spotlight, Step, cards_in, steps},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rung {
    Exists,
    Cards,
    Sets,
    Moves,
}

/// What a rung says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// `qwirkles` is `None` for a player who is told nothing of them.
    Exists {
        is_legal_already: bool,
        qwirkles: Option<usize>,
    },
    FromHand(Vec<Card>),
    /// The groups to look at; none for a new set.
    Groups(Vec<Vec<Card>>),
    Moved {
        cards: Vec<Card>,
        to: Destination,
        moves_left: usize,
    },
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Hand,
    NewSet,
    Group(Vec<Card>),
}

pub(crate) struct Clue {
    pub tip: Tip,
    pub spotlight: Spotlight,
    /// The move to make for the player.
    pub step: Option<Step>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    aim: Aim,
    advice: Advice,
    next: Rung,
    steps: VecDeque<Step>,
}

impl Ladder {
    pub fn new(aim: Aim, advice: Advice, now: &Arrangement, first: Rung) -> Ladder {
        Ladder { aim, steps: steps(now, &advice.layout).into(), advice, next: first }
    }

    pub fn next_rung(&self) -> Rung {
        self.next
    }

    pub fn skip_to_moves(&mut self) {
        self.next = Rung::Moves;
    }

    pub fn has_moves_left(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Whether it leads to the simplest play and a better one exists.
    pub fn offers_best(&self) -> bool {
        self.aim == Aim::Simplest && self.advice.can_do_better
    }

    /// `now` must be as the last clue left it.
    pub fn climb(&mut self, now: &Arrangement) -> Clue {
        let from_hand: Vec<Piece> = now.hand.iter().copied().filter(|piece| self.moves(piece)).collect();
        let mut spotlight = Spotlight { pieces: from_hand.iter().map(|piece| piece.id).collect(), slots: Vec::new() };
        let tip = match self.next {
            Rung::Exists => {
                self.next = Rung::Cards;
                spotlight = Spotlight::default();
                let qwirkles = (self.aim != Aim::OnlyAPlay).then_some(self.advice.most_qwirkles);
                Tip::Exists { is_legal_already: self.steps.is_empty(), qwirkles }
            }
            Rung::Cards if !from_hand.is_empty() => {
                self.next = Rung::Sets;
                Tip::FromHand(cards_in(&from_hand))
            }
            Rung::Cards | Rung::Sets if self.has_moves_left() => {
                self.next = Rung::Moves;
                spotlight.slots = self.slots_involved(now);
                Tip::Groups(spotlight.slots.iter().map(|&slot| cards_in(now.group(slot))).collect())
            }
            Rung::Cards | Rung::Sets | Rung::Moves => return self.next_move(now),
        };
        Clue { tip, spotlight, step: None }
    }

    fn moves(&self, piece: &Piece) -> bool {
        self.steps.iter().any(|step| step.ids.contains(&piece.id))
    }

    fn slots_involved(&self, now: &Arrangement) -> Vec<usize> {
        let is_target = |slot| self.steps.iter().any(|step| step.to == Place::Slot(slot));
        let involved = now.groups().filter(|&(slot, group)| is_target(slot) || group.iter().any(|one| self.moves(one)));
        involved.map(|(slot, _)| slot).collect()
    }

    fn next_move(&mut self, now: &Arrangement) -> Clue {
        let Some(step) = self.steps.pop_front() else {
            return Clue { tip: Tip::Done, spotlight: Spotlight::default(), step: None };
        };
        let cards = now.pieces().filter(|piece| step.ids.contains(&piece.id)).map(|piece| piece.card).collect();
        let to = match step.to {
            Place::Hand(_) => Destination::Hand,
            Place::Slot(slot) if now.group(slot).is_empty() => Destination::NewSet,
            Place::Slot(slot) => Destination::Group(cards_in(now.group(slot))),
        };
        let spotlight = Spotlight { pieces: step.ids.clone(), slots: Vec::new() };
        Clue { tip: Tip::Moved { cards, to, moves_left: self.steps.len() }, spotlight, step: Some(step) }
    }
}
