use leptos::prelude::*;

use super::exercise::ExerciseTable;
use crate::{
    browser::device,
    coach::{
        calendar::{Day, streak},
        jobs::{Job, NoWorker, PuzzleJob},
        puzzle::{Grade, Puzzle, PuzzleId},
    },
    route::Route,
    session::{Focus, exercise::Task},
    ui::{
        context::{Device, Focuser, Navigator, Store, phrase, t},
        widgets::Page,
    },
    words::{Msg, say},
};

pub(in crate::ui) fn random_puzzle(grade: Grade) -> Route {
    Route::Puzzle(PuzzleId::new(grade, device::random_code()))
}

#[component]
pub fn PuzzleScreen(id: PuzzleId) -> impl IntoView {
    let (puzzle, focuser, job) = (RwSignal::new(None), Focuser::get(), PuzzleJob(id.clone()));
    Device::get().think(job.clone(), move |generated| {
        puzzle.try_set(Some(generated.unwrap_or_else(|NoWorker| job.run())));
        focuser.go_to(Focus::Stay);
    });
    let shuffling = || {
        view! {
            <Page title=t(Msg::Puzzles)>
                <p class="muted">{t(Msg::Shuffling)}</p>
            </Page>
        }
    };

    view! {
        <ShowLet some=puzzle fallback=shuffling let:puzzle>
            <PuzzleTable id=id.clone() puzzle />
        </ShowLet>
    }
}

#[component]
fn PuzzleTable(id: PuzzleId, puzzle: Puzzle) -> impl IntoView {
    let (store, navigator) = (Store::get(), Navigator::get());
    let (grade, is_daily, goal, days) = (id.grade(), Day::of(&id).is_some(), puzzle.goal, RwSignal::new(0));
    let title = phrase(move |words| {
        let grade = words.label(grade);
        if is_daily { say!(words, DailyTitle, grade) } else { say!(words, PuzzleTitle, grade) }
    });
    let praise = phrase(move |words| {
        let solved = say!(words, Solved);
        if is_daily { format!("{solved} {}", say!(words, Streak, days.get())) } else { solved }
    });
    let link = Route::Puzzle(id.clone());
    let on_solved = move |_: usize| {
        store.with(|library| library.add_solved(id.clone()));
        days.set(streak(&store.with(|library| library.solved_puzzles()), device::today()));
    };

    view! {
        <ExerciseTable
            task=Task::with_goal(puzzle.position, goal)
            title
            brief=phrase(move |words| say!(words, PuzzleGoal, goal))
            link
            on_solved
            praise
            onward=(Msg::NextPuzzle, Callback::new(move |()| navigator.go_instead(random_puzzle(grade))))
        />
    }
}
