use std::sync::Arc;

use leptos::prelude::*;

use super::exercise::Exercise;
use crate::{
    bot::Level,
    coach::tutorial::{LESSON_COUNT, lesson},
    route::Route,
    ui::{
        app::app,
        cards, game,
        screens::setup,
        widgets::{button, div, document_screen, paragraph},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn screen(step: usize) -> AnyView {
    if !app().settings.read().tutorial_offered {
        app().change_settings(&|settings| settings.tutorial_offered = true);
    }
    let Some(lesson) = lesson(step) else { return ending() };
    let title = say!(TutorialStep, step + 1, LESSON_COUNT + 1, Msg::LessonTitles.entry(step));
    Exercise {
        goal: Some(lesson.goal),
        coaches: true,
        extras: vec![button("leave", say!(SkipTutorial)).on(|| app().go_home())],
        on_solved: Arc::new(move |_| Msg::LessonPraise.entry(step).to_owned()),
        onward: Box::new(move || {
            button("next", say!(Next)).primary().key("E").on(move || app().go_instead(&Route::Tutorial(step + 1)))
        }),
        ..Exercise::new(title, Msg::Lessons.entry(step).to_owned(), lesson.position)
    }
    .view()
}

fn ending() -> AnyView {
    let first_game = || game::start(setup::named(setup::against_computer(Some(Level::Beginner))), None);
    let content = vec![
        paragraph("lead", say!(TutorialEnd)),
        div("examples", vec![cards::example("Ro Oo Yo Go Bo Po"), cards::example("Go Gq Gd Gc Gs Gx")]),
        button("start", say!(TutorialPlay)).class("button primary large").on(first_game),
    ];
    document_screen(
        say!(TutorialStep, LESSON_COUNT + 1, LESSON_COUNT + 1, say!(RulesEnd)),
        vec![div("box centred", content)],
    )
}
