//! Saves every change, and follows what other tabs do.

use super::{Effect, Phase, Session};
use crate::{
    session::{Feedback, Notice, board::Origin},
    store::{Player, SaveOutcome, SavedGame},
    table::Draft,
};

impl Session {
    pub(super) fn change(&mut self, change: impl FnOnce(&mut SavedGame)) {
        let before = Box::new(self.record().clone());
        change(&mut self.saved);
        self.effects.push(Effect::Save { before, saved: Box::new(self.saved.clone()) });
    }

    pub(super) fn hear_of_save(&mut self, outcome: SaveOutcome) {
        match outcome {
            // Two tabs had the computer make the same turn, which is no reason to stop showing it.
            SaveOutcome::Overtaken(stored) if self.playback.is_some() && self.is_same_game(&stored) => {
                self.saved = *stored
            }
            SaveOutcome::Overtaken(_) => {
                self.board.give(Feedback::Notify(Notice::ChangedElsewhere));
                self.follow(outcome);
            }
            _ => self.follow(outcome),
        }
    }

    pub(super) fn follow(&mut self, outcome: SaveOutcome) {
        match outcome {
            SaveOutcome::Kept => {}
            SaveOutcome::Overtaken(stored) => self.adopt(*stored),
            SaveOutcome::Forked(copy) => {
                self.effects.push(Effect::Renamed(copy.record.id.clone()));
                self.board.give(Feedback::Notify(Notice::Forked));
                self.saved.record.id = copy.record.id.clone();
                if self.saved != *copy {
                    self.adopt(*copy);
                }
            }
            SaveOutcome::Gone => {
                self.awaited.cancel();
                self.clock.cancel();
                self.board.show(Draft::default(), Origin::Nowhere);
                (self.phase, self.holder) = (Phase::Closed, None);
                self.effects.push(Effect::Close);
            }
        }
    }

    /// Whether `other` has the same turns, with the same people playing.
    fn is_same_game(&self, other: &SavedGame) -> bool {
        other.record.open() == self.record().open() && self.has_same_seats(other)
    }

    fn has_same_seats(&self, other: &SavedGame) -> bool {
        let role = |player: &Player| (player.computer, player.elsewhere);
        other.record.players.iter().map(role).eq(self.record().players.iter().map(role))
    }

    fn adopt(&mut self, stored: SavedGame) {
        if !self.has_same_seats(&stored) || !stored.record.continues(self.record()) {
            self.revealed = None;
        }
        if stored.record.history() != self.record().history() {
            self.recent.clear();
            self.celebrated = self.celebrated.min(stored.record.history().len());
        }
        self.saved = stored;
        self.open();
    }
}
