use leptos::prelude::*;

use crate::{
    browser::{install, offline::Offline},
    route::Route,
    store::Scoreline,
    ui::{
        context::{Device, Navigator, SheetKind, Store, phrase, t},
        widgets::{Button, Icon, Sampler, Scores, Title},
    },
    words::{Msg, say},
};

#[component]
pub fn HomeScreen() -> impl IntoView {
    let (store, navigator) = (Store::get(), Navigator::get());
    let go = move |route: Route| move || navigator.go(route.clone());
    let decline = move || store.change_settings(|settings| settings.tutorial_offered = true);

    view! {
        <main class="screen home">
            <div class="column">
                <div class="logo">
                    <Sampler />
                    <Title text=t(Msg::AppName) />
                    <p class="muted">{t(Msg::Tagline)}</p>
                </div>
                <div class="choices">
                    <Show when=move || !store.settings.read().tutorial_offered>
                        <div class="offer">
                            <Button
                                action="tutorial"
                                label=t(Msg::TutorialOffer)
                                class="lit"
                                icon=Icon::Play
                                on_press=go(Route::Tutorial(0))
                            />
                            <Button
                                action="decline"
                                label=t(Msg::SkipTutorial)
                                class="bare"
                                icon=Icon::Close
                                on_press=decline
                            />
                        </div>
                    </Show>
                    <Play />
                    <div class="tiles">
                        <Button action="rules" label=t(Msg::HowToPlay) icon=Icon::Book on_press=go(Route::Rules) />
                        <Button action="puzzles" label=t(Msg::Puzzles) icon=Icon::Star on_press=go(Route::Puzzles) />
                        <Button
                            action="helper"
                            label=t(Msg::Helper)
                            icon=Icon::Hint
                            on_press=go(Route::Helper(String::new()))
                        />
                        <Button action="games" label=t(Msg::Games) icon=Icon::Cards on_press=go(Route::Games) />
                        <Button action="records" label=t(Msg::Records) icon=Icon::Chart on_press=go(Route::Records) />
                        <Button
                            action="settings"
                            label=t(Msg::Settings)
                            icon=Icon::Settings
                            on_press=move || navigator.open_sheet(SheetKind::Settings)
                        />
                    </div>
                    <Footer />
                </div>
            </div>
        </main>
    }
}

#[component]
fn Play() -> impl IntoView {
    let (store, navigator) = (Store::get(), Navigator::get());
    let go = move |route: Route| move || navigator.go(route.clone());
    let in_progress = Memo::new(move |_| store.watch(|library| library.in_progress()));
    let latest = Memo::new(move |_| in_progress.read().games.first().map(Scoreline::from));
    let damaged = move || in_progress.read().set_aside.len();

    view! {
        <For each=move || latest.get() key=Clone::clone let:game>
            <div class="resume">
                <Button
                    action="continue"
                    label=t(Msg::Continue)
                    class="primary large"
                    on_press=go(Route::Game(game.id))
                />
                <Scores scores=game.scores />
            </div>
        </For>
        <Button
            action="new-game"
            label=t(Msg::NewGame)
            class=move || if latest.read().is_none() { "primary large" } else { "large" }
            on_press=go(Route::Setup(None))
        />
        <Button action="solo" label=t(Msg::PlayComputer) class="large" icon=Icon::Robot on_press=go(Route::Solo) />
        <Show when=move || { damaged() > 0 }>
            <Button
                action="damaged"
                label=phrase(move |words| say!(words, DamagedCount, damaged()))
                class="warning"
                on_press=go(Route::Games)
            />
        </Show>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let (device, navigator) = (Device::get(), Navigator::get());
    let status = phrase(move |words| match device.offline.get() {
        Offline::Preparing => say!(words, OfflinePreparing),
        Offline::Ready | Offline::UpdateReady => say!(words, OfflineReady),
        Offline::NeedsHttps => say!(words, OfflineNeedsHttps),
        Offline::Failed => say!(words, OfflineFailed),
    });
    let install = move || {
        if device.can_install.get_untracked() { device.install() } else { navigator.open_sheet(SheetKind::Install) }
    };

    view! {
        <div class="footer">
            <p class="muted">{status}</p>
            <Show when=move || device.can_install.get() || install::is_by_hand()>
                <Button action="install" label=t(Msg::Install) icon=Icon::Download on_press=install />
            </Show>
        </div>
    }
}
