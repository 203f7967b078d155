//! Builds the sets of a cover: each contested card goes to one of its two lines, by bipartite matching.

use super::room::{Claims, Room, side};
use crate::rules::{Line, Pile, cards_of};

struct Sharing {
    /// Cards that each line can still give up.
    spare: [u8; Line::COUNT],
    given_up: [Pile; 2],
    visited: u16,
}

impl Sharing {
    /// Lets `line` give up one more card, if need be by taking an `open` one back from a line that can spare it.
    fn make_spare(&mut self, line: Line, open: u64) -> bool {
        if self.visited & line.bit() != 0 {
            return false;
        }
        self.visited |= line.bit();
        if self.spare[line.index()] > 0 {
            self.spare[line.index()] -= 1;
            return true;
        }
        let (own, other) = (side(line), 1 - side(line));
        let mut returnable = cards_of(self.given_up[own].distinct() & open & line.mask());
        let Some(card) = returnable.find(|&card| self.make_spare(Line::through(card)[other], open)) else {
            return false;
        };
        self.given_up[own] -= card.into();
        self.given_up[other] += card.into();
        true
    }
}

/// `room` must hold `cards`, with no line crowded.
pub(super) fn push_sets(cards: Pile, room: Room, masks: &mut Vec<u64>) {
    let Claims { wanted, mut contested, spare } = room.claims(cards);
    let mut sharing = Sharing { spare, given_up: [Pile::EMPTY; 2], visited: 0 };
    // A line that can spare all its contested cards settles them at once.
    for line in Line::all() {
        let is_easy = contested.within(line.mask()).len() <= spare[line.index()].into();
        let settled = line.mask() * u64::from(is_easy);
        sharing.given_up[side(line)] += contested.within(settled);
        contested = contested.within(!settled);
    }
    for card in contested.0.into_iter().flat_map(cards_of) {
        sharing.visited = 0;
        let line = Line::through(card).into_iter().find(|&line| sharing.make_spare(line, contested.distinct()));
        sharing.given_up[side(line.expect("no line is crowded"))] += card.into();
    }
    for line in Line::all() {
        let share = (wanted[side(line)] - sharing.given_up[side(line)]).within(line.mask());
        match room.sets(line) {
            0 => {}
            1 => masks.push(share.distinct()),
            sets => deal_round_robin(share, sets, masks),
        }
    }
}

/// Keeps copies apart, and the sets within a card of each other in size.
fn deal_round_robin(cards: Pile, sets: usize, masks: &mut Vec<u64>) {
    let first = masks.len();
    masks.resize(first + sets, 0);
    for (card, set) in cards.cards().zip((first..first + sets).cycle()) {
        masks[set] |= card.bit();
    }
}
