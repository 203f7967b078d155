//! The turn timer. It runs while the mover's hand is in view, and each second is saved, so a reload refills nothing.

use super::{Effect, Phase, Session};
use crate::{
    coach::{
        hint::{Advice, Aim},
        jobs::HintJob,
    },
    rules::Turn,
    session::{Announcement, Cue, Feedback, Ticket, board::Origin},
    store::{Maker, SavedGame},
    table::Draft,
};

const SECOND_MS: u32 = 1000;
/// The seconds left from which the clock warns, and from which it ticks aloud.
pub(super) const WARNING_SECONDS: u32 = 10;
const TICKING_SECONDS: u32 = 5;

impl Session {
    /// For a turn whose hand is in view.
    pub(super) fn start_clock(&mut self) {
        match self.saved.seconds_left().filter(|_| self.is_visible) {
            Some(0) => self.call_time(),
            Some(_) if !self.clock.is_open() => self.effects.push(Effect::Tick(self.clock.issue(), SECOND_MS)),
            Some(_) | None => {}
        }
    }

    pub(super) fn tick(&mut self, ticket: Ticket) {
        if !self.clock.redeem(ticket) {
            return;
        }
        self.change(SavedGame::spend_second);
        match self.saved.seconds_left() {
            // Looking at the others' turns again does not stop the clock.
            Some(0) if self.playback.is_some() => return self.enter(),
            Some(WARNING_SECONDS) => self.warn(Cue::Warning, WARNING_SECONDS),
            Some(TICKING_SECONDS) => self.warn(Cue::Tick, TICKING_SECONDS),
            Some(1..TICKING_SECONDS) => self.board.give(Feedback::Cue(Cue::Tick)),
            Some(_) | None => {}
        }
        self.start_clock();
    }

    fn warn(&mut self, cue: Cue, seconds: u32) {
        self.board.give(Feedback::Cue(cue));
        self.board.give(Feedback::Announce(Announcement::SecondsLeft(seconds)));
    }

    /// A legal turn is played as it lies. Anything else is put back, and the referee plays.
    fn call_time(&mut self) {
        let (Phase::Acting(seat), Some(position)) = (self.phase, self.record().game().position()) else { return };
        self.board.give(Feedback::CloseSheet);
        self.board.give(Feedback::Announce(Announcement::TimeUp));
        if let Ok(layout) = self.board.now().finished() {
            return self.play_for_person(seat, Turn::Play(layout), self.board.now().clone(), Maker::Timer);
        }
        let start = self.board.draft().start().clone();
        let job = HintJob { position, groups: start.group_cards(), aim: Aim::OnlyAPlay };
        self.board.show(Draft::new(start), Origin::Nowhere);
        self.effects.push(Effect::Referee(self.awaited.issue(), job));
    }

    pub(super) fn play_for_referee(&mut self, ticket: Ticket, advice: Option<Advice>) {
        let Phase::Acting(seat) = self.phase else { return };
        if self.awaited.redeem(ticket) {
            let start = self.board.now().clone();
            let ended = advice.as_ref().and_then(|advice| start.frames_to(&advice.layout).pop()).unwrap_or(start);
            self.play_for_person(
                seat,
                advice.map_or(Turn::Skip, |advice| Turn::Play(advice.layout)),
                ended,
                Maker::Timer,
            );
        }
    }
}
