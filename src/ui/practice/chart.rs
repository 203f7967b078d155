use leptos::prelude::*;

use crate::{coach::review::running_score, game::OpenState, words::say};

const WIDTH: usize = 300;
const HEIGHT: usize = 120;

fn path(class: &'static str, shape: String) -> AnyView {
    view! { <path class=class d=shape /> }.into_any()
}

/// Each seat's score over the game, in its own colour and dash, with a line at `turn` and a tick for each miss.
pub(super) fn chart(open: &OpenState, turn: usize, misses: &[usize]) -> AnyView {
    let most = open.scores().into_iter().fold(1, usize::max);
    let x = |turns: usize| WIDTH * turns / open.history.len().max(1);
    let line = |seat: usize| {
        let y = |score: usize| HEIGHT - 14 - 2 * seat - (HEIGHT - 24) * score / most;
        let steps = running_score(open, seat)
            .into_iter()
            .enumerate()
            .map(|(turns, score)| format!("H{}V{}", x(turns), y(score)));
        path(["seat-0", "seat-1", "seat-2", "seat-3"][seat], format!("M0 {}{}", y(0), steps.collect::<String>()))
    };
    let mut paths = vec![
        path("now", format!("M{} 0V{HEIGHT}", x(turn + 1))),
        path("miss", misses.iter().map(|&miss| format!("M{} {HEIGHT}v-7", x(miss + 1))).collect()),
    ];
    paths.extend((0..open.players()).map(line));
    view! {
        <svg class="chart" viewBox="-4 0 308 120" preserveAspectRatio="none" role="img" aria-label=say!(ScoreChart)>{paths}</svg>
    }
    .into_any()
}
