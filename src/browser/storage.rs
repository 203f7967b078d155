//! The library of saves, on localStorage.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

use super::dom::{Listener, call, get, navigator, settle};
use crate::store::{Backend, KEY_PREFIX, Library};

struct Local(web_sys::Storage);

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.set_item(key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        let _ = self.0.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        js_sys::Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }
}

fn open() -> Library {
    // gloo-storage throws where storage is blocked, so look first.
    let allowed = get(&window(), "localStorage").is_truthy();
    Library::new(allowed.then(|| Box::new(Local(LocalStorage::raw())) as _))
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(open());
}

pub(crate) fn with<T>(action: impl FnOnce(&mut Library) -> T) -> T {
    LIBRARY.with_borrow_mut(action)
}

/// Works even when a panic has interrupted a use of the library.
pub(super) fn emergency_export() -> String {
    LIBRARY
        .with(|library| library.try_borrow_mut().map_or_else(|_| open().export(), |mut library| library.export()))
        .write()
}

pub(crate) fn watch_other_tabs(on_change: fn()) {
    Listener::new(&window(), "storage", move |event| {
        if get(&event, "key").as_string().is_none_or(|key| key.starts_with(KEY_PREFIX)) {
            on_change();
        }
    })
    .forever();
}

/// Asks the browser not to clear the saves when it wants space.
pub(crate) fn ask_to_persist() {
    settle(call(&get(&navigator(), "storage"), "persist", &[]), drop);
}
