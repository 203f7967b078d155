use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place at the table, counted clockwise from 0. It indexes any list that has an item for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Seat(usize);

impl Seat {
    pub const fn new(index: usize) -> Seat {
        Seat(index)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    pub fn all(players: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }

    /// The seat that plays after this one.
    pub fn next(self, players: usize) -> Seat {
        Seat((self.0 + 1) % players)
    }
}

impl<T> Index<Seat> for [T] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for [T] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}
