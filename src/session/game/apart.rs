//! A game on separate devices: which seats this one has, what it has to catch up on, and what it has to send.

use super::{Deed, Phase, Session, View, playback::ShownTurn};
use crate::{
    rules::Seat,
    session::board::Origin,
    store::{Backlog, Player},
    table::Draft,
};

/// What goes with a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dispatch {
    /// `None` for the result.
    pub to: Option<Seat>,
    /// The latest turn by a person, if it was made on this device.
    pub own_turn: Option<Deed>,
    /// Whether the others are still to get it.
    pub is_due: bool,
}

impl Session {
    /// These turns are played out as soon as this device has a seat.
    pub fn with_backlog(self, backlog: Option<Backlog>) -> Session {
        Session { backlog, ..self }
    }

    /// Whether the game has come from another device, and nobody here has said who they are.
    pub(super) fn is_unseated(&self) -> bool {
        self.record().is_apart() && !self.record().players.iter().any(Player::sat_here)
    }

    /// How many turns there were after the last that was made here.
    pub(super) fn after_own_turn(&self) -> usize {
        let players = &self.record().players;
        self.record().history().iter().rposition(|played| players[played.seat].sat_here()).map_or(0, |turn| turn + 1)
    }

    /// Plays the backlog out, and then shows the game as it stands.
    pub(super) fn catch_up(&mut self) {
        let is_seated = !self.is_unseated();
        let Some(backlog) = self.backlog.take_if(|_| is_seated) else { return self.enter() };
        let first = backlog.turn.max(self.after_own_turn());
        let mut places = if first == backlog.turn { backlog.places } else { Vec::new() };
        let shown = (first..self.turn()).map(|number| {
            let turn = ShownTurn::past(self.record().open(), number, &places);
            places = turn.replay.ended().places();
            turn
        });
        let turns: Vec<ShownTurn> = shown.collect();
        let Some(seat) = turns.first().map(|turn| turn.replay.seat) else { return self.enter() };

        self.change(|saved| saved.keep_places(places));
        let onlooker = self.onlooker();
        self.show_cards(Draft::new(self.saved.arrangement(onlooker)), Origin::Nowhere, onlooker);
        // As if this device had been watching all along, so that each qwirkle and the end get their moment.
        (self.phase, self.celebrated) = (Phase::Watching(seat), first);
        self.shown = self.record().open().before(first).into();
        self.recent = turns.clone().into();
        self.play_out(turns);
    }

    pub(super) fn move_seat(&mut self, seat: Seat, is_here: bool) {
        let is_news = |player: &Player| player.is_person() && player.elsewhere == is_here;
        let player = self.record().players.get(seat.index()).filter(|player| is_news(player));
        if player.is_none() || !self.record().is_apart() || self.record().is_over() {
            return;
        }
        if self.is_unseated() {
            self.backlog.get_or_insert_default();
        }
        let now = self.now;
        self.change(|saved| saved.move_seat(seat, is_here, now));
        self.revealed = None;
        self.clock.cancel();
        self.catch_up();
    }

    /// Ending a game is a move. Out of turn it could cross the mover's link.
    pub(super) fn can_stop(&self) -> bool {
        self.record().open().to_move().is_some_and(|seat| !self.record().players[seat].elsewhere)
    }

    /// Takes a seat, and leaves those that were taken by mistake.
    pub(super) fn swap_seat(&mut self, seat: Seat) {
        for other in self.record().open().seats().filter(|&other| other != seat) {
            self.move_seat(other, false);
        }
        self.move_seat(seat, true);
    }

    /// `None` while there is nothing to send.
    pub(super) fn dispatch(&self) -> Option<Dispatch> {
        let (record, players) = (self.record(), &self.record().players);
        let to = match self.phase {
            Phase::Waiting(seat) => Some(seat),
            Phase::Over if record.is_apart() => None,
            _ => return None,
        };
        let mut turns = record.history().iter().zip(record.makers()).rev();
        let latest = turns.find(|(played, _)| players[played.seat].is_person());
        let own_turn = latest
            .filter(|(played, _)| players[played.seat].sat_here())
            .map(|(played, &maker)| Deed::of(played, maker));
        let is_due = match to {
            Some(_) => !self.saved.is_sent(),
            // A finished game has no desk to remember it on, so its result is due from whoever ended it.
            None if record.open().is_stopped => !players[record.open().seat_at(self.turn())].elsewhere,
            None => own_turn.is_some(),
        };
        Some(Dispatch { to, own_turn, is_due })
    }
}

impl View {
    /// The seats that can be brought to this device, or left to another.
    pub fn movable_seats(&self) -> Vec<Seat> {
        self.open
            .seats()
            .filter(|&seat| self.is_apart && self.is_in_progress && self.players[seat].is_person())
            .collect()
    }
}
