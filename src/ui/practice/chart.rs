use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    coach::review::running_score,
    game::OpenState,
    rules::Seat,
    ui::{context::t, widgets::seat_class},
    words::Msg,
};

const WIDTH: usize = 300;
const HEIGHT: usize = 120;

/// Each seat's score over the game, in its own colour and dash, with a line at `turn` and a tick for each miss.
#[component]
pub fn Chart(game: Arc<OpenState>, misses: Vec<usize>, #[prop(into)] turn: Signal<usize>) -> impl IntoView {
    let (most, turns) = (game.scores().into_iter().fold(1, usize::max), game.history.len().max(1));
    let x = move |turns_taken: usize| WIDTH * turns_taken / turns;
    let line = |seat: Seat| {
        // Each seat is drawn a little higher, so that equal scores do not hide each other.
        let y = |score: usize| HEIGHT - 14 - 2 * seat.index() - (HEIGHT - 24) * score / most;
        let scores = running_score(&game, seat).into_iter().enumerate();
        let steps: String = scores.map(|(turns_taken, score)| format!("H{}V{}", x(turns_taken), y(score))).collect();
        view! { <path class=seat_class(seat) d=format!("M0 {}{steps}", y(game.rules.head_start(seat))) /> }
    };
    let ticks: String = misses.iter().map(|&miss| format!("M{} {HEIGHT}v-7", x(miss + 1))).collect();

    view! {
        <svg class="chart" viewBox="-4 0 308 120" preserveAspectRatio="none" role="img" aria-label=t(Msg::ScoreChart)>
            <path class="now" d=move || format!("M{} 0V{HEIGHT}", x(turn.get() + 1)) />
            <path class="miss" d=ticks />
            {game.seats().map(line).collect_view()}
        </svg>
    }
}
