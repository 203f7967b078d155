use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::{
    browser::device,
    rules::Seat,
    store::{Score, Scoreline},
    ui::context::phrase,
};

/// Gives an element its seat's colour.
pub(in crate::ui) fn seat_class(seat: Seat) -> String {
    format!("seat-{}", seat.index())
}

/// Tells players apart even when their names are the same.
#[component]
pub fn SeatBadge(#[prop(into)] seat: Signal<Seat>, #[prop(into)] is_computer: Signal<bool>) -> impl IntoView {
    view! {
        <span class=move || format!("badge {}", seat_class(seat.get())) aria-hidden="true">
            <Show
                when=move || is_computer.get()
                fallback=move || view! { <span>{move || seat.get().index() + 1}</span> }
            >
                <Glyph icon=Icon::Robot />
            </Show>
        </span>
    }
}

#[component]
pub fn Scores(scores: Vec<Score>) -> impl IntoView {
    let tally = |Score { name, qwirkles, has_won }| {
        view! {
            <div class="tally">
                {has_won.then(|| view! { <Glyph icon=Icon::Star /> })} <span class="name">{name}</span>
                <span class="total">{qwirkles}</span>
            </div>
        }
    };
    view! { <div class="scoreline">{scores.into_iter().map(tally).collect_view()}</div> }
}

/// Enough of a game to tell it from the others.
#[component]
pub fn DatedScores(game: Scoreline) -> impl IntoView {
    view! {
        <Scores scores=game.scores />
        <p class="muted">{phrase(move |words| device::date_text(game.updated, words.language))}</p>
    }
}
