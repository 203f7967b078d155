use std::{cmp::Reverse, fmt, str::FromStr};

use rand::{Rng, RngExt};

use super::{Card, DECK_SIZE, HAND_SIZE, Line, Mask, Pile, Seat};
use crate::random::Random;

/// Names a shuffle or a puzzle: 1 to 32 letters and digits, case ignored.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealCode(String);

/// The text is not a [`DealCode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is 1 to 32 letters (A to Z) and digits")]
pub struct InvalidCode;

impl DealCode {
    /// A fresh code.
    pub(crate) fn random(dice: &mut impl Rng) -> DealCode {
        DealCode::spelled(|letters| dice.random_range(0..letters))
    }

    /// The same code for the same text, in every release.
    pub(crate) fn derived(text: &str) -> DealCode {
        let mut random = Random::from_text(text);
        DealCode::spelled(|letters| random.below(letters))
    }

    /// Ten letters that are not easily confused, each picked by a number below the one given.
    fn spelled(mut pick: impl FnMut(usize) -> usize) -> DealCode {
        const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
        DealCode((0..10).map(|_| char::from(LETTERS[pick(LETTERS.len())])).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for DealCode {
    type Err = InvalidCode;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let valid = (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        valid.then(|| DealCode(text.to_ascii_uppercase())).ok_or(InvalidCode)
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

super::notation::written_as_notation!(DealCode);

/// All 108 cards in dealing order: nine for each seat in turn, then the cards to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deck(Vec<Card>);

impl Deck {
    /// `None` unless these are three copies of every card.
    pub fn new(cards: Vec<Card>) -> Option<Deck> {
        (cards.len() == DECK_SIZE && cards.iter().copied().collect::<Pile>() == Pile::WHOLE_DECK).then_some(Deck(cards))
    }

    /// Shuffles until one of the hands holds a set.
    pub fn shuffled(code: &DealCode, players: usize) -> Deck {
        let mut random = Random::from_text(code.as_str());
        let mut deck = Deck(Pile::WHOLE_DECK.cards().collect());
        loop {
            random.shuffle(&mut deck.0);
            if Seat::all(players).any(|seat| largest_set(deck.hand(seat)) >= 3) {
                return deck;
            }
        }
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn hand(&self, seat: Seat) -> &[Card] {
        &self.0[seat.index() * HAND_SIZE..][..HAND_SIZE]
    }
}

/// The most different cards of one colour or one shape.
pub(crate) fn largest_set(hand: &[Card]) -> usize {
    let mask: Mask = hand.iter().copied().collect();
    Line::all().map(|line| (mask & line.mask()).len()).max().unwrap_or(0)
}

/// The seat with the largest set; of several, the first in `tie_order`.
pub(crate) fn starter(deck: &Deck, tie_order: &[Seat]) -> Seat {
    tie_order.iter().copied().min_by_key(|&seat| Reverse(largest_set(deck.hand(seat)))).expect("a game has players")
}
