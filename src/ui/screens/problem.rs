//! What a link shows when it leads nowhere.

use leptos::prelude::*;

use super::games::download_button;
use crate::{
    route::BadLink,
    rules::DealCode,
    store::SavedGame,
    ui::{
        app::app,
        faults,
        widgets::{button, div, document_screen, nothing, paragraph},
    },
    words::say,
};

fn screen(title: String, cause: String, extra: AnyView) -> AnyView {
    let home = button("home", say!(Home)).primary().on(|| app().go_home());
    let cause = view! { <div role="alert">{paragraph("lead", cause)}</div> }.into_any();
    document_screen(title, vec![div("box", vec![cause, div("actions", vec![home, extra])])])
}

pub(in crate::ui) fn bad_link(cause: &BadLink) -> AnyView {
    let cause = match cause {
        BadLink::Unknown => say!(LinkUnknown),
        BadLink::Code => say!(LinkCode),
        BadLink::Puzzle => say!(LinkPuzzle),
        BadLink::Position(error) => faults::notation(error),
    };
    screen(say!(LinkBroken), cause, nothing())
}

pub(in crate::ui) fn with_game(id: &DealCode, show: impl FnOnce(SavedGame) -> AnyView) -> AnyView {
    match app().library(|library| library.game(id)) {
        Some(Ok(saved)) => show(saved),
        Some(Err(aside)) => screen(
            say!(CannotOpen),
            format!("{} {}", faults::damage(&aside.damage), say!(SaveKept)),
            download_button(&aside),
        ),
        None => screen(say!(CannotOpen), say!(GameNotHere), nothing()),
    }
}

/// A review shows every hand, so the game must be over.
pub(in crate::ui) fn with_finished_game(id: &DealCode, show: impl FnOnce(SavedGame) -> AnyView) -> AnyView {
    with_game(
        id,
        |saved| if saved.is_over() { show(saved) } else { screen(say!(Review), say!(ReviewTooEarly), nothing()) },
    )
}
