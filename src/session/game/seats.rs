//! Whose hand may show, and who plays which seat.

use super::{Effect, Phase, Session};
use crate::{
    bot::Level,
    rules::Seat,
    session::{Cue, Feedback, Focus, PersonalOption},
    store::{Player, only_seat, sides},
    table::Side,
};

/// A seat's owner asked to see their cards, when this many turns had been taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reveal {
    seat: Seat,
    turn: usize,
}

impl Session {
    /// Whether several people sat down at this device. One who has left their seat to the computer may well be holding the tablet.
    fn is_shared(&self) -> bool {
        self.record().players.iter().filter(|player| player.sat_here()).count() > 1
    }

    /// The seat of the only person still playing here, who has nobody to pass the tablet to.
    pub(super) fn lone_person(&self) -> Option<Seat> {
        only_seat(&self.record().players, Player::plays_here)
    }

    pub(super) fn may_show(&self, seat: Seat) -> bool {
        let is_lone = self.lone_person() == Some(seat);
        let holds = |reveal: Reveal| reveal.seat == seat && (is_lone || reveal.turn == self.turn());
        let is_open = self.record().rules().open_hands || is_lone && !self.is_shared();
        !self.record().players[seat].elsewhere && (is_open || self.revealed.is_some_and(holds))
    }

    /// The seat whose hand stays in view while the computer or another device plays.
    pub(super) fn onlooker(&self) -> Option<Seat> {
        self.lone_person().filter(|&seat| self.may_show(seat))
    }

    pub(super) fn reveal(&mut self, seat: Seat) {
        self.revealed = Some(Reveal { seat, turn: self.turn() });
        self.enter();
        self.board.give(Feedback::Cue(Cue::Draw));
        self.board.give(Feedback::Focus(Focus::Hand));
    }

    /// Takes any hand out of view, unless there is nobody to hide it from.
    pub(super) fn conceal(&mut self) {
        let is_private = matches!(self.phase, Phase::Acting(_) | Phase::Drew(_)) || !self.board.now().hand.is_empty();
        self.revealed = None;
        if is_private && self.is_shared() && !self.record().rules().open_hands {
            self.enter();
        }
    }

    fn is_persons_seat(&self, seat: Seat) -> bool {
        !self.record().is_over() && self.record().players.get(seat.index()).is_some_and(Player::sat_here)
    }

    pub(super) fn assign(&mut self, seat: Seat, level: Option<Level>) {
        self.pending_stand_in = None;
        // Links carry turns, and no change of players.
        if !self.is_persons_seat(seat) || self.record().is_apart() {
            return;
        }
        match (self.record().players[seat].computer, level) {
            (None, Some(level)) => self.pending_stand_in = Some((seat, level)),
            (current, _) if current == level => {}
            _ => self.reseat(seat, level),
        }
    }

    pub(super) fn confirm_stand_in(&mut self) {
        if let Some((seat, level)) = self.pending_stand_in.take().filter(|&(seat, _)| self.is_persons_seat(seat)) {
            self.reseat(seat, Some(level));
        }
    }

    fn reseat(&mut self, seat: Seat, level: Option<Level>) {
        let now = self.now;
        self.change(|saved| saved.set_computer(seat, level, now));
        self.revealed = None;
        self.enter();
    }

    pub(super) fn set_option(&mut self, seat: Seat, option: PersonalOption) {
        if !self.is_persons_seat(seat) {
            return;
        }
        let now = self.now;
        self.change(|saved| {
            option.apply(&mut saved.record.players[seat]);
            saved.record.updated = now;
        });
        let player = self.record().players[seat].clone();
        self.people.edit_player(&player, now, |person| option.remember(person));
        self.effects.push(Effect::RememberOption(player, option));
        // The mover's hints are offered anew, within their limit.
        if self.phase == Phase::Acting(seat) {
            self.enter();
        }
    }

    pub(super) fn sit_at(&mut self, seat: Seat, side: Side) {
        if !self.is_persons_seat(seat) {
            return;
        }
        let (taken, now) = (sides(&self.record().players), self.now);
        self.change(|saved| {
            for (player, &old) in saved.record.players.iter_mut().zip(&taken) {
                player.side = Some(if old == side { taken[seat] } else { old });
            }
            saved.record.players[seat].side = Some(side);
            saved.record.updated = now;
        });
        self.face_the_player();
    }

    pub(super) fn face_the_player(&mut self) {
        let players = &self.saved.record.players;
        let seat = if let Phase::Drew(seat) = self.phase { Some(seat) } else { self.record().open().to_move() };
        if !self.preferences.face_players || !self.is_shared() {
            self.side = Side::Bottom;
        } else if let Some(seat) = seat.filter(|&seat| players[seat].plays_here()) {
            self.side = sides(players)[seat];
        }
    }
}
