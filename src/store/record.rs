//! A game as every device in it knows it.

use super::{Maker, Player, Time};
use crate::{
    bot::Level,
    game::{Game, OpenState, Played},
    rules::{DealCode, IllegalTurn, Seat, Turn, largest_set},
};

/// The players, the deck's order, and each turn with who made it. Layouts are in canonical order, so equal games
/// compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub id: DealCode,
    pub players: Vec<Player>,
    /// The turns in which a hint was taken.
    pub hints: Vec<usize>,
    pub started: Time,
    pub updated: Time,
    pub(super) game: Game,
    /// One for each turn.
    pub(super) makers: Vec<Maker>,
}

/// A turn on its way into the record. It names its seat and its number, so one that comes late or twice is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Submission {
    pub seat: Seat,
    /// How many turns came before it.
    pub number: usize,
    pub turn: Turn,
    pub maker: Maker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RefusedTurn {
    #[error("it is not that seat's turn, or not that turn")]
    OutOfTurn,
    #[error("the seat is played by someone else")]
    WrongMaker,
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartReason {
    LargestSet,
    Older,
    EarlierSeat,
}

impl Record {
    /// `players` has two to four entries.
    pub fn deal(id: DealCode, players: Vec<Player>, code: &DealCode, now: Time) -> Record {
        let mut oldest_first: Vec<Seat> = Seat::all(players.len()).collect();
        oldest_first.sort_by_key(|&seat| players[seat].seniority());
        let game = Game::deal_by_age(&oldest_first, code);
        Record { id, players, hints: Vec::new(), started: now, updated: now, game, makers: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn open(&self) -> &OpenState {
        self.game.open()
    }

    pub fn history(&self) -> &[Played] {
        &self.open().history
    }

    pub fn makers(&self) -> &[Maker] {
        &self.makers
    }

    pub fn is_over(&self) -> bool {
        self.open().to_move().is_none()
    }

    /// Who made each of a seat's turns.
    pub fn makers_at(&self, seat: Seat) -> impl Iterator<Item = Maker> {
        self.history().iter().zip(&self.makers).filter(move |(played, _)| played.seat == seat).map(|(_, &maker)| maker)
    }

    /// The size of the starter's largest set, and what made them the starter.
    pub fn start_reason(&self) -> (usize, StartReason) {
        let first = self.open().first;
        let size = |seat| largest_set(self.game.deck().hand(seat));
        let rivals = self.open().seats().filter(|&seat| seat != first && size(seat) == size(first));
        let reason = match rivals.map(|seat| self.players[seat].seniority()).min() {
            None => StartReason::LargestSet,
            Some(rival) if rival > self.players[first].seniority() => StartReason::Older,
            Some(_) => StartReason::EarlierSeat,
        };
        (size(first), reason)
    }

    /// The one door for every turn. A refused one changes nothing.
    pub fn submit(&mut self, Submission { seat, number, turn, maker }: Submission) -> Result<(), RefusedTurn> {
        let mover = self.open().to_move().ok_or(IllegalTurn::GameOver)?;
        if seat != mover || number != self.history().len() {
            return Err(RefusedTurn::OutOfTurn);
        }
        if (maker == Maker::Person) != self.players[seat].computer.is_none() {
            return Err(RefusedTurn::WrongMaker);
        }
        self.game.play(canonical(turn))?;
        self.makers.push(maker);
        // A hint taken before the seat was handed over played no part in the computer's turn.
        self.hints.retain(|&turn| turn != number || maker == Maker::Person);
        Ok(())
    }

    pub fn note_hint(&mut self) {
        let turn = self.history().len();
        if !self.hints.contains(&turn) {
            self.hints.push(turn);
        }
    }

    /// Gives a person's seat to the computer, or back to them.
    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        let turn = self.history().len();
        let player = &mut self.players[seat];
        player.left_at = level.map(|_| player.left_at.unwrap_or(turn));
        player.computer = level;
    }

    /// Whether `earlier` is this game, at this turn or before it.
    pub fn continues(&self, earlier: &Record) -> bool {
        self.game.deck() == earlier.game.deck()
            && self.players.len() == earlier.players.len()
            && self.open().first == earlier.open().first
            && self.history().starts_with(earlier.history())
    }

    /// Whether either continues the other.
    pub(super) fn is_same_line(&self, other: &Record) -> bool {
        self.continues(other) || other.continues(self)
    }

    pub(super) fn is_ahead_of(&self, earlier: &Record) -> bool {
        self.history().len() > earlier.history().len() && self.continues(earlier)
    }
}

pub(super) fn canonical(turn: Turn) -> Turn {
    match turn {
        Turn::Play(layout) => Turn::Play(layout.sorted()),
        Turn::Skip => Turn::Skip,
    }
}
