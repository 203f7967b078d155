//! The hand in view: its order, which is its holder's own in and out of turn, and the cards that are new in it.

use super::{Effect, Phase, Session};
use crate::{
    rules::{Layout, Seat},
    session::board::Origin,
    table::{Arrangement, Draft},
};

impl Session {
    /// `holder` is the seat whose hand `draft` has.
    pub(super) fn show_cards(&mut self, mut draft: Draft, origin: Origin, holder: Option<Seat>) {
        // What one player was looking for is no business of the next.
        if std::mem::replace(&mut self.holder, holder).is_some_and(|last| holder != Some(last)) {
            self.board.set_lens(None);
        }
        let sort = holder.and_then(|seat| self.sorts[seat]);
        sort.inspect(|&by| draft.sort_hand(by));
        self.board.show(draft, origin);
        if let Some(seat) = holder {
            self.board.unlock_hand(sort);
            self.mark_drawn(seat);
        }
    }

    pub(super) fn note_sort(&mut self) {
        let sort = self.board.sort();
        if let Some(seat) = self.holder.filter(|&seat| self.sorts[seat] != sort) {
            self.sorts[seat] = sort;
            self.effects.push(Effect::RememberSort(self.record().players[seat].clone(), sort));
        }
    }

    /// For a hand that has been arranged while it is not being played from.
    pub(super) fn keep_hand_order(&mut self) {
        let Some(seat) = self.holder else { return };
        // Cards that are only laid down as a trial keep their places.
        let held = if matches!(self.phase, Phase::Waiting(_)) { self.board.draft().start() } else { self.board.now() };
        let (held, now) = (held.clone(), self.now);
        self.change(|saved| {
            if saved.record.open().to_move() == Some(seat) {
                let mut draft = saved.draft();
                draft.hold_like(&held.hand);
                saved.keep_draft(&draft, now);
            } else {
                saved.keep_hand_order(seat, held.hand_cards());
            }
        });
    }

    fn mark_drawn(&mut self, seat: Seat) {
        let last_turn = self.record().history().iter().rfind(|played| played.seat == seat);
        let drew = last_turn.map_or(0, |played| played.drew);
        let in_order_drawn = Arrangement::new(&Layout::default(), &[], self.record().game().hand(seat)).hand;
        self.board.mark_fresh(in_order_drawn.iter().rev().take(drew).map(|piece| piece.id));
    }
}
