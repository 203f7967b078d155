//! The way on up or down the ladder, from a finished game against one computer.

use leptos::prelude::*;

use crate::{
    route::Route,
    session::{game::View, lineup::Lineup},
    ui::{
        context::{Navigator, Store, phrase},
        screens::climb_of,
        widgets::{Avatar, Button, Portrait},
    },
    words::say,
};

/// It also seats that level for the next game, so that home and set-up agree with the button.
#[component]
pub fn NextStep(ended: StoredValue<View>) -> impl IntoView {
    let (store, navigator, game) = (Store::get(), Navigator::get(), ended.read_value());
    let step = game.duel().and_then(|(person, level)| untrack(|| climb_of(store, person)).suggestion.step_from(level));
    step.map(|level| {
        Effect::new(move || {
            let mut lineup = untrack(|| Lineup::against_computer(&store.settings.read(), &store.people.read()));
            lineup.set_opponent(level);
            untrack(|| store.change_settings(|settings| lineup.remember(settings)));
        });
        view! {
            <Button
                action="next-step"
                label=phrase(move |words| say!(words, NextOpponent, words.label(level)))
                class="suggestion"
                on_press=move || navigator.go_instead(Route::Solo)
            >
                <Avatar of=Portrait::Robot(level, None) />
            </Button>
        }
    })
}
