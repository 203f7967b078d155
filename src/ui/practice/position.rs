//! A position from a link, from the helper or from a review.

use leptos::prelude::*;

use super::exercise::ExerciseTable;
use crate::{
    coach::hint::Aim,
    route::{BadLink, Route},
    rules::{DealCode, Position},
    session::exercise::Task,
    solver,
    ui::{
        context::{Store, phrase, t},
        screens::{AbsentGameScreen, BadLinkScreen, TooEarlyScreen},
    },
    words::{Msg, isolated, say},
};

#[component]
pub fn PositionScreen(position: Position, shows_solution: bool) -> impl IntoView {
    let best = solver::best_play(&position);
    let (most, made) = (best.as_ref().map_or(0, |best| best.qwirkles), RwSignal::new(0));
    let (title, brief, aim) = if shows_solution {
        (t(Msg::BestPlayTitle), phrase(move |words| words.best_play(best.as_ref())), Aim::Best)
    } else {
        (t(Msg::Practice), t(Msg::PracticeBrief), Aim::Simplest)
    };
    let task = Task { position: position.clone(), goal: None, aim, coaches: false };

    view! {
        <ExerciseTable
            task
            title
            brief
            shows_solution
            link=Route::Position(position)
            on_solved=move |qwirkles| made.set(qwirkles)
            praise=phrase(move |words| say!(words, PracticeResult, made.get(), most))
        />
    }
}

/// A turn of a finished game, to play again.
#[component]
pub fn RetryScreen(id: DealCode, turn: usize) -> impl IntoView {
    let record = match Store::get().with(|library| library.game(&id)) {
        Ok(saved) if saved.record.is_over() => saved.record.with_players(&Store::get().people.read_untracked()),
        Ok(_) => return view! { <TooEarlyScreen /> }.into_any(),
        Err(absence) => return view! { <AbsentGameScreen id absence /> }.into_any(),
    };
    let Some(position) = record.game().positions().into_iter().nth(turn) else {
        return view! { <BadLinkScreen cause=BadLink::Unknown /> }.into_any();
    };
    let goal = solver::most_qwirkles(position.table().pile(), position.hand_pile());
    let name = isolated(&record.players[record.open().seat_at(turn)].name);

    view! {
        <ExerciseTable
            task=Task::with_goal(position, goal)
            title=phrase(move |words| say!(words, RetryTitle, turn + 1, name))
            brief=phrase(move |words| say!(words, PuzzleGoal, goal))
            shows_solution=true
        />
    }
    .into_any()
}
