//! Plays turns out move by move. They are saved already; this only catches up with them.

use std::collections::VecDeque;

use super::{Effect, Phase, Session};
use crate::{
    rules::{Seat, Turn},
    session::{Cue, Feedback, Ticket, board::Origin},
    store::SavedGame,
    table::{Arrangement, Draft, Piece},
};

/// One turn, as onlookers see it.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    seat: Seat,
    number: usize,
    /// The hand in these holds only the cards that get played.
    start: Arrangement,
    moves: Vec<Arrangement>,
}

impl Replay {
    /// For a turn that is about to be taken.
    pub fn of(saved: &SavedGame, seat: Seat, turn: &Turn) -> Replay {
        let (number, table) = (saved.record.history().len(), saved.arrangement(None));
        let Turn::Play(layout) = turn else { return Replay { seat, number, start: table, moves: Vec::new() } };
        let start = table.with_played_by_other(layout.pile() - saved.record.open().table.pile());
        Replay { seat, number, moves: start.frames_to(layout).split_off(1), start }
    }

    pub fn ended(&self) -> &Arrangement {
        self.after(self.moves.len())
    }

    fn after(&self, moves: usize) -> &Arrangement {
        self.moves[..moves].last().unwrap_or(&self.start)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Playback {
    /// The first is the one on show.
    turns: VecDeque<Replay>,
    moves_shown: usize,
    /// Whoever is watching keeps their own cards in view.
    hand: Vec<Piece>,
}

impl Session {
    pub(super) fn can_show_again(&self) -> bool {
        matches!(self.phase, Phase::Acting(_) | Phase::HandOver(_) | Phase::Over) && !self.recent.is_empty()
    }

    pub(super) fn play_out(&mut self, turns: VecDeque<Replay>) {
        self.show_frame(Playback { turns, moves_shown: 0, hand: self.board.now().hand.clone() });
    }

    pub(super) fn advance_playback(&mut self, ticket: Ticket) {
        let Some(mut playback) = self.playback.take_if(|_| self.awaited.redeem(ticket)) else { return };
        if playback.turns.front().is_some_and(|turn| playback.moves_shown < turn.moves.len()) {
            playback.moves_shown += 1;
            self.board.give(Feedback::Cue(Cue::Place));
        } else {
            playback.turns.pop_front();
            playback.moves_shown = 0;
        }
        self.show_frame(playback);
    }

    fn show_frame(&mut self, playback: Playback) {
        let Some(turn) = playback.turns.front() else { return self.enter() };
        let now = Arrangement { slots: turn.after(playback.moves_shown).slots.clone(), hand: playback.hand.clone() };
        let (open, draft) = (self.record().open().before(turn.number), Draft::between(turn.start.clone(), now));
        self.present(Phase::Watching(turn.seat), open, draft, Origin::Seat(turn.seat));
        // The finished turn stays a little longer.
        let pause = self.preferences.speed.milliseconds_a_move();
        let pause = if playback.moves_shown == turn.moves.len() { pause * 3 / 2 } else { pause };
        self.effects.push(Effect::Wait(self.awaited.issue(), pause));
        self.playback = Some(playback);
    }
}
