//! Asks for a hint, and walks the board up its ladder.

use super::{Board, BoardEffect, Doings, Remark, view::HintView};
use crate::{
    coach::{
        hint::{Advice, Aim},
        jobs::{HintJob, NoWorker},
        ladder::{Ladder, Rung},
    },
    rules::Position,
    session::{Awaited, Ticket},
    table::Action,
};

/// Nearly every hint comes sooner than this, and so needs no word about waiting.
const SLOW_MS: u32 = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct Hints {
    /// The position at the start of the turn, and the play that hints lead to.
    offer: Option<(Position, Aim)>,
    /// The job that is out, and the rung to start on when it is back.
    asked: Option<(HintJob, Rung)>,
    answer: Awaited,
    ladder: Option<Ladder>,
}

impl Hints {
    pub fn offer(&mut self, position: Position, aim: Aim) {
        self.offer = Some((position, aim));
    }

    pub fn withdraw(&mut self) {
        self.offer = None;
        self.forget();
    }

    pub fn forget(&mut self) {
        self.answer.cancel();
        (self.asked, self.ladder) = (None, None);
    }

    pub fn view(&self) -> HintView {
        let ladder = self.ladder.as_ref();
        HintView {
            next: ladder.map_or(Rung::Exists, Ladder::next_rung),
            is_busy: self.answer.is_open(),
            offers_best: ladder.is_some_and(Ladder::offers_best),
            has_moves_left: ladder.is_none_or(Ladder::has_moves_left),
        }
    }
}

impl Board {
    pub(super) fn hint(&mut self) -> Doings {
        match &self.hints.ladder {
            None => self.ask(None, Rung::Exists),
            Some(ladder) if ladder.offers_best() && !ladder.has_moves_left() => self.hint_best(),
            Some(_) => self.climb(),
        }
    }

    pub(super) fn hint_best(&mut self) -> Doings {
        if self.hints.view().offers_best { self.ask(Some(Aim::Best), Rung::Cards) } else { Doings::default() }
    }

    pub(super) fn hint_next_move(&mut self) -> Doings {
        let Some(ladder) = &mut self.hints.ladder else { return self.ask(None, Rung::Moves) };
        ladder.skip_to_moves();
        self.climb()
    }

    fn ask(&mut self, aim: Option<Aim>, first: Rung) -> Doings {
        let Some((position, usual_aim)) = self.hints.offer.clone().filter(|_| !self.hints.answer.is_open()) else {
            return Doings::default();
        };
        let job = HintJob { position, groups: self.now().group_cards(), aim: aim.unwrap_or(usual_aim) };
        let ticket = self.hints.answer.issue();
        (self.hints.asked, self.hints.ladder) = (Some((job.clone(), first)), None);
        self.effects.extend([BoardEffect::FindHint(ticket, job), BoardEffect::TimeHint(ticket, SLOW_MS)]);
        Doings { has_moved: false, took_hint: true }
    }

    pub(super) fn admit_slow_hint(&mut self, ticket: Ticket) {
        if self.hints.answer.is_for(ticket) {
            self.say(Remark::LookingForHint);
        }
    }

    pub(super) fn take_advice(&mut self, ticket: Ticket, advice: Result<Option<Advice>, NoWorker>) -> Doings {
        let is_wanted = self.hints.answer.redeem(ticket);
        let Some((job, first)) = self.hints.asked.take_if(|_| is_wanted) else { return Doings::default() };
        let Ok(advice) = advice else {
            self.effects.push(BoardEffect::FindHintQuickly(self.hints.answer.issue(), job.clone()));
            self.hints.asked = Some((job, first));
            return Doings::default();
        };
        self.hints.ladder = advice.map(|advice| Ladder::new(job.aim, advice, self.draft.now(), first));
        if self.hints.ladder.is_none() {
            self.say(Remark::NoPlay);
        }
        self.climb()
    }

    fn climb(&mut self) -> Doings {
        let Some(clue) = self.hints.ladder.as_mut().map(|ladder| ladder.climb(self.draft.now())) else {
            return Doings::default();
        };
        let has_moved = clue.step.is_some_and(|step| self.apply(Action::Move(step.ids, step.to)));
        self.point_at(clue.spotlight, Some(Remark::Hint(clue.tip)));
        Doings { has_moved, took_hint: false }
    }
}
