//! All that the screen of a game may show. It holds no deck, and only a hand that its owner has revealed.

use std::{cmp::Reverse, sync::Arc};

use super::{Session, playback::Playback};
use crate::{
    bot::Level,
    game::{OpenState, Played},
    rules::{Card, DealCode, Seat},
    solver::moved_cards,
    store::{Maker, Player, StartReason},
    table::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// No hand is in view until this seat reveals theirs.
    HandOver(Seat),
    Acting(Seat),
    /// This seat is looking at what it drew.
    Drew(Seat),
    Thinking(Seat),
    /// A turn of this seat, already saved, is being played out.
    Watching(Seat),
    Over,
    /// The game has gone from storage.
    Closed,
}

impl Phase {
    /// The seat that the screen is about.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Phase::HandOver(seat)
            | Phase::Acting(seat)
            | Phase::Drew(seat)
            | Phase::Thinking(seat)
            | Phase::Watching(seat) => Some(seat),
            Phase::Over | Phase::Closed => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Celebration {
    /// Tells one from the next.
    pub number: u32,
    pub is_qwirkle: bool,
}

/// Who started, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub seat: Seat,
    pub set_size: usize,
    pub reason: StartReason,
}

/// A turn in a few figures. A skip has no cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub seat: Seat,
    pub cards: usize,
    pub qwirkles: usize,
}

impl From<&Played> for Deed {
    fn from(played: &Played) -> Deed {
        Deed { seat: played.seat, cards: played.cards.len(), qwirkles: played.qwirkles() }
    }
}

/// One move of a turn that is being played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption {
    pub seat: Seat,
    pub cards: Vec<Card>,
    /// The set that they lay in; `None` for the hand.
    pub from: Option<Vec<Card>>,
    /// The set that they end up in; `None` when they start it.
    pub to: Option<Vec<Card>>,
}

/// The line beside the hand, while the table has nothing to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Opening(Opening),
    Turn(Deed),
    /// A turn is about to be played out.
    Begins(Seat),
    Move(Caption),
    /// It stands for as long as the round lasts, after the latest turn if there is room for that.
    LastRound(Option<Deed>),
    FirstTurnTip,
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogEntry {
    pub played: Played,
    /// How many table cards it moved.
    pub switched: usize,
    pub took_hint: bool,
    pub is_by_computer: bool,
    /// The level that made it, if not the one that the seat is known by.
    pub stand_in: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub id: DealCode,
    pub phase: Phase,
    pub open: Arc<OpenState>,
    pub players: Vec<Player>,
    pub opening: Opening,
    pub status: Status,
    pub is_stuck: bool,
    pub can_show_again: bool,
    pub is_paused: bool,
    pub can_step_back: bool,
    pub is_in_progress: bool,
    pub side: Side,
    pub celebration: Option<Celebration>,
    /// A hand-over to the computer that is still to be confirmed.
    pub stand_in: Option<(Seat, Level)>,
    makers: Vec<Maker>,
    hints: Vec<usize>,
}

impl View {
    pub(super) fn of(session: &Session) -> View {
        let record = session.record();
        let (set_size, reason) = record.start_reason();
        let opening = Opening { seat: record.open().first, set_size, reason };
        View {
            id: record.id.clone(),
            phase: session.phase,
            open: Arc::clone(&session.shown),
            players: record.players.clone(),
            opening,
            status: status(session, opening),
            is_stuck: session.is_stuck,
            can_show_again: session.can_show_again(),
            is_paused: session.playback.as_ref().is_some_and(|playback| playback.is_paused),
            can_step_back: session.playback.as_ref().is_some_and(|playback| !playback.is_at_start()),
            is_in_progress: !record.is_over(),
            side: session.side,
            celebration: session.celebration,
            stand_in: session.stand_in,
            makers: record.makers().to_vec(),
            hints: record.hints.clone(),
        }
    }

    /// Whether to show colour cues. While everyone is watching, they show if anyone needs them.
    pub fn wants_cues(&self) -> bool {
        match self.phase {
            Phase::Acting(seat) | Phase::Drew(seat) => self.players[seat].colour_cues,
            _ => self.players.iter().any(|player| player.colour_cues),
        }
    }

    /// The player to move, if that is a person.
    pub fn next_person(&self) -> Option<&Player> {
        Some(&self.players[self.open.to_move()?]).filter(|player| player.computer.is_none())
    }

    /// The seats whose options can be changed.
    pub fn adjustable_seats(&self) -> Vec<Seat> {
        self.open.seats().filter(|&seat| self.is_in_progress && self.players[seat].is_person()).collect()
    }

    /// The seats, those with the most qwirkles first.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.open.seats().collect();
        seats.sort_by_key(|&seat| Reverse(self.open.collected[seat].len()));
        seats
    }

    /// The turns shown so far, in order.
    pub fn log(&self) -> Vec<LogEntry> {
        let entry = |(turn, (played, &maker)): (usize, (&Played, &Maker))| {
            let (before, player) = (self.open.table_before(turn).masks(), &self.players[played.seat]);
            let stand_in = match maker {
                Maker::Computer(level) if player.is_person() || player.computer != Some(level) => Some(level),
                Maker::Computer(_) | Maker::Person => None,
            };
            let switched = played.layout().map_or(0, |layout| moved_cards(&before, &layout.masks()));
            let (took_hint, is_by_computer) = (self.hints.contains(&turn), maker != Maker::Person);
            LogEntry { played: played.clone(), switched, took_hint, is_by_computer, stand_in }
        };
        self.open.history.iter().zip(&self.makers).enumerate().map(entry).collect()
    }
}

fn status(session: &Session, opening: Opening) -> Status {
    let shown = &session.shown;
    let (latest, playing) = (shown.history.last(), session.record().history().get(shown.history.len()));
    let is_first_round = shown.history.len() < shown.players();
    let playback = session.playback.as_ref();
    if let Some(caption) = playback.and_then(Playback::caption) {
        return Status::Move(caption);
    }
    match (session.phase, latest, playing) {
        (Phase::Acting(_), ..) if session.is_stuck => Status::Stuck,
        (_, _, Some(playing)) if playback.is_some_and(Playback::shows_outcome) => Status::Turn(playing.into()),
        (Phase::Watching(_), ..) if shown.begins_last_round() => Status::LastRound(None),
        (Phase::Watching(seat), ..) => Status::Begins(seat),
        (_, Some(latest), _) if shown.is_last_round() => Status::LastRound(Some(latest.into())),
        (Phase::Acting(_), ..) if is_first_round && !session.board.draft().can_undo() => Status::FirstTurnTip,
        (_, Some(latest), _) => Status::Turn(latest.into()),
        (_, None, _) => Status::Opening(opening),
    }
}
