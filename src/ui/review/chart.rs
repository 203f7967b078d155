use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    coach::review::running_score,
    rules::Seat,
    session::analysis::Analysis,
    ui::{
        context::{phrase, t},
        widgets::{seat_class, tint_class},
    },
    words::{Msg, say},
};

const WIDTH: usize = 300;
const HEIGHT: usize = 120;
/// The lines keep clear of the marks along the bottom.
const BASE: usize = HEIGHT - 14;
const TOP: usize = 10;

/// Each seat's score over the game, in its own colour and dash, with a mark for each of people's costly turns.
#[component]
pub fn Chart(
    analysis: Arc<Analysis>,
    /// Gets a line of its own.
    #[prop(optional, into)]
    turn: Option<Signal<usize>>,
) -> impl IntoView {
    let (game, players) = (analysis.record.open(), StoredValue::new(analysis.record.players.clone()));
    let (most, turns, scores) = (game.scores().into_iter().fold(1, usize::max), game.history.len(), game.scores());
    let x = move |turns_taken: usize| WIDTH * turns_taken / turns;
    let tint = move |seat: Seat| format!("var(--tint-{})", tint_class(players.read_value()[seat].look().colour));
    let line = |seat: Seat| {
        // Each seat is drawn a little higher, so that equal scores do not hide each other.
        let y = |score: usize| BASE - 2 * seat.index() - (BASE - TOP) * score / most;
        let scores = running_score(game, seat).into_iter().enumerate();
        let steps: String = scores.map(|(turns_taken, score)| format!("H{}V{}", x(turns_taken), y(score))).collect();
        let path = format!("M0 {}{steps}", y(game.rules.head_start(seat)));
        view! { <path class=seat_class(seat) style:--seat=tint(seat) d=path /> }
    };
    let key = move |seat: Seat| {
        view! {
            <li>
                <svg viewBox="0 0 26 10" aria-hidden="true">
                    <path class=seat_class(seat) style:--seat=tint(seat) d="M0 5h26" />
                </svg>
                <span class="name">{phrase(move |words| words.name_tag(&players.read_value(), seat))}</span>
            </li>
        }
    };
    let description = phrase(move |words| {
        let score = |seat: Seat| format!("{} {}", words.name(&players.read_value(), seat), scores[seat]);
        format!("{}: {}", say!(words, ScoreChart), words.list(Seat::all(scores.len()).map(score)))
    });
    let marks: String = analysis.flaws().into_iter().map(|flaw| format!("M{} {HEIGHT}v-8", x(flaw + 1))).collect();

    view! {
        <div class="chart">
            <div class="axis up" aria-hidden="true">
                <span>{most}</span>
                <span class="unit">{t(Msg::ChartScore)}</span>
                <span>"0"</span>
            </div>
            <svg class="plot" viewBox="-3 0 306 120" preserveAspectRatio="none" role="img" aria-label=description>
                {turn.map(|turn| view! { <path class="now" d=move || format!("M{} 0V{HEIGHT}", x(turn.get() + 1)) /> })}
                <path class="flaw" d=marks />
                {game.seats().map(line).collect_view()}
            </svg>
            <div class="axis along" aria-hidden="true">
                <span>"1"</span>
                <span>{t(Msg::Turn)}</span>
                <span>{turns}</span>
            </div>
            <ul class="legend" aria-hidden="true">
                {game.seats().map(key).collect_view()}
                <li>
                    <svg viewBox="0 0 26 10">
                        <path class="flaw" d="M13 0v10" />
                    </svg>
                    {t(Msg::ChartFlaws)}
                </li>
            </ul>
        </div>
    }
}
