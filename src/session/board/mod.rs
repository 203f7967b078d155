//! The cards in view and what a player does with them. Games, puzzles, the helper and the review all have one.

mod hints;
mod view;

use self::hints::Hints;
pub(crate) use self::view::{BoardView, CardKey, CardView, Origin, Remark, SlotView};
use super::{Announcement, Cue, Feedback, Ticket};
use crate::{
    coach::{
        hint::{Advice, Aim},
        jobs::{HintJob, NoWorker},
    },
    rules::{Layout, Position},
    table::{Action, Arrangement, Draft, Fault, Outcome, PieceId, Place, Spotlight, cards_in},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardEvent {
    Act(Action),
    Hint,
    HintBest,
    /// Goes straight to the hint's next move.
    NextMove,
    Advised(Ticket, Result<Option<Advice>, NoWorker>),
    HintIsSlow(Ticket),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardEffect {
    Feedback(Feedback),
    /// Answer with [`BoardEvent::Advised`].
    FindHint(Ticket, HintJob),
    /// After these milliseconds, answer with [`BoardEvent::HintIsSlow`].
    TimeHint(Ticket, u32),
}

/// What an event has done, for the board's owner.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Doings {
    pub has_moved: bool,
    pub took_hint: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    draft: Draft,
    edition: u32,
    is_unlocked: bool,
    fresh: Vec<PieceId>,
    spotlight: Spotlight,
    remark: Option<Remark>,
    origin: Origin,
    hints: Hints,
    effects: Vec<BoardEffect>,
}

impl Board {
    /// Shows other cards, locked, and forgets all about the last ones.
    pub fn show(&mut self, draft: Draft, origin: Origin) {
        self.draft = draft;
        self.edition = self.edition.wrapping_add(1);
        self.is_unlocked = false;
        self.origin = origin;
        self.fresh.clear();
        self.hints.withdraw();
        self.point_at(Spotlight::default(), None);
    }

    pub fn unlock(&mut self) {
        self.is_unlocked = true;
    }

    /// `position` is the one at the start of the turn.
    pub fn offer_hints(&mut self, position: Position, aim: Aim) {
        self.hints.offer(position, aim);
    }

    pub fn mark_fresh(&mut self, ids: impl IntoIterator<Item = PieceId>) {
        self.fresh.extend(ids);
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn now(&self) -> &Arrangement {
        self.draft.now()
    }

    pub fn say(&mut self, remark: Remark) {
        self.remark = Some(remark);
    }

    pub fn point_at(&mut self, spotlight: Spotlight, remark: Option<Remark>) {
        (self.spotlight, self.remark) = (spotlight, remark);
    }

    pub fn give(&mut self, feedback: Feedback) {
        self.effects.push(BoardEffect::Feedback(feedback));
    }

    pub fn take_effects(&mut self) -> impl Iterator<Item = BoardEffect> + use<> {
        std::mem::take(&mut self.effects).into_iter()
    }

    pub fn handle(&mut self, event: BoardEvent) -> Doings {
        if !self.is_unlocked {
            return Doings::default();
        }
        match event {
            BoardEvent::Act(action) => {
                let has_moved = self.apply(action);
                if has_moved {
                    self.hints.forget();
                }
                Doings { has_moved, took_hint: false }
            }
            BoardEvent::Hint => self.hint(),
            BoardEvent::HintBest => self.hint_best(),
            BoardEvent::NextMove => self.hint_next_move(),
            BoardEvent::Advised(ticket, advice) => self.take_advice(ticket, advice),
            BoardEvent::HintIsSlow(ticket) => {
                self.admit_slow_hint(ticket);
                Doings::default()
            }
        }
    }

    /// Goes to `next` as one undo step, with any new cards coming from `origin`. Returns whether that changed anything.
    pub fn replace(&mut self, next: Arrangement, origin: Origin) -> bool {
        self.origin = origin;
        let outcome = self.draft.replace(next);
        self.react(outcome)
    }

    fn apply(&mut self, action: Action) -> bool {
        self.origin = Origin::Nowhere;
        let outcome = self.draft.apply(action);
        self.react(outcome)
    }

    /// Returns whether any card has moved.
    fn react(&mut self, outcome: Outcome) -> bool {
        let now = self.draft.now();
        let (cue, announcement) = match outcome {
            Outcome::Nothing => return false,
            Outcome::Selected => (Cue::Lift, None),
            Outcome::Refused => {
                self.say(Remark::StaysOnTable);
                (Cue::Refuse, None)
            }
            Outcome::Moved(Place::Slot(slot)) => {
                let is_qwirkle = now.set_at(slot).is_ok_and(|set| set.is_qwirkle());
                (
                    if is_qwirkle { Cue::Qwirkle } else { Cue::Place },
                    Some(Announcement::Group(cards_in(now.group(slot)))),
                )
            }
            Outcome::Moved(Place::Hand(_)) | Outcome::Rearranged => {
                (Cue::Place, Some(Announcement::HandSize(now.hand.len())))
            }
        };
        self.give(Feedback::Cue(cue));
        let Some(announcement) = announcement else { return false };
        self.give(Feedback::Announce(announcement));
        self.point_at(Spotlight::default(), None);
        true
    }

    /// The layout to end the turn with. If there is none, points at what is wrong.
    pub fn finish(&mut self) -> Option<Layout> {
        self.now().finished().inspect_err(|&fault| self.explain(fault)).ok()
    }

    pub fn explain(&mut self, fault: Fault) {
        let (slots, shake) = match fault {
            Fault::NotASet { slot, .. } => (vec![slot], Feedback::ShakeGroup(slot)),
            Fault::NoCardPlayed => (Vec::new(), Feedback::ShakeHand),
        };
        self.point_at(Spotlight { slots, ..Spotlight::default() }, Some(Remark::Fault(fault)));
        self.give(shake);
        self.give(Feedback::Cue(Cue::Refuse));
    }

    pub fn view(&self) -> BoardView {
        let draft = &self.draft;
        BoardView {
            edition: self.edition,
            now: draft.now().clone(),
            is_unlocked: self.is_unlocked,
            selected: draft.selected().to_vec(),
            played: draft.put_down(),
            fresh: self.fresh.clone(),
            spotlight: self.spotlight.clone(),
            remark: self.remark.clone(),
            origin: self.origin,
            slots_needed: draft.slots_needed(),
            can_undo: draft.can_undo(),
            can_redo: draft.can_redo(),
            can_reset: draft.can_reset(),
            hint: self.hints.view(),
        }
    }
}
