//! Takes a finished turn, a person's or the computer's, into the game, or back out of it.

use super::{Effect, Phase, Session, playback::ShownTurn};
use crate::{
    bot::Level,
    coach::jobs::{NoWorker, TurnJob},
    random::fingerprint,
    rules::{Seat, Turn},
    session::{Announcement, Cue, Feedback, Notice, Ticket, board::Origin},
    store::{Maker, RefusedTurn, Submission},
    table::{Arrangement, Draft},
};

impl Session {
    pub(super) fn end_turn(&mut self, seat: Seat) {
        if let Some(layout) = self.board.finish().filter(|layout| !self.coach_steps_in(seat, layout)) {
            self.play_for_person(seat, Turn::Play(layout), self.board.now().clone(), Maker::Person);
        }
    }

    pub(super) fn skip(&mut self, seat: Seat) {
        self.play_for_person(seat, Turn::Skip, self.board.draft().start().clone(), Maker::Person);
    }

    pub(super) fn play_for_person(&mut self, seat: Seat, turn: Turn, ended: Arrangement, maker: Maker) {
        if self.submit(seat, turn, maker, Some(&ended)).is_err() {
            return self.board.give(Feedback::Cue(Cue::Refuse));
        }
        self.board.set_lens(None);
        let has_drawn = self.record().history().last().is_some_and(|played| played.drew > 0);
        if has_drawn && self.lone_person().is_none() && !self.record().rules().open_hands {
            let (open, draft) = (self.record().open().clone(), Draft::new(self.saved.arrangement(Some(seat))));
            self.present(Phase::Drew(seat), open, draft, Origin::Nowhere, Some(seat));
            self.board.give(Feedback::Cue(Cue::Draw));
        } else {
            self.enter();
        }
    }

    pub(super) fn can_take_back(&self) -> bool {
        self.record().turn_to_take_back().is_some()
    }

    pub(super) fn take_back(&mut self) {
        let (turn, now) = (self.record().turn_to_take_back(), self.now);
        let shown = self.recent.iter().find(|shown| Some(shown.number) == turn);
        let places = shown.map(|shown| shown.replay.frames[0].places()).unwrap_or_default();
        self.change(|saved| saved.take_back(places, now));
        self.recent.clear();
        self.celebrated = self.turn();
        self.clock.cancel();
        self.enter();
        self.board.give(Feedback::Cue(Cue::Place));
        self.board.give(Feedback::Announce(Announcement::TookBack));
    }

    pub(super) fn stop(&mut self) {
        let now = self.now;
        self.change(|saved| saved.stop(now));
        self.celebrated = self.turn();
        self.enter();
    }

    /// The same game gives the same job on every device, in every tab and after every reload.
    fn computer_job(&self) -> Option<TurnJob> {
        let view = self.record().game().mover_view()?;
        let level = self.record().players[view.seat].computer?;
        Some(TurnJob { level, view, seed: fingerprint(self.record().shared_id().as_str()) })
    }

    pub(super) fn ask_computer(&mut self) {
        if let Some(job) = self.computer_job().filter(|_| self.is_visible) {
            self.effects.push(Effect::ChooseTurn(self.awaited.issue(), job));
        }
    }

    /// The job that `ticket` answers, if that answer is still wanted.
    fn answered_job(&mut self, ticket: Ticket) -> Option<TurnJob> {
        let is_wanted = matches!(self.phase, Phase::Thinking(_)) && self.awaited.redeem(ticket);
        self.computer_job().filter(|_| is_wanted)
    }

    pub(super) fn play_for_computer(&mut self, ticket: Ticket, answer: Result<Turn, NoWorker>) {
        let Some(job) = self.answered_job(ticket) else { return };
        if answer.is_ok_and(|turn| self.show_turn_of(job.view.seat, turn, job.level)) {
            self.is_downgraded = false;
        } else {
            // A game always goes on, if need be at a level that is quick enough for the page's own thread.
            self.effects.push(Effect::ChooseQuickly(self.awaited.issue(), job));
        }
    }

    pub(super) fn play_without_worker(&mut self, ticket: Ticket, turn: Turn) {
        let Some(TurnJob { level, view, .. }) = self.answered_job(ticket) else { return };
        let played_as = level.without_worker();
        if played_as != level && !std::mem::replace(&mut self.is_downgraded, true) {
            self.board.give(Feedback::Notify(Notice::Downgraded { level, played_as }));
        }
        self.show_turn_of(view.seat, turn, played_as);
    }

    /// Takes a computer's turn and plays it out. Returns whether it was legal.
    fn show_turn_of(&mut self, seat: Seat, turn: Turn, level: Level) -> bool {
        let is_legal = self.submit(seat, turn, Maker::Computer(level), None).is_ok();
        if is_legal {
            self.play_out(self.recent.back().cloned().into_iter().collect());
        }
        is_legal
    }

    /// `ended` is how a person left the cards.
    fn submit(&mut self, seat: Seat, turn: Turn, maker: Maker, ended: Option<&Arrangement>) -> Result<(), RefusedTurn> {
        let shown = ShownTurn::of(&self.saved, seat, &turn);
        let mut saved = self.saved.clone();
        if let Some(ended) = ended {
            saved.keep_hand_order(seat, ended.hand_cards());
        }
        saved.submit(
            Submission { seat, number: self.turn(), turn, maker },
            ended.unwrap_or(shown.replay.ended()),
            self.now,
        )?;
        self.change(|current| *current = saved);
        self.clock.cancel();
        self.recent.push_back(shown);
        if self.recent.len() > self.record().players.len() {
            self.recent.pop_front();
        }
        Ok(())
    }
}
