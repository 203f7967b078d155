use std::{fmt, str::FromStr};

use super::{Card, Layout, NotationError, Pile, notation};

/// What a player did.
#[derive(Clone, PartialEq, Eq)]
pub enum Turn {
    /// The table when the turn ends, its qwirkles still in it.
    Play(Layout),
    /// The player had no legal play.
    Skip,
}

/// Why a turn was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    #[error("{0} was on the table and must stay there")]
    TableCardMissing(Card),
    #[error("{0} is not in the player's hand")]
    NotInHand(Card),
    #[error("a turn needs at least one card from the hand")]
    NoCardPlayed,
    #[error("a play exists, so the turn cannot be skipped")]
    MustPlay,
    #[error("the game is over")]
    GameOver,
}

/// The hand cards that turn the table `before` into `after`, when that is a legal play from `hand`.
pub(crate) fn cards_added(before: Pile, after: Pile, hand: Pile) -> Result<Pile, IllegalTurn> {
    if let Some(card) = (before - after).cards().next() {
        return Err(IllegalTurn::TableCardMissing(card));
    }
    let added = after - before;
    match (added - hand).cards().next() {
        Some(card) => Err(IllegalTurn::NotInHand(card)),
        None if added.is_empty() => Err(IllegalTurn::NoCardPlayed),
        None => Ok(added),
    }
}

impl Turn {
    pub(crate) fn layout(&self) -> Option<&Layout> {
        match self {
            Turn::Play(layout) => Some(layout),
            Turn::Skip => None,
        }
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if notation::content(text).eq_ignore_ascii_case("skip") { Ok(Turn::Skip) } else { text.parse().map(Turn::Play) }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Turn::Play(layout) => layout.fmt(out),
            Turn::Skip => out.write_str("skip"),
        }
    }
}

notation::written_as_notation!(Turn);
