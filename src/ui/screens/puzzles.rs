use leptos::prelude::*;

use crate::{
    browser::device,
    coach::calendar::streak,
    route::Route,
    ui::{
        app::app,
        practice::puzzle,
        widgets::{button, div, document_screen, group, heading, live, paragraph, when},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn screen() -> AnyView {
    document_screen(say!(Puzzles), vec![live(content)])
}

fn content() -> AnyView {
    app().library_changed.track();
    // The date may have changed while the app was in the background.
    app().visible.track();
    let (solved, today) = (app().library(|library| library.solved_puzzles()), device::today());
    let (daily, yesterdays) = (today.puzzle(), today.before().puzzle());
    let label = if solved.contains(&daily) { say!(DailySolved) } else { say!(DailyPlay) };
    let can_catch_up = !solved.contains(&yesterdays) && solved.contains(&today.before().before().puzzle());
    let actions = vec![
        button("daily", label).class("button primary large").to(Route::Puzzle(daily)),
        when(can_catch_up, || {
            button("yesterday", say!(DailyYesterday)).class("button large").to(Route::Puzzle(yesterdays))
        }),
    ];
    let grade = |(name, grade): (&str, usize)| {
        let count = solved.iter().filter(|puzzle| puzzle.grade() == grade).count();
        let about = vec![
            paragraph("", Msg::GradeNotes.entry(grade - 1).to_owned()),
            paragraph("muted", say!(SolvedCount, count)),
        ];
        div(
            "box saved",
            vec![
                div("about", about),
                button("puzzle", name.to_owned()).class("button grade").on(move || app().go(&puzzle::random(grade))),
            ],
        )
    };
    group(vec![
        div(
            "box",
            vec![
                heading(say!(Daily)),
                paragraph("muted", say!(Streak, streak(&solved, today))),
                div("actions", actions),
            ],
        ),
        div("list", vec![heading(say!(MorePuzzles)), group(Msg::Grades.entries().zip(1..).map(grade).collect())]),
    ])
}
