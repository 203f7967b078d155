//! The screens and their parts. They draw what the layers above decide; no rule lives here.

mod app;
mod cards;
mod epoch;
mod faults;
mod game;
mod icons;
mod names;
mod notices;
mod practice;
mod screens;
mod sheet;
mod table;
mod transfer;
mod widgets;

use leptos::prelude::*;

use self::app::{App, app};
use crate::{
    browser::{dom, recovery},
    route::Route,
    words,
};

/// Runs the page.
pub fn run() {
    recovery::install();
    leptos::mount::mount_to_body(|| {
        App::start();
        transfer::accept_drops_and_pastes();
        game::watch_taps();
        dom::find(".boot").inspect(|placeholder| placeholder.remove());
        let language = Memo::new(|_| app().settings.with(|settings| settings.language.clone()));
        move || {
            words::choose_language(&[vec![language.get()], crate::browser::device::languages()].concat());
            dom::set_on_root("lang", words::language());
            untrack(page)
        }
    });
}

fn page() -> AnyView {
    let current = move || {
        let route = app().route.get();
        dom::focus_next(&["dialog [name=language]", "h1"]);
        untrack(|| widgets::afresh(screen(route)))
    };
    let parts = vec![notices::banner(), current.into_any(), screens::settings::sheets(), notices::toast()];
    widgets::afresh(widgets::div("app", parts))
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Home => screens::home::screen(),
        Route::Setup(code) => screens::setup::screen(code, false),
        Route::Solo => screens::setup::screen(None, true),
        Route::Game(id) => screens::problem::with_game(&id, game::screen),
        Route::Games => screens::games::screen(),
        Route::Rules => screens::rules::screen(),
        Route::Records => screens::records::screen(),
        Route::Puzzles => screens::puzzles::screen(),
        Route::Puzzle(id) => practice::puzzle::screen(id),
        Route::Position(position) => practice::position::screen(position, false),
        Route::Solution(position) => practice::position::screen(position, true),
        Route::Helper(entered) => practice::helper::screen(&entered),
        Route::Tutorial(step) => practice::tutorial::screen(step),
        Route::Review(id, turn) => {
            screens::problem::with_finished_game(&id, |saved| practice::review::screen(saved, turn))
        }
        Route::Retry(id, turn) => {
            screens::problem::with_finished_game(&id, |saved| practice::position::retry(&saved, turn))
        }
        Route::Broken(cause) => screens::problem::bad_link(&cause),
    }
}
