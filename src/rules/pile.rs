use std::ops::{Add, AddAssign, BitAnd, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Card, Mask};

/// Cards in no order, up to three copies of each. Plane `n` has a card's bit when there are more than `n` copies,
/// so sums, differences and minimums of all 36 counts take a few bit operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Pile([u64; 3]);

impl Pile {
    pub const EMPTY: Pile = Pile([0; 3]);
    pub const WHOLE_DECK: Pile = Pile([Mask::ALL.bits(); 3]);

    /// One copy of each card in `mask`.
    pub fn of(mask: Mask) -> Pile {
        Pile([mask.bits(), 0, 0])
    }

    /// For code that computes on all cards at once. Each plane must lie within the one before.
    pub fn from_planes(planes: [u64; 3]) -> Pile {
        Pile(planes)
    }

    pub fn planes(self) -> [u64; 3] {
        self.0
    }

    /// The cards with at least one copy, with at least two, and with three.
    pub fn layers(self) -> [Mask; 3] {
        self.0.map(Mask::from_bits)
    }

    /// Adds the cards in `mask`, or names one that would be a fourth copy.
    pub fn checked_add(self, mask: Mask) -> Result<Pile, Card> {
        let [_, _, with_three] = self.layers();
        (with_three & mask).first().map_or(Ok(self + Pile::of(mask)), Err)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|plane| plane.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] == 0
    }

    pub fn distinct(self) -> Mask {
        Mask::from_bits(self.0[0])
    }

    pub fn has(self, card: Card) -> bool {
        self.distinct().has(card)
    }

    pub fn copies(self, card: Card) -> usize {
        self.within(card.into()).len()
    }

    pub fn within(self, mask: Mask) -> Pile {
        Pile(self.0.map(|plane| plane & mask.bits()))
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
        self.distinct().cards().flat_map(move |card| std::iter::repeat_n(card, self.copies(card)))
    }

    /// Every different selection of these cards, the empty one first.
    pub fn selections(self) -> Vec<Pile> {
        let mut found = vec![Pile::EMPTY];
        for card in self.distinct().cards() {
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
        Pile::of(card.into())
    }
}

impl From<Mask> for Pile {
    fn from(mask: Mask) -> Pile {
        Pile::of(mask)
    }
}

impl<T: Into<Pile>> FromIterator<T> for Pile {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Pile {
        parts.into_iter().fold(Pile::EMPTY, |pile, part| pile + part.into())
    }
}
