//! A position from a link, from the helper or from a review.

use std::sync::Arc;

use leptos::prelude::*;

use super::exercise::Exercise;
use crate::{
    route::{BadLink, Route},
    rules::Position,
    solver,
    store::SavedGame,
    ui::{icons, names, screens::problem, table::hints::Aim, transfer, widgets::button},
    words::say,
};

pub(super) fn share_button(route: Route) -> AnyView {
    button("share", say!(Share)).icon_only(icons::SHARE).on(move || transfer::share(&route))
}

/// What the best play achieves, given its qwirkles and cards.
pub(super) fn verdict((qwirkles, cards): (usize, usize)) -> String {
    if cards == 0 { say!(NoPlay) } else { say!(BestPlay, qwirkles, cards) }
}

pub(in crate::ui) fn screen(position: Position, shows_solution: bool) -> AnyView {
    let best = crate::coach::question::best_score(&position);
    let brief = if shows_solution { verdict(best) } else { say!(PracticeBrief) };
    Exercise {
        aim: if shows_solution { Aim::Best } else { Aim::Simplest },
        shows_solution,
        extras: vec![share_button(Route::Position(position.clone()))],
        on_solved: Arc::new(move |layout| say!(PracticeResult, layout.qwirkles().count(), best.0)),
        ..Exercise::new(if shows_solution { say!(BestPlayTitle) } else { say!(Practice) }, brief, position)
    }
    .view()
}

/// A turn of a finished game, to play again.
pub(in crate::ui) fn retry(saved: &SavedGame, turn: usize) -> AnyView {
    let Some(position) = saved.game().positions().into_iter().nth(turn) else {
        return problem::bad_link(&BadLink::Unknown);
    };
    let goal = solver::most_qwirkles(position.table().pile(), position.hand_pile());
    let title = say!(RetryTitle, turn + 1, names::player(&saved.players[saved.history()[turn].seat]));
    Exercise { goal: Some(goal), shows_solution: true, ..Exercise::new(title, say!(PuzzleGoal, goal), position) }.view()
}
