//! The optional coach, who asks once before a turn ends without a qwirkle that it could have made.

use super::Session;
use crate::{
    coach::{hint::Aim, risk::Outlook},
    rules::{Layout, Seat},
    session::{Cue, Feedback, Focus, board::Remark},
    solver,
    store::only_person,
};

impl Session {
    pub(super) fn hint_aim(&self, seat: Seat) -> Aim {
        if self.record().rules().no_aids || self.players()[seat].basic_hints {
            Aim::OnlyAPlay
        } else {
            Aim::Sound(Outlook::of(&self.record().game().view(seat)))
        }
    }

    /// Lets the coach ask about `layout`, which counts as a hint. Returns whether it did.
    pub(super) fn coach_steps_in(&mut self, seat: Seat, layout: &Layout) -> bool {
        let is_wanted = self.preferences.coach && only_person(&self.record().players).is_some();
        if !is_wanted || self.has_been_coached || self.hint_aim(seat) == Aim::OnlyAPlay {
            return false;
        }
        let (view, made) = (self.record().game().view(seat), layout.qwirkles().count());
        let has_more = solver::most_qwirkles(view.open.table.pile(), view.hand) > made;
        if has_more {
            self.has_been_coached = true;
            self.change(|saved| saved.record.note_hint());
            self.board.say(Remark::Overlooked { has_some: made > 0 });
            self.board.give(Feedback::Cue(Cue::Lift));
            self.board.give(Feedback::Focus(Focus::PrimaryButton));
        }
        has_more
    }

    pub(super) fn is_coach_asking(&self) -> bool {
        matches!(self.board.remark(), Some(Remark::Overlooked { .. }))
    }
}
