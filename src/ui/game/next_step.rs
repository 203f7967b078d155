//! The way on up or down the ladder, from a finished game against one computer.

use leptos::prelude::*;

use crate::{
    bot::Level,
    route::Route,
    session::{game::View, lineup::Lineup},
    ui::{
        context::{Navigator, Store, phrase},
        screens::climb_of,
        widgets::{Avatar, Button, Portrait},
    },
    words::say,
};

/// A game that has just ended also seats that level for the next one, so that home and set-up agree with the button.
#[component]
pub fn NextStep(ended: StoredValue<View>) -> impl IntoView {
    let (store, navigator, game) = (Store::get(), Navigator::get(), ended.read_value());
    let seat = move |level: Level| {
        store.change_settings(|settings| {
            let mut lineup = Lineup::against_computer(settings, &store.people.read_untracked());
            lineup.set_opponent(level);
            lineup.remember(settings);
        });
    };
    let step = game.duel().and_then(|(person, level)| untrack(|| climb_of(store, person)).suggestion.step_from(level));
    step.map(|level| {
        if !game.has_seen_result {
            Effect::new(move || untrack(|| seat(level)));
        }
        let go_on = move || {
            seat(level);
            navigator.go_instead(Route::Solo);
        };
        view! {
            <Button
                action="next-step"
                label=phrase(move |words| say!(words, NextOpponent, words.label(level)))
                class="suggestion"
                on_press=go_on
            >
                <Avatar of=Portrait::Robot(level, None) />
            </Button>
        }
    })
}
