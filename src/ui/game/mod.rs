//! The screen of a game.

mod hand_over;
mod log;
mod menu;
mod panel;
mod playback;
mod result;
mod session;
mod turns;

use leptos::prelude::*;

use self::session::{Phase, Session};
pub(super) use self::{
    hand_over::watch_taps,
    panel::{seat_badge, seats},
};
use super::{
    app::app,
    names,
    table::{
        stage::{Stage, burst},
        tools,
    },
    widgets::{button, group, live, nothing, when},
};
use crate::{
    browser::{device, storage},
    route::Route,
    rules::DealCode,
    store::{Player, SavedGame},
    words::say,
};

/// Deals a new game and opens it in place of the current screen.
pub(super) fn start(players: Vec<Player>, code: Option<DealCode>) {
    let saved =
        SavedGame::deal(device::random_code(), players, &code.unwrap_or_else(device::random_code), device::seconds());
    app().library(|library| library.put(&saved));
    storage::ask_to_persist();
    app().go_instead(&Route::Game(saved.id));
}

pub(super) fn screen(saved: SavedGame) -> AnyView {
    let session = Session::open(saved);
    let celebration = live(move || session.celebration.get().map_or_else(nothing, burst));
    let stage = Stage {
        tools: live(move || tools(session)),
        primary: live(move || primary(session)),
        cover: hand_over::cover(session),
        overlay: group(vec![
            live(move || when(session.phase.get() == Phase::Over, || result::result(session))),
            celebration,
        ]),
        idle_message: Box::new(move || log::status(session)),
        wants_cues: Box::new(move || session.wants_cues()),
        ..Stage::new("layout with-rail", panel::panel(session))
    };
    group(vec![stage.view(session.table), menu::sheet(session), log::sheet(session)])
}

/// Ending the turn, passing and revealing each have a place of their own, so a double tap does only one.
fn tools(session: Session) -> AnyView {
    match session.phase.get() {
        Phase::Acting => group(vec![tools::tools(session.table, session.hints)]),
        Phase::Drew(_) => {
            let label = match session.mover().filter(|next| next.computer.is_none()) {
                Some(next) => say!(PassTo, names::player(&next)),
                None => say!(HideCards),
            };
            button("pass", label).class("button primary pass").key("E").on(move || session.enter())
        }
        _ => nothing(),
    }
}

fn primary(session: Session) -> AnyView {
    match session.phase.get() {
        Phase::Acting if session.is_stuck.get() => {
            button("skip", say!(SkipTurn)).primary().key("E").on(move || session.skip())
        }
        Phase::Acting => tools::end_turn(session.table, move || session.end_turn()),
        Phase::Watching(_) => button("finish-playback", say!(FinishPlayback)).key("F").on(move || session.enter()),
        _ => nothing(),
    }
}
