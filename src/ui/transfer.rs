//! Export, import and sharing.

use leptos::prelude::*;

use super::{app::app, faults, notices};
use crate::{
    browser::{
        device,
        dom::{self, Listener},
        files, history, storage,
    },
    route::Route,
    store::{Archive, ImportError, SavedGame},
    words::say,
};

pub(super) fn export_all() {
    files::download(files::EXPORT_NAME, &app().library(|library| library.export()).write());
}

pub(super) fn export_game(saved: &SavedGame) {
    let archive = Archive { games: vec![saved.clone()], ..Archive::default() };
    files::download(&format!("qwirkle-rummy-{}.json", saved.id), &archive.write());
}

pub(super) fn import(file: Result<Vec<u8>, ImportError>) {
    let merged = file.and_then(|bytes| Archive::read(&bytes)).and_then(|archive| {
        let games = archive.games.len();
        app().library(|library| library.import(archive)).map(|new| (new, games - new))
    });
    match merged {
        Ok((new, known)) => {
            storage::ask_to_persist();
            app().library_changed.notify();
            notices::mention(say!(Imported, new, known));
        }
        Err(fault) => notices::report(say!(ImportFailed, faults::import(&fault))),
    }
}

/// A file may be dropped or pasted anywhere. Left alone, the browser would leave the game to show it.
pub(super) fn accept_drops_and_pastes() {
    Listener::new(&window(), "dragover", |event| event.prevent_default()).forever();
    for (name, holder) in [("drop", "dataTransfer"), ("paste", "clipboardData")] {
        Listener::new(&window(), name, move |event| {
            let holder = dom::get(&event, holder);
            let text =
                dom::call(&holder, "getData", &["text".into()]).and_then(|text| text.as_string()).unwrap_or_default();
            let in_field =
                dom::target(&event).and_then(|target| dom::closest(&target, "input[type=text], textarea")).is_some();
            if files::read_each(&holder, import) {
                event.prevent_default();
            } else if !in_field && (text.contains('{') || app().route.get_untracked() == Route::Games) {
                event.prevent_default();
                import(Ok(text.into_bytes()));
            }
        })
        .forever();
    }
}

pub(super) fn share(route: &Route) {
    let link = history::link_to(route);
    device::copy(&link.clone(), move |copied| {
        if copied { notices::mention(say!(LinkCopied, link)) } else { notices::report(say!(CopyLink, link)) }
    });
}
