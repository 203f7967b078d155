use leptos::prelude::*;

use super::games::scoreline;
use crate::{
    browser::{device, offline::Offline},
    route::Route,
    ui::{
        app::app,
        cards, icons,
        sheet::Sheet,
        widgets::{button, div, group, live, nothing, paragraph, title, when},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn screen() -> AnyView {
    let more = vec![
        button("rules", say!(HowToPlay)).icon(icons::BOOK).to(Route::Rules),
        button("puzzles", say!(Puzzles)).icon(icons::STAR).to(Route::Puzzles),
        button("helper", say!(Helper)).icon(icons::HINT).to(Route::Helper(String::new())),
        button("games", say!(Games)).icon(icons::CARDS).to(Route::Games),
        button("records", say!(Records)).icon(icons::CHART).to(Route::Records),
        button("settings", say!(Settings)).icon(icons::SETTINGS).on(|| Sheet::Settings.open()),
    ];
    let content = vec![
        div("logo", vec![cards::sampler(), title(say!(AppName)), paragraph("muted", say!(Tagline))]),
        div("choices", vec![live(tutorial_offer), live(play), div("tiles", more), live(footer)]),
    ];
    let class = || if app().settings.read().colour_cues { "screen home cues" } else { "screen home" };
    let install = Sheet::Install
        .view(Msg::Install, || Msg::InstallSteps.entries().map(|step| paragraph("", step.to_owned())).collect());
    group(vec![view! { <main class=class>{div("column", content)}</main> }.into_any(), install])
}

fn tutorial_offer() -> AnyView {
    when(!app().settings.read().tutorial_offered, || {
        let decline = || app().change_settings(&|settings| settings.tutorial_offered = true);
        div(
            "offer",
            vec![
                button("tutorial", say!(TutorialOffer)).class("button lit").icon(icons::PLAY).to(Route::Tutorial(0)),
                button("decline", say!(SkipTutorial)).icon_only(icons::CLOSE).on(decline),
            ],
        )
    })
}

fn play() -> AnyView {
    app().library_changed.track();
    let (games, damaged) = app().library(|library| library.in_progress());
    let resume = games.first().map_or_else(nothing, |saved| {
        let resume = button("continue", say!(Continue)).class("button primary large").to(Route::Game(saved.id.clone()));
        div("resume", vec![resume, scoreline(saved)])
    });
    let style = if games.is_empty() { "button primary large" } else { "button large" };
    group(vec![
        resume,
        button("new-game", say!(NewGame)).class(style).to(Route::Setup(None)),
        button("solo", say!(PlayComputer)).class("button large").icon(icons::ROBOT).to(Route::Solo),
        when(damaged > 0, || button("damaged", say!(DamagedCount, damaged)).class("button warning").to(Route::Games)),
    ])
}

fn footer() -> AnyView {
    let status = match app().offline.get() {
        Offline::Preparing => say!(OfflinePreparing),
        Offline::Ready | Offline::UpdateReady => say!(OfflineReady),
        Offline::NeedsHttps => say!(OfflineNeedsHttps),
        Offline::Failed => say!(OfflineFailed),
    };
    let install = when(app().can_install.get() || device::installs_by_hand(), || {
        button("install", say!(Install)).icon(icons::DOWNLOAD).on(|| {
            if app().can_install.get_untracked() {
                device::install();
                app().can_install.set(false);
            } else {
                Sheet::Install.open();
            }
        })
    });
    div("footer", vec![paragraph("muted", status), install])
}
