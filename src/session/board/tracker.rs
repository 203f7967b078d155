//! Where the three copies of each card are, as far as a player could count them.

use super::BoardView;
use crate::{
    game::OpenState,
    rules::{Card, Pile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Copies {
    pub on_table: usize,
    pub in_hand: usize,
    pub collected: usize,
    /// In the deck, or in a hand that is not in view.
    pub unseen: usize,
}

/// It is made from views alone, so it cannot tell more than the screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tracker {
    table: Pile,
    hand: Pile,
    collected: Pile,
}

impl Tracker {
    pub fn new(board: &BoardView, open: &OpenState) -> Tracker {
        Tracker {
            table: board.now.on_table().map(|piece| piece.card).collect(),
            hand: board.now.hand.iter().map(|piece| piece.card).collect(),
            collected: open.collected.iter().flatten().copied().collect(),
        }
    }

    pub fn copies(self, card: Card) -> Copies {
        Copies {
            on_table: self.table.copies(card),
            in_hand: self.hand.copies(card),
            collected: self.collected.copies(card),
            unseen: (Pile::WHOLE_DECK - self.table - self.hand - self.collected).copies(card),
        }
    }
}
