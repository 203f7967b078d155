use std::fmt;

use super::{Card, bits::set_operators};

/// Card faces, each there or not: bit `n` stands for the card with index `n`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mask(u64);

impl Mask {
    pub const EMPTY: Mask = Mask(0);
    pub const ALL: Mask = Mask((1 << Card::COUNT) - 1);

    /// For code that computes on all cards at once. Only the lowest 36 bits may be set.
    pub const fn from_bits(bits: u64) -> Mask {
        debug_assert!(bits <= Mask::ALL.0);
        Mask(bits)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Mask::EMPTY
    }

    pub fn has(self, card: Card) -> bool {
        self.holds(card.into())
    }

    pub fn holds(self, other: Mask) -> bool {
        (other - self).is_empty()
    }

    pub fn first(self) -> Option<Card> {
        Card::from_index(self.0.trailing_zeros() as usize)
    }

    /// In the notation's order.
    pub fn cards(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.first()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }
}

set_operators!(Mask);

impl From<Card> for Mask {
    fn from(card: Card) -> Mask {
        Mask(1 << card.index())
    }
}

impl FromIterator<Card> for Mask {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Mask {
        cards.into_iter().fold(Mask::EMPTY, |mask, card| mask | card.into())
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.cards()).finish()
    }
}
