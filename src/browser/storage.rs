//! The library of saves, on localStorage.

use futures::channel::mpsc::UnboundedReceiver;
use gloo_events::EventListener;
use leptos::prelude::window;

use super::{
    bindings::{has, ignore},
    device,
    journal::{self, IndexedJournal, Opened},
};
use crate::store::{Backend, Change, Device, KEY_PREFIX, Library};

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
        // One long string crosses into WebAssembly much faster than a thousand short ones.
        String::from(js_sys::Object::keys(&self.0).join("\0")).split_terminator('\0').map(str::to_owned).collect()
    }
}

fn library(journal: IndexedJournal, journalled: Vec<Change>) -> Library {
    let backend = window().local_storage().ok().flatten().map(|storage| Box::new(Local(storage)) as Box<dyn Backend>);
    let clock = Box::new(device::milliseconds);
    Library::open(Device { backend, journal: Box::new(journal), journalled, clock, tab: device::random_code() })
}

/// What other tabs write to the journal.
pub(crate) type News = UnboundedReceiver<Vec<Change>>;

pub(crate) async fn open() -> (Library, News) {
    let Opened { journal, contents, news } = journal::open().await;
    (library(journal, contents), news)
}

/// For when there is no time to wait for the journal.
pub(crate) fn open_without_journal() -> Library {
    library(IndexedJournal::absent(), Vec::new())
}

/// Any key counts: another app on the origin may have made room.
pub(crate) fn watch_other_tabs(on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| on_change())
}

/// Asks the browser not to clear the saves when it wants space.
pub(crate) fn ask_to_persist() {
    let navigator = window().navigator();
    if has(&navigator, "storage") {
        ignore(navigator.storage().persist());
    }
}

/// From sessionStorage, which is for what is not worth a word when it is lost.
pub(crate) fn read_for_tab<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    let text = window().session_storage().ok()??.get_item(&format!("{KEY_PREFIX}{key}")).ok()??;
    serde_json::from_str(&text).ok()
}

pub(crate) fn write_for_tab(key: &str, value: &impl serde::Serialize) {
    if let (Ok(Some(storage)), Ok(text)) = (window().session_storage(), serde_json::to_string(value)) {
        _ = storage.set_item(&format!("{KEY_PREFIX}{key}"), &text);
    }
}
