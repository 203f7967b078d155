use leptos::prelude::*;

use crate::{
    browser::device,
    coach::{
        calendar::{Day, streak},
        puzzle::Grade,
    },
    route::Route,
    rules::Card,
    ui::{
        context::{Device, Navigator, Store, phrase, t},
        practice::random_puzzle,
        widgets::{Button, Glyph, Icon, Page, Picture},
    },
    words::{Msg, say},
};

#[component]
pub fn PuzzlesScreen() -> impl IntoView {
    let (store, navigator, is_visible) = (Store::get(), Navigator::get(), Device::get().is_visible);
    let solved = Memo::new(move |_| store.watch(|library| library.solved_puzzles()));
    let today = Memo::new(move |_| {
        // The date may have changed while the app was in the background.
        is_visible.track();
        device::today()
    });
    let is_solved = move |day: Day| solved.read().contains(&day.puzzle());
    let play = move |day: Day| navigator.go(Route::Puzzle(day.puzzle()));
    let daily =
        phrase(move |words| if is_solved(today.get()) { say!(words, DailySolved) } else { say!(words, DailyPlay) });
    let can_catch_up = move || !is_solved(today.get().before()) && is_solved(today.get().before().before());
    let day = move |back: u32| {
        let day = move || Day(today.get().0.saturating_sub(back));
        view! {
            <li class:solved=move || is_solved(day()) class:today=back == 0>
                <span class="medal">{move || is_solved(day()).then(|| view! { <Glyph icon=Icon::Check /> })}</span>
                {phrase(move |words| device::weekday_text(day(), words.language))}
            </li>
        }
    };
    let grade = move |grade: Grade| {
        let count = move || solved.read().iter().filter(|puzzle| puzzle.grade() == grade).count();
        view! {
            <Button
                action="puzzle"
                label=phrase(move |words| words.label(grade))
                note=phrase(move |words| words.grade_note(grade))
                class="door grade"
                on_press=move || navigator.go(random_puzzle(grade))
            >
                <div class="scene" aria-hidden="true">
                    <div class="tangle">
                        {illustration(grade)
                            .map(|card| {
                                view! {
                                    <div>
                                        <Picture card />
                                    </div>
                                }
                            })
                            .collect_view()}
                    </div>
                </div>
                <span class="tag">{phrase(move |words| say!(words, SolvedCount, count()))}</span>
            </Button>
        }
    };

    view! {
        <Page title=t(Msg::Puzzles) class="wide puzzles">
            <div class="box today">
                <div>
                    <h2>{t(Msg::Daily)}</h2>
                    <p class="streak">
                        <Glyph icon=Icon::Flame />
                        {phrase(move |words| say!(words, Streak, streak(&solved.read(), today.get())))}
                    </p>
                </div>
                <ol class="week" aria-hidden="true">
                    {(0..7).rev().map(day).collect_view()}
                </ol>
                <div class="actions">
                    <Button action="daily" label=daily class="primary large" on_press=move || play(device::today()) />
                    <Show when=can_catch_up>
                        <Button
                            action="yesterday"
                            label=t(Msg::DailyYesterday)
                            class="large"
                            on_press=move || play(today.get_untracked().before())
                        />
                    </Show>
                </div>
            </div>
            <h2>{t(Msg::MorePuzzles)}</h2>
            <div class="grades">{Grade::ALL.map(grade)}</div>
        </Page>
    }
}

/// The harder, the more cards. The style sheet jumbles them.
fn illustration(grade: Grade) -> impl Iterator<Item = Card> {
    // Each step of seven changes both the colour and the shape.
    Card::all().cycle().skip(8 * grade as usize).step_by(7).take(3 + grade as usize)
}
