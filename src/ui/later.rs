//! The part of the program that a first game does not need. The build cuts whatever only [`parts`] leads to into a file
//! of its own, which is fetched when it is wanted and stored for offline play. New screens belong here.

use gloo_timers::future::TimeoutFuture;
use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use super::{
    context::{Device, Focuser, Navigator, Notices, t},
    game::GameSheets,
    practice::{HelperScreen, PositionScreen, PuzzleScreen, RetryScreen, ReviewScreen, TutorialScreen},
    screens::{GamesScreen, PuzzlesScreen, RecordsScreen, RulesScreen, SharedSheets},
    widgets::{Button, Page},
};
use crate::{
    browser::{history, offline::Offline},
    route::Route,
    session::{
        Focus, Notice,
        board::BoardView,
        game::{Command, View},
    },
    store::{Archive, ImportError, Imported, Library},
    words::Msg,
};

/// Loading ahead waits this long, so as not to slow the first screen down.
const AFTER_START_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub(super) struct Parts {
    screen: fn(Route) -> AnyView,
    pub shared_sheets: fn() -> AnyView,
    pub game_sheets: fn(Signal<View>, Signal<BoardView>, Callback<Command>) -> AnyView,
    pub import: fn(&mut Library, &[u8]) -> Result<Imported, ImportError>,
}

#[wasm_split(later, wasm_split_path = leptos::wasm_split, fallible)]
fn parts() -> Result<Parts, SplitLoaderError> {
    Ok(Parts {
        screen,
        shared_sheets: || view! { <SharedSheets /> }.into_any(),
        game_sheets: |game, board, on_command| view! { <GameSheets game board on_command /> }.into_any(),
        import: |library, bytes| library.import(Archive::read(bytes)?),
    })
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Games => view! { <GamesScreen /> }.into_any(),
        Route::Rules => view! { <RulesScreen /> }.into_any(),
        Route::Records => view! { <RecordsScreen /> }.into_any(),
        Route::Puzzles => view! { <PuzzlesScreen /> }.into_any(),
        Route::Puzzle(id) => view! { <PuzzleScreen id /> }.into_any(),
        Route::Position(position) => view! { <PositionScreen position shows_solution=false /> }.into_any(),
        Route::Solution(position) => view! { <PositionScreen position shows_solution=true /> }.into_any(),
        Route::Helper(entered) => view! { <HelperScreen entered /> }.into_any(),
        Route::Tutorial(step) => view! { <TutorialScreen step /> }.into_any(),
        Route::Review(id, turn) => view! { <ReviewScreen id turn /> }.into_any(),
        Route::Retry(id, turn) => view! { <RetryScreen id turn /> }.into_any(),
        Route::Home | Route::Setup(_) | Route::Solo | Route::Game(_) | Route::Broken(_) => ().into_any(),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Later(RwSignal<Option<Parts>>);

impl Later {
    /// Once the game is stored on the device the rest costs no download, so it is loaded ahead of need. Otherwise it is
    /// loaded with the first sheet or screen that needs it.
    pub fn provide() {
        let (later, offline) = (Later(RwSignal::new(None)), Device::get().offline);
        provide_context(later);
        let (navigator, notices) = (Navigator::get(), Notices::get());
        let load_for_sheet = move || async move {
            if later.load().await.is_none() {
                navigator.close_sheet();
                notices.show(Notice::SheetUnavailable);
            }
        };
        Effect::new(move || {
            if navigator.sheet.get().is_some() {
                leptos::task::spawn_local(load_for_sheet());
            }
        });
        Effect::new(move || {
            if offline.get() == Offline::Ready {
                later.load_after(AFTER_START_MS);
            }
        });
    }

    pub fn load_after(self, milliseconds: u32) {
        leptos::task::spawn_local(async move {
            TimeoutFuture::new(milliseconds).await;
            self.load().await;
        });
    }

    /// What `part` makes, once that is loaded.
    pub fn view(self, part: impl Fn(Parts) -> AnyView + Send + 'static) -> impl IntoView {
        move || self.0.get().map(|parts| untrack(|| part(parts)))
    }

    pub fn get() -> Later {
        expect_context()
    }

    /// `None` when it could not be fetched. The next call tries again.
    pub async fn load(self) -> Option<Parts> {
        if self.0.get_untracked().is_none() {
            let loaded = parts().await.ok()?;
            self.0.maybe_update(|parts| parts.replace(loaded).is_none());
        }
        self.0.get_untracked()
    }
}

#[component]
pub fn LaterScreen(route: Route) -> impl IntoView {
    let (later, focuser, has_failed) = (Later::get(), Focuser::get(), RwSignal::new(false));
    leptos::task::spawn_local(async move {
        if later.load().await.is_none() {
            has_failed.try_set(true);
            focuser.go_to(Focus::Heading);
        }
    });
    let waiting = move || {
        view! {
            <Show when=move || has_failed.get() fallback=|| view! { <main class="screen" aria-busy="true" /> }>
                <Page title=t(Msg::ScreenUnavailableTitle)>
                    <div class="box">
                        <p class="lead" role="alert">
                            {t(Msg::ScreenUnavailable)}
                        </p>
                        <Button action="reload" label=t(Msg::CrashRestart) class="primary" on_press=history::reload />
                    </div>
                </Page>
            </Show>
        }
    };
    let loaded = move |parts: Parts| {
        focuser.go_to(Focus::Heading);
        untrack(|| (parts.screen)(route.clone()))
    };
    view! { <ShowLet some=later.0 fallback=waiting children=loaded /> }
}
