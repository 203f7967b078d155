use super::{Record, RefusedTurn, Submission, Time, desk::Desk};
use crate::{
    bot::Level,
    rules::{Card, Seat, Turn},
    table::{Arrangement, Draft},
};

/// A game's record, and this device's desk for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub record: Record,
    pub(super) desk: Desk,
    /// Its half-built turn was damaged and has been left out, which the player is still to be told.
    pub lost_draft: bool,
}

impl SavedGame {
    pub fn new(record: Record) -> SavedGame {
        SavedGame { record, desk: Desk::default(), lost_draft: false }
    }

    /// `desk` is `None` when it could not be read.
    pub(super) fn with_desk(record: Record, desk: Option<Desk>) -> SavedGame {
        if record.is_over() {
            return SavedGame::new(record);
        }
        let mut saved = SavedGame { record, lost_draft: desk.is_none(), desk: desk.unwrap_or_default() };
        if saved.desk.draft.is_some() && saved.stored_draft().is_none() {
            saved.desk.clear_draft();
            saved.lost_draft = true;
        }
        saved
    }

    /// When anything last happened in it.
    pub fn updated(&self) -> Time {
        self.record.updated.max(self.desk.drafted.unwrap_or(0))
    }

    /// The table between turns, with the hand of `seat` if one is given.
    pub fn arrangement(&self, seat: Option<Seat>) -> Arrangement {
        let hand = seat.map_or(&[][..], |seat| self.record.game().hand(seat));
        let mut arrangement = Arrangement::new(&self.record.open().table, &self.desk.places, hand);
        let mut unplaced = std::mem::take(&mut arrangement.hand);
        for &card in seat.and_then(|seat| self.desk.hands.get(seat.index())).into_iter().flatten() {
            let held = unplaced.iter().position(|piece| piece.card == card);
            arrangement.hand.extend(held.map(|index| unplaced.remove(index)));
        }
        arrangement.hand.extend(unplaced);
        arrangement
    }

    /// The turn of the seat to move, as far as it has got.
    pub fn draft(&self) -> Draft {
        self.stored_draft().unwrap_or_else(|| Draft::new(self.arrangement(self.record.open().to_move())))
    }

    fn stored_draft(&self) -> Option<Draft> {
        Draft::restored(self.arrangement(self.record.open().to_move()), self.desk.draft.as_ref()?)
    }

    pub fn keep_draft(&mut self, draft: &Draft, now: Time) {
        self.desk.draft = Some(draft.saved());
        self.desk.drafted = Some(now);
    }

    pub fn keep_hand_order(&mut self, seat: Seat, cards: Vec<Card>) {
        self.desk.hands.resize(self.record.players.len(), Vec::new());
        self.desk.hands[seat] = cards;
    }

    /// Takes a turn. `ended` is how the cards lay at its end; after a skip they lie as before.
    pub fn submit(&mut self, submission: Submission, ended: &Arrangement, now: Time) -> Result<(), RefusedTurn> {
        let is_skip = submission.turn == Turn::Skip;
        self.record.submit(submission)?;
        self.record.updated = now;
        self.desk.clear_draft();
        (self.desk.spent, self.desk.sent) = (None, false);
        if self.record.is_over() {
            self.desk = Desk::default();
        } else if !is_skip {
            self.desk.places = ended.places();
        }
        Ok(())
    }

    /// `None` when the seat to move is not timed.
    pub fn seconds_left(&self) -> Option<u32> {
        let seat = self.record.open().to_move().filter(|&seat| self.record.players[seat].plays_here())?;
        Some(self.record.rules().timer(seat)?.saturating_sub(self.desk.spent.unwrap_or(0)))
    }

    pub fn spend_second(&mut self) {
        self.desk.spent = Some(self.desk.spent.unwrap_or(0).saturating_add(1));
    }

    /// Goes back to the start of the person's last turn, where the rules allow that. `places` are the sets' slots then.
    pub fn take_back(&mut self, places: Vec<usize>, now: Time) {
        if self.record.turn_to_take_back().is_some() {
            self.record.take_back();
            self.record.updated = now;
            self.desk = Desk { places, hands: std::mem::take(&mut self.desk.hands), ..Desk::default() };
        }
    }

    /// Ends the game as it stands.
    pub fn stop(&mut self, now: Time) {
        self.record.game.stop();
        (self.record.updated, self.desk) = (now, Desk::default());
    }

    /// Gives a person's seat to the computer, or back to them.
    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>, now: Time) {
        self.record.set_computer(seat, level);
        self.record.updated = now;
        if self.record.open().to_move() == Some(seat) {
            self.desk.clear_draft();
        }
    }

    pub fn is_sent(&self) -> bool {
        self.desk.sent
    }

    pub fn note_sent(&mut self) {
        self.desk.sent = !self.record.is_over();
    }

    /// For a table that has been laid out by playing other devices' turns.
    pub fn keep_places(&mut self, places: Vec<usize>) {
        if !self.record.is_over() {
            self.desk.places = places;
        }
    }

    /// Brings a person's seat to this device, or leaves it to another.
    pub fn move_seat(&mut self, seat: Seat, is_here: bool, now: Time) {
        self.record.players[seat].elsewhere = !is_here;
        self.record.updated = now;
        if self.record.open().to_move() == Some(seat) {
            self.desk.clear_draft();
        }
    }

    /// The later of two states of one line of play. At the same turn, the record and the desk are each the newer one.
    pub(super) fn merged_with(self, other: SavedGame) -> SavedGame {
        if self.record.is_ahead_of(&other.record) {
            return self;
        }
        if other.record.is_ahead_of(&self.record) {
            return other;
        }
        let record = if other.record.updated > self.record.updated { other.record } else { self.record };
        let desk = if other.desk.freshness() > self.desk.freshness() { other.desk } else { self.desk };
        SavedGame { record, desk, lost_draft: false }
    }
}
