//! Plays turns out move by move. They are saved already; this only catches up with them.

use super::{Caption, Effect, Phase, Session};
use crate::{
    game::OpenState,
    rules::{Seat, Turn},
    session::{
        Cue, Feedback, Ticket,
        board::{Origin, Trail},
    },
    store::SavedGame,
    table::{Arrangement, Draft, Replay, cards_in, room_for},
};

/// Time to read that the last round has begun, whatever the speed.
const LAST_ROUND_MS: u32 = 2200;

/// A turn that can be shown, with its index in the game.
#[derive(Clone, Debug)]
pub(super) struct ShownTurn {
    pub number: usize,
    pub replay: Replay,
}

impl ShownTurn {
    /// For a turn that is about to be taken.
    pub fn of(saved: &SavedGame, seat: Seat, turn: &Turn) -> ShownTurn {
        let layout = turn.layout();
        let played = layout.map(|layout| layout.pile() - saved.record.open().table.pile());
        let start = saved.arrangement(None).with_played_by_other(played.unwrap_or_default());
        ShownTurn { number: saved.record.history().len(), replay: Replay::new(seat, start, layout) }
    }

    /// For a turn that has been taken, from a table with its sets in `places`.
    pub fn past(open: &OpenState, number: usize, places: &[usize]) -> ShownTurn {
        let played = &open.history[number];
        let start = Arrangement::new(&open.table_before(number), places, &[]).with_played_by_other(played.cards);
        ShownTurn { number, replay: Replay::new(played.seat, start, played.layout()) }
    }
}

/// Each turn is shown as it began, after each move, and once more with its outcome.
#[derive(Clone, Debug)]
pub(super) struct Playback {
    turns: Vec<ShownTurn>,
    turn: usize,
    /// How many of its moves have been made, or one more for the outcome.
    step: usize,
    pub is_paused: bool,
}

impl Playback {
    fn replay(&self) -> &Replay {
        &self.turns[self.turn].replay
    }

    pub fn is_at_start(&self) -> bool {
        (self.turn, self.step) == (0, 0)
    }

    pub fn shows_outcome(&self) -> bool {
        self.step > self.replay().moves.len()
    }

    /// What the move on show did.
    pub fn caption(&self) -> Option<Caption> {
        let (replay, index) = (self.replay(), self.step.checked_sub(1)?);
        let (from, to) = replay.way(index)?;
        let moved = replay.frames[index].pieces().filter(|piece| replay.moves[index].ids.contains(&piece.id));
        Some(Caption {
            seat: replay.seat,
            cards: moved.map(|piece| piece.card).collect(),
            from: from.map(|slot| cards_in(replay.frames[0].group(slot))),
            to: (!replay.frames[index].group(to).is_empty()).then(|| cards_in(replay.ended().group(to))),
        })
    }

    /// `None` after the last step.
    fn forward(self) -> Option<Playback> {
        if !self.shows_outcome() {
            return Some(Playback { step: self.step + 1, ..self });
        }
        (self.turn + 1 < self.turns.len()).then(|| Playback { turn: self.turn + 1, step: 0, ..self })
    }

    fn back(self) -> Playback {
        match (self.turn, self.step) {
            (0, 0) => self,
            (turn, 0) => Playback { turn: turn - 1, step: self.turns[turn - 1].replay.frames.len(), ..self },
            (_, step) => Playback { step: step - 1, ..self },
        }
    }
}

impl Session {
    pub(super) fn can_show_again(&self) -> bool {
        matches!(self.phase, Phase::Acting(_) | Phase::HandOver(_) | Phase::Waiting(_) | Phase::Over)
            && !self.recent.is_empty()
    }

    /// Every turn since the mover's last.
    pub(super) fn show_again(&mut self) {
        let earlier = self.recent.len().saturating_sub(self.record().players.len() - 1);
        self.play_out(self.recent.iter().skip(earlier).cloned().collect());
    }

    pub(super) fn show_best(&mut self) {
        let open = self.record().open();
        let best = open.best_turn(|_| true).map(|best| ShownTurn::past(open, best.turn, &[]));
        self.play_out(best.into_iter().collect());
    }

    pub(super) fn play_out(&mut self, turns: Vec<ShownTurn>) {
        self.show_frame((!turns.is_empty()).then_some(Playback { turns, turn: 0, step: 0, is_paused: false }));
    }

    pub(super) fn advance_playback(&mut self, ticket: Ticket) {
        if let Some(playback) = self.playback.take_if(|_| self.awaited.redeem(ticket)) {
            self.show_frame(playback.forward());
        }
    }

    /// Stepping pauses.
    pub(super) fn step_playback(&mut self, is_forward: bool) {
        if let Some(playback) = self.playback.take().map(|playback| Playback { is_paused: true, ..playback }) {
            self.show_frame(if is_forward { playback.forward() } else { Some(playback.back()) });
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.playback.take() {
            Some(playback) if playback.is_paused => {
                self.show_frame(Playback { is_paused: false, ..playback }.forward())
            }
            Some(playback) => {
                self.awaited.cancel();
                self.playback = Some(Playback { is_paused: true, ..playback });
            }
            None => {}
        }
    }

    fn show_frame(&mut self, playback: Option<Playback>) {
        let Some(playback) = playback else { return self.enter() };
        let (replay, step) = (playback.replay(), playback.step);
        let (seat, frame) = (replay.seat, replay.frames.get(step).unwrap_or(replay.ended()));
        // Whoever is watching keeps their own cards in view.
        let now = Arrangement { slots: frame.slots.clone(), hand: self.board.now().hand.clone() };
        let open = self.record().open().before(playback.turns[playback.turn].number);
        let (draft, holder) = (Draft::between(replay.frames[0].clone(), now), self.holder);
        self.present(Phase::Watching(seat), open, draft, Origin::Seat(seat), holder);

        let trail = step.checked_sub(1).and_then(|index| replay.way(index)).map(|(from, _)| Trail { seat, from });
        self.board.mark_playback(room_for(&replay.frames), trail);
        self.board.mark_news(replay.marks(step));
        if trail.is_some() {
            self.board.give(Feedback::Cue(Cue::Place));
        }
        if !playback.is_paused {
            let pause = self.preferences.speed.milliseconds_a_move();
            // The last turn's qwirkles are given time to land, unless that would hold up a fast game.
            let lull = std::mem::take(&mut self.lull).min(2 * pause);
            let pause = match trail {
                None if step == 0 && self.shown.begins_last_round() => LAST_ROUND_MS,
                None if step == 0 => lull.max(pause / 2),
                None => pause,
                // Time to read its caption.
                Some(_) => pause * 3 / 2,
            };
            self.effects.push(Effect::Wait(self.awaited.issue(), pause));
        }
        self.playback = Some(playback);
    }
}
