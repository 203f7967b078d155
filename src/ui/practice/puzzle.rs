use std::sync::Arc;

use leptos::prelude::*;

use super::{exercise::Exercise, position::share_button};
use crate::{
    browser::{device, dom},
    coach::{
        calendar::{Day, streak},
        puzzle::{Puzzle, PuzzleId},
        question::{Answer, Question},
    },
    route::Route,
    ui::{
        app::app,
        epoch::Epoch,
        widgets::{afresh, button, document_screen, live, paragraph},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn random(grade: usize) -> Route {
    PuzzleId::new(grade, device::random_code()).map_or(Route::Puzzles, Route::Puzzle)
}

pub(in crate::ui) fn screen(id: PuzzleId) -> AnyView {
    let puzzle = RwSignal::new(None);
    Epoch::new().ask(Question::Puzzle(id.clone()), move |answer| {
        if let Answer::Puzzle(generated) = answer {
            puzzle.set(Some(generated));
            dom::keep_focus();
        }
    });
    live(move || match puzzle.get() {
        Some(puzzle) => untrack(|| afresh(table(id.clone(), puzzle))),
        None => document_screen(say!(Puzzles), vec![paragraph("muted", say!(Shuffling))]),
    })
}

fn table(id: PuzzleId, puzzle: Puzzle) -> AnyView {
    let (grade, is_daily) = (id.grade(), Day::of(&id).is_some());
    let name = Msg::Grades.entry(grade - 1);
    let title = if is_daily { say!(DailyTitle, name) } else { say!(PuzzleTitle, name) };
    Exercise {
        goal: Some(puzzle.goal),
        extras: vec![share_button(Route::Puzzle(id.clone()))],
        on_solved: Arc::new(move |_| {
            app().library(|library| library.add_solved(std::slice::from_ref(&id)));
            let days = streak(&app().library(|library| library.solved_puzzles()), device::today());
            if is_daily { format!("{} {}", say!(Solved), say!(Streak, days)) } else { say!(Solved) }
        }),
        onward: Box::new(move || {
            button("next", say!(NextPuzzle)).primary().key("E").on(move || app().go_instead(&random(grade)))
        }),
        ..Exercise::new(title, say!(PuzzleGoal, puzzle.goal), puzzle.position)
    }
    .view()
}
