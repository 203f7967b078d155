use leptos::prelude::*;

use super::exercise::ExerciseTable;
use crate::{
    coach::tutorial::{LESSON_COUNT, Lesson},
    route::Route,
    session::{exercise::Task, lineup::Lineup},
    ui::{
        context::{Navigator, Store, phrase, t},
        game::Dealer,
        widgets::{Button, Example, Page},
    },
    words::{LessonTexts, Msg, say},
};

#[component]
pub fn TutorialScreen(step: usize) -> impl IntoView {
    let (store, navigator) = (Store::get(), Navigator::get());
    if !store.settings.read_untracked().tutorial_offered {
        store.change_settings(|settings| settings.tutorial_offered = true);
    }
    let Some(&lesson) = Lesson::ALL.get(step) else { return view! { <Ending /> }.into_any() };
    let (puzzle, texts) = (lesson.puzzle(), LessonTexts::from(lesson));
    let task = Task { coaches: true, ..Task::with_goal(puzzle.position, puzzle.goal) };

    view! {
        <ExerciseTable
            task
            title=step_title(step, texts.title)
            brief=t(texts.brief)
            extras=move || {
                view! { <Button action="leave" label=t(Msg::SkipTutorial) on_press=move || navigator.go_home() /> }
            }
            praise=t(texts.praise)
            onward=(Msg::Next, Callback::new(move |()| navigator.go_instead(Route::Tutorial(step + 1))))
        />
    }
    .into_any()
}

fn step_title(step: usize, title: Msg) -> Signal<String> {
    phrase(move |words| say!(words, TutorialStep, step + 1, LESSON_COUNT + 1, words.text(title)))
}

#[component]
fn Ending() -> impl IntoView {
    let (store, dealer) = (Store::get(), Dealer::new());
    let first_game = move || {
        let lineup = Lineup::first_game(&store.settings.get_untracked(), &store.people.get_untracked());
        dealer.deal(&lineup, None);
    };

    view! {
        <Page title=step_title(LESSON_COUNT, Msg::RulesEnd)>
            <div class="box centred">
                <p class="lead">{t(Msg::TutorialEnd)}</p>
                <div class="examples">
                    <Example cards="Ro Oo Yo Go Bo Po" />
                    <Example cards="Go Gq Gd Gc Gs Gx" />
                </div>
                <Button action="start" label=t(Msg::TutorialPlay) class="primary large" on_press=first_game />
            </div>
        </Page>
    }
}
