use std::ops::{Add, AddAssign, BitAnd, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Card, cards_of};

/// Cards in no order, up to three copies of each. Plane `n` has a card's bit when there are more than `n` copies,
/// so sums, differences and minimums of all 36 counts take a few bit operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Pile(pub [u64; 3]);

impl Pile {
    pub const EMPTY: Pile = Pile([0; 3]);
    pub const WHOLE_DECK: Pile = Pile([(1 << 36) - 1; 3]);

    /// One copy of each card in `mask`.
    pub fn of(mask: u64) -> Pile {
        Pile([mask, 0, 0])
    }

    /// Adds the cards in `mask`, or names one that would be a fourth copy.
    pub fn checked_add(self, mask: u64) -> Result<Pile, Card> {
        cards_of(self.0[2] & mask).next().map_or(Ok(self + Pile::of(mask)), Err)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|plane| plane.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] == 0
    }

    pub fn distinct(self) -> u64 {
        self.0[0]
    }

    pub fn has(self, card: Card) -> bool {
        self.0[0] & card.bit() != 0
    }

    pub fn copies(self, card: Card) -> usize {
        self.within(card.bit()).len()
    }

    pub fn within(self, mask: u64) -> Pile {
        Pile(self.0.map(|plane| plane & mask))
    }

    /// How many of these cards `other` lacks.
    pub fn excess_over(self, other: Pile) -> usize {
        (0..3).map(|plane| (self.0[plane] & !other.0[plane]).count_ones() as usize).sum()
    }

    pub fn holds(self, other: Pile) -> bool {
        (0..3).fold(0, |missing, plane| missing | other.0[plane] & !self.0[plane]) == 0
    }

    /// In order, with copies side by side.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        cards_of(self.0[0]).flat_map(move |card| std::iter::repeat_n(card, self.copies(card)))
    }

    /// Every different selection of these cards, the empty one first.
    pub fn selections(self) -> Vec<Pile> {
        let mut found = vec![Pile::EMPTY];
        for card in cards_of(self.0[0]) {
            for index in 0..found.len() * self.copies(card) {
                found.push(found[index] + card.into());
            }
        }
        found
    }
}

/// Stops at three copies.
impl Add for Pile {
    type Output = Pile;

    fn add(self, Pile(b): Pile) -> Pile {
        let a = self.0;
        Pile([a[0] | b[0], a[1] | b[1] | (a[0] & b[0]), a[2] | b[2] | (a[1] & b[0]) | (a[0] & b[1])])
    }
}

/// Stops at no copies.
impl Sub for Pile {
    type Output = Pile;

    fn sub(self, Pile(b): Pile) -> Pile {
        let a = self.0;
        Pile([(a[0] & !b[0]) | (a[1] & !b[1]) | (a[2] & !b[2]), (a[1] & !b[0]) | (a[2] & !b[1]), a[2] & !b[0]])
    }
}

/// The cards that both piles hold.
impl BitAnd for Pile {
    type Output = Pile;

    fn bitand(self, other: Pile) -> Pile {
        Pile([0, 1, 2].map(|plane| self.0[plane] & other.0[plane]))
    }
}

impl AddAssign for Pile {
    fn add_assign(&mut self, other: Pile) {
        *self = *self + other;
    }
}

impl SubAssign for Pile {
    fn sub_assign(&mut self, other: Pile) {
        *self = *self - other;
    }
}

impl From<Card> for Pile {
    fn from(card: Card) -> Pile {
        Pile::of(card.bit())
    }
}

impl<T: Into<Pile>> FromIterator<T> for Pile {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Pile {
        parts.into_iter().fold(Pile::EMPTY, |pile, part| pile + part.into())
    }
}
