//! Games in progress, the history, saves that cannot be opened, and backups.

use leptos::prelude::*;

use crate::{
    browser::{device, dom, files},
    route::Route,
    store::{Library, SavedGame, SetAside},
    ui::{
        app::app,
        faults, icons, notices, transfer,
        widgets::{button, div, document_screen, group, heading, live, paragraph, span, when},
    },
    words::{language, say},
};

/// Finished games shown at a time.
const PAGE: usize = 30;

pub(in crate::ui) fn screen() -> AnyView {
    let shown = RwSignal::new(PAGE);
    let lists = live(move || {
        app().library_changed.track();
        let (games, aside) = app().library(|library| library.everything());
        let (finished, playing): (Vec<&SavedGame>, Vec<&SavedGame>) = games.iter().partition(|saved| saved.is_over());
        let more = button("more", say!(ShowMore)).on(move || shown.update(|shown| *shown += 3 * PAGE));
        group(vec![
            when(games.is_empty(), || paragraph("muted", say!(NoGames))),
            list(say!(SetAside), aside.iter().map(damaged).collect()),
            list(say!(InProgress), playing.into_iter().map(row).collect()),
            list(say!(History), finished.iter().copied().take(shown.get()).map(row).collect()),
            when(finished.len() > shown.get(), || more),
        ])
    });
    document_screen(say!(Games), vec![backup(), lists])
}

fn list(title: String, rows: Vec<AnyView>) -> AnyView {
    when(!rows.is_empty(), || div("list", vec![heading(title), group(rows)]))
}

fn backup() -> AnyView {
    let on_pick = |event: web_sys::Event| {
        let input = dom::get(&event, "target");
        files::read_each(&input, transfer::import);
        // So that the same file can be picked again.
        dom::set(&input, "value", &"".into());
    };
    let pick = || drop(dom::find("input[type=file]").and_then(|input| dom::call(&input, "click", &[])));
    let actions = vec![
        button("export-all", say!(ExportAll)).icon(icons::DOWNLOAD).on(transfer::export_all),
        button("import", say!(Import)).icon(icons::SHARE).on(pick),
        view! { <input type="file" hidden multiple on:change=on_pick /> }.into_any(),
    ];
    div("box", vec![paragraph("muted", say!(BackupNote)), div("actions", actions)])
}

pub(super) fn scoreline(saved: &SavedGame) -> AnyView {
    let winners = saved.game().winners();
    let player = |(seat, score): (usize, usize)| {
        let parts = vec![span("name", saved.players[seat].name.clone()), span("total", score.to_string())];
        div("tally", vec![when(winners.contains(&seat), || icons::icon(icons::STAR)), group(parts)])
    };
    div("scoreline", saved.game().open().scores().into_iter().enumerate().map(player).collect())
}

fn delete_button(delete: impl Fn(&mut Library) -> Option<(String, String)> + 'static) -> AnyView {
    button("delete", say!(Delete)).icon_only(icons::BIN).on(move || {
        let Some(deleted) = app().library(&delete) else { return };
        app().library_changed.notify();
        dom::focus_next(&["[data-action=restore]"]);
        notices::offer_undo(say!(Deleted), move || {
            app().library(|library| library.restore(deleted.clone()));
            app().library_changed.notify();
        });
    })
}

fn row(saved: &SavedGame) -> AnyView {
    let (id, copy) = (saved.id.clone(), saved.clone());
    let open = match saved.is_over() {
        true => button("review", say!(Review)).to(Route::Review(id.clone(), 0)),
        false => button("continue", say!(Continue)).primary().to(Route::Game(id.clone())),
    };
    let about = div("about", vec![scoreline(saved), paragraph("muted", device::date_text(saved.updated, language()))]);
    let export = button("export", say!(ExportGame)).icon_only(icons::DOWNLOAD).on(move || transfer::export_game(&copy));
    div(
        "box saved",
        vec![about, div("actions", vec![open, export, delete_button(move |library| library.delete_game(&id))])],
    )
}

pub(super) fn download_button(aside: &SetAside) -> AnyView {
    let text = aside.text.clone();
    button("download", say!(Download))
        .icon(icons::DOWNLOAD)
        .on(move || files::download("qwirkle-rummy-set-aside.json", &text))
}

fn damaged(aside: &SetAside) -> AnyView {
    let key = aside.key.clone();
    let actions = vec![download_button(aside), delete_button(move |library| library.delete(key.clone()))];
    div("box saved", vec![div("about", vec![paragraph("", faults::damage(&aside.damage))]), div("actions", actions)])
}
