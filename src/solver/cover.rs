//! Decides whether cards split into sets.
//!
//! Cards on one line form `k` sets exactly when none appears more than `k` times and there are at least `3k`. So a
//! layout is a number of sets for each of the 12 lines. More sets hold more cards, so the search starts from the most
//! that each line could have alone, and takes one away wherever lines compete for the same cards.

use super::{room::Room, sharing, shortage::crowded_lines};
use crate::rules::{Lines, Mask, Pile};

/// Cards, and numbers of sets on each line that hold exactly them.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub cards: Pile,
    room: Room,
}

impl Cover {
    /// The sets themselves, which only a finished search needs.
    pub fn push_masks(&self, masks: &mut Vec<Mask>) {
        sharing::push_sets(self.cards, self.room, masks);
    }
}

/// Looks for sets that hold all of `required` and leave out fewer than `limit` of `cards`.
pub(super) struct CoverSearch {
    pub cards: Pile,
    pub required: Pile,
    pub limit: usize,
    /// Whether any such cover will do, or the one that leaves out the fewest is wanted.
    pub any: bool,
}

impl CoverSearch {
    /// `room` must hold `required`.
    pub fn run(mut self, room: Room) -> Option<Cover> {
        let mut best = None;
        self.descend(room, Lines::EMPTY, &mut best);
        best.map(|room| Cover { cards: self.cards & room.capacity(), room })
    }

    fn descend(&mut self, room: Room, mut fixed: Lines, best: &mut Option<Room>) {
        let left_out = self.cards.excess_over(room.capacity());
        if left_out >= self.limit {
            return;
        }
        let crowded = crowded_lines(self.cards, room);
        if crowded.is_empty() {
            *best = Some(room);
            self.limit = if self.any { 0 } else { left_out };
            return;
        }
        // With no card to spare, every card is as good as required.
        let needed = if self.limit == left_out + 1 { self.cards & room.capacity() } else { self.required };
        fixed |= room.lines_holding_up(needed);
        for line in (crowded - fixed).iter() {
            self.descend(room.one_fewer(line), fixed, best);
            if left_out >= self.limit {
                return;
            }
            fixed |= line.into();
        }
    }
}
