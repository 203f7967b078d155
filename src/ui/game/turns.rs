//! Takes a finished turn, a person's or the computer's, into the game.

use leptos::prelude::*;

use super::{
    playback::{self, Playback},
    session::{Phase, Session},
};
use crate::{
    browser::sound::Cue,
    coach::question::Answer,
    rules::{Card, Turn},
    table::{Arrangement, Draft},
    ui::app::app,
};

impl Session {
    pub fn end_turn(self) {
        if let Some(layout) = self.table.finish() {
            self.person_plays(Turn::Play(layout), self.table.now());
        }
    }

    pub fn skip(self) {
        let start = self.table.draft.read_untracked().start().clone();
        self.person_plays(Turn::Skip, start);
    }

    fn person_plays(self, turn: Turn, ended: Arrangement) {
        let Some(playback) = Playback::of(&self.saved.read_value(), &turn) else { return };
        let seat = playback.seat;
        if self.phase.get_untracked() != Phase::Acting
            || !self.play(turn, &ended, Some((seat, ended.hand_cards())), playback)
        {
            return;
        }
        let saved = self.saved.get_value();
        if saved.history().last().is_some_and(|played| played.drew > 0) && self.sole_person().is_none() {
            self.present(Phase::Drew(seat), saved.game().open(), Draft::new(saved.arrangement(Some(seat))), "");
            self.mark_drawn(seat);
            app().cue(Cue::Draw);
        } else {
            self.enter();
        }
    }

    pub fn computer_plays(self, answer: Answer) {
        let Answer::Turn(turn) = answer else { return };
        let Some(playback) = Playback::of(&self.saved.read_value(), &turn) else { return };
        if self.play(turn, playback.ended(), None, playback.clone()) {
            playback::run(self, vec![playback]);
        }
    }

    fn play(self, turn: Turn, ended: &Arrangement, held: Option<(usize, Vec<Card>)>, playback: Playback) -> bool {
        let before = self.turn();
        let saved = self.change(&|saved| {
            if let Some((seat, cards)) = &held {
                saved.keep_hand_order(*seat, cards.clone());
            }
            saved.play(turn.clone(), ended).expect("the table and the computer offer only legal turns");
        });
        let others = self.players.read_untracked().len() - 1;
        if saved && self.turn() > before {
            self.recent.update(|recent| {
                recent.push(playback);
                recent.drain(..recent.len().saturating_sub(others));
            });
        }
        saved
    }
}
