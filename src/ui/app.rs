//! What all screens share.

use std::cell::OnceCell;

use leptos::prelude::*;

use super::{notices::Toast, sheet::Sheet};
use crate::{
    browser::{
        device,
        dom::{self, Listener},
        history,
        offline::{self, Offline},
        sound::{self, Cue},
        storage,
    },
    route::Route,
    store::{Library, Settings, Theme},
};

const LIGHT_DEVICE: &str = "(prefers-color-scheme: light)";

#[derive(Clone, Copy)]
pub(super) struct App {
    pub route: RwSignal<Route>,
    /// Where the address bar points. A screen may move it, as the review does, without being built again.
    address: StoredValue<Route>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub settings: RwSignal<Settings>,
    /// Fires when saves change behind the current screen: in another tab, or by an import.
    pub library_changed: Trigger,
    pub unsaved: RwSignal<bool>,
    pub visible: RwSignal<bool>,
    pub offline: RwSignal<Offline>,
    pub can_install: RwSignal<bool>,
    pub toast: RwSignal<Option<Toast>>,
    /// For screen readers only.
    pub announcement: RwSignal<String>,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

pub(super) fn app() -> App {
    APP.with(|app| *app.get().expect("the app has started"))
}

/// Sets a signal, waking its readers only if that changes it.
pub(super) fn assign<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|current| std::mem::replace(current, value) != *current);
}

impl App {
    pub fn start() {
        let started = APP.with(|app| {
            *app.get_or_init(|| App {
                route: RwSignal::new(history::current()),
                address: StoredValue::new(history::current()),
                sheet: RwSignal::new(None),
                settings: RwSignal::new(storage::with(|library| library.settings())),
                library_changed: Trigger::new(),
                unsaved: RwSignal::new(false),
                visible: RwSignal::new(device::is_visible()),
                offline: RwSignal::new(Offline::Preparing),
                can_install: RwSignal::new(false),
                toast: RwSignal::new(None),
                announcement: RwSignal::default(),
            })
        });
        started.show_theme();
        if let Some(query) = dom::call(&window(), "matchMedia", &[LIGHT_DEVICE.into()]) {
            Listener::new(&query, "change", |_| app().show_theme()).forever();
        }
        Listener::new(&window(), "keydown", |_| dom::set_on_root("data-keyboard", "")).forever();
        history::watch(|| app().arrive());
        storage::watch_other_tabs(|| {
            assign(app().settings, app().library(|library| library.settings()));
            app().show_theme();
            app().library_changed.notify();
        });
        device::watch_install_offer(|offered| app().can_install.set(offered));
        offline::start(|status| assign(app().offline, status));
        Listener::new(&document(), "visibilitychange", |_| assign(app().visible, device::is_visible())).forever();
        Listener::new(&window(), "beforeunload", |event| {
            if app().unsaved.get_untracked() {
                event.prevent_default();
            }
        })
        .forever();
    }

    pub fn library<T>(self, action: impl FnOnce(&mut Library) -> T) -> T {
        let (result, unsaved) = storage::with(|library| (action(library), library.has_unsaved()));
        assign(self.unsaved, unsaved);
        result
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        self.settings.update(change);
        self.library(|library| library.put_settings(&self.settings.read_untracked()));
        self.show_theme();
    }

    fn show_theme(self) {
        let theme = match self.settings.read_untracked().theme {
            Theme::Light => "light",
            Theme::Device if dom::media_matches(LIGHT_DEVICE) => "light",
            _ => "dark",
        };
        dom::set_on_root("data-theme", theme);
    }

    fn arrive(self) {
        let route = history::current();
        assign(self.sheet, None);
        if *self.address.read_value() != route {
            self.address.set_value(route.clone());
            self.route.set(route);
        }
        dom::keep_focus();
    }

    pub fn go(self, route: &Route) {
        history::push(route);
        self.arrive();
    }

    /// Goes on without leaving this screen behind for Back.
    pub fn go_instead(self, route: &Route) {
        history::replace(route);
        self.arrive();
    }

    pub fn set_address(self, route: Route) {
        history::replace(&route);
        self.address.set_value(route);
    }

    pub fn go_back(self) {
        if !history::back(1) {
            self.go_instead(&Route::Home);
        }
    }

    pub fn go_home(self) {
        if !history::unwind() {
            self.go_instead(&Route::Home);
        }
    }

    pub fn cue(self, cue: Cue) {
        let settings = self.settings.read_untracked();
        if settings.sound {
            sound::play(cue);
        }
        if settings.vibration {
            sound::vibrate(cue);
        }
    }
}
