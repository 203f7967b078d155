use leptos::prelude::*;

use crate::{
    browser::device,
    coach::{
        calendar::{Day, streak},
        puzzle::Grade,
    },
    route::Route,
    ui::{
        context::{Device, Navigator, Store, phrase, t},
        practice::random_puzzle,
        widgets::{Button, Page},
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
    let grade = move |grade: Grade| {
        let count = move || solved.read().iter().filter(|puzzle| puzzle.grade() == grade).count();
        view! {
            <div class="box saved">
                <div class="about">
                    <p>{phrase(move |words| words.grade_note(grade))}</p>
                    <p class="muted">{phrase(move |words| say!(words, SolvedCount, count()))}</p>
                </div>
                <Button
                    action="puzzle"
                    label=phrase(move |words| words.label(grade))
                    class="grade"
                    on_press=move || navigator.go(random_puzzle(grade))
                />
            </div>
        }
    };

    view! {
        <Page title=t(Msg::Puzzles)>
            <div class="box">
                <h2>{t(Msg::Daily)}</h2>
                <p class="muted">{phrase(move |words| say!(words, Streak, streak(&solved.read(), today.get())))}</p>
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
            <div class="list">
                <h2>{t(Msg::MorePuzzles)}</h2>
                {Grade::ALL.map(grade).collect_view()}
            </div>
        </Page>
    }
}
