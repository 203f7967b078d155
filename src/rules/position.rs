use std::{fmt, str::FromStr};

use super::{Card, HAND_SIZE, Layout, NotationError, Pile, notation};

/// A table and the hand of the player to move: `Ro Rq Rd / Gx Bx Px | Rc Rs Yo`.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    table: Layout,
    hand: Vec<Card>,
}

impl Position {
    /// The hand must have 1 to 9 cards, the table no qwirkle, and no card may appear more than three times.
    pub fn new(table: Layout, hand: Vec<Card>) -> Result<Position, NotationError> {
        if let Some(qwirkle) = table.qwirkles().next() {
            return Err(NotationError::QwirkleOnTable(qwirkle));
        }
        if !(1..=HAND_SIZE).contains(&hand.len()) {
            return Err(NotationError::HandSize(hand.len()));
        }
        hand.iter()
            .try_fold(table.pile(), |pile, &card| pile.checked_add(card.into()))
            .map_err(NotationError::FourthCopy)?;
        Ok(Position { table, hand })
    }

    /// The sets on the table.
    pub fn table(&self) -> &Layout {
        &self.table
    }

    /// The cards in hand, in the order given.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    pub(crate) fn hand_pile(&self) -> Pile {
        self.hand.iter().copied().collect()
    }

    /// The text of a position's table and of its hand.
    fn split(text: &str) -> Result<(&str, &str), NotationError> {
        let content = notation::content(text);
        if content.len() > notation::MAX_LENGTH {
            return Err(NotationError::TooLong);
        }
        content.split_once('|').filter(|(_, hand)| !hand.contains('|')).ok_or(NotationError::NoHand)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (table, hand_text) = Position::split(text)?;
        let table = Layout::read(table)?;
        let mut hand = Vec::with_capacity(HAND_SIZE);
        notation::read_cards(hand_text, &mut hand)?;
        Position::new(table, hand)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} | {}", self.table, notation::write_cards(self.hand.iter().copied()))
    }
}

notation::written_as_notation!(Position);
