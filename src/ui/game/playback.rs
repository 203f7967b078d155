//! Plays a turn out move by move. The game is already saved; this only catches up with it.

use leptos::prelude::*;

use super::session::{Phase, Session};
use crate::{
    browser::{
        dom::{self, Listener},
        sound::Cue,
    },
    game::OpenState,
    rules::{Card, Turn},
    store::SavedGame,
    table::{Arrangement, Draft, Piece},
    ui::app::app,
};

#[derive(Clone)]
pub(super) struct Playback {
    pub seat: usize,
    before: OpenState,
    /// The hand in these holds only the cards that get played.
    frames: Vec<Arrangement>,
}

impl Playback {
    /// For a turn that is about to be taken.
    pub fn of(saved: &SavedGame, turn: &Turn) -> Option<Playback> {
        let (before, mut start) = (saved.game().open().clone(), saved.arrangement(None));
        let frames = match turn {
            Turn::Skip => vec![start],
            Turn::Play(layout) => {
                let played: Vec<Card> = (layout.pile() - before.table.pile()).cards().collect();
                start.hand = Arrangement::new(&Default::default(), &[], &played).hand;
                start.frames_to(layout)
            }
        };
        Some(Playback { seat: before.to_move()?, before, frames })
    }

    pub fn ended(&self) -> &Arrangement {
        &self.frames[self.frames.len() - 1]
    }
}

pub(super) fn run(session: Session, turns: Vec<Playback>) {
    // Whoever is watching keeps their own cards in view.
    let hand = session.table.now().hand;
    show(session, turns, 0, hand);
}

fn show(session: Session, mut turns: Vec<Playback>, index: usize, hand: Vec<Piece>) {
    let Some(Playback { seat, before, frames }) = turns.first() else { return session.enter() };
    let mut draft = Draft::new(frames[0].clone());
    draft.replace(Arrangement { slots: frames[index].slots.clone(), hand: hand.clone() });
    session.present(Phase::Watching(*seat), before, draft, &format!("[data-seat='{seat}']"));
    if index > 0 {
        app().cue(Cue::Place);
    }
    let is_last = index + 1 == frames.len();
    let pause = app().settings.read_untracked().speed.milliseconds_a_move();
    if is_last {
        turns.remove(0);
    }
    session.pending.after(pause + u32::from(is_last) * pause / 2, move || {
        show(session, turns, if is_last { 0 } else { index + 1 }, hand);
    });
}

pub(super) fn finish_on_tap(session: Session) {
    StoredValue::new_local(Listener::new(&window(), "click", move |event| {
        let on_table = |target| dom::closest(&target, ".stage").is_some() && dom::closest(&target, "button").is_none();
        if matches!(session.phase.get_untracked(), Phase::Watching(_)) && dom::target(&event).is_some_and(on_table) {
            session.enter();
        }
    }));
}
