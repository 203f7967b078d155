//! Builds the sets of a cover: each contested card goes to one of its two lines, by bipartite matching.

use super::room::{Claims, Room, Sides};
use crate::rules::{Line, Lines, Mask, Pile};

struct Sharing {
    /// Cards that each line can still give up.
    spare: [u8; Line::COUNT],
    given_up: Sides,
    visited: Lines,
}

impl Sharing {
    /// Lets `line` give up one more card, if need be by taking an `open` one back from a line that can spare it.
    fn make_spare(&mut self, line: Line, open: Mask) -> bool {
        if self.visited.has(line) {
            return false;
        }
        self.visited |= line.into();
        if self.spare[line.index()] > 0 {
            self.spare[line.index()] -= 1;
            return true;
        }
        let mut returnable = (self.given_up.of(line).distinct() & open & line.mask()).cards();
        let Some(card) = returnable.find(|&card| self.make_spare(line.crossing_at(card), open)) else {
            return false;
        };
        *self.given_up.of_mut(line) -= card.into();
        *self.given_up.of_mut(line.crossing_at(card)) += card.into();
        true
    }
}

/// `room` must hold `cards`, with no line crowded.
pub(super) fn push_sets(cards: Pile, room: Room, masks: &mut Vec<Mask>) {
    let Claims { wanted, mut contested, spare } = room.claims(cards);
    let mut sharing = Sharing { spare, given_up: Sides::default(), visited: Lines::EMPTY };
    // A line that can spare all its contested cards settles them at once.
    for line in Line::all() {
        let is_easy = contested.within(line.mask()).len() <= spare[line.index()].into();
        let settled = if is_easy { line.mask() } else { Mask::EMPTY };
        *sharing.given_up.of_mut(line) += contested.within(settled);
        contested = contested.within(!settled);
    }
    for card in contested.layers().into_iter().flat_map(Mask::cards) {
        sharing.visited = Lines::EMPTY;
        let line = Line::through(card).into_iter().find(|&line| sharing.make_spare(line, contested.distinct()));
        *sharing.given_up.of_mut(line.expect("no line is crowded")) += card.into();
    }
    for line in Line::all() {
        let share = (wanted.of(line) - sharing.given_up.of(line)).within(line.mask());
        match room.sets(line) {
            0 => {}
            1 => masks.push(share.distinct()),
            sets => deal_round_robin(share, sets, masks),
        }
    }
}

/// Keeps copies apart, and the sets within a card of each other in size.
fn deal_round_robin(cards: Pile, sets: usize, masks: &mut Vec<Mask>) {
    let first = masks.len();
    masks.resize(first + sets, Mask::EMPTY);
    for (card, set) in cards.cards().zip((first..first + sets).cycle()) {
        masks[set] |= card.into();
    }
}
