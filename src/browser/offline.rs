//! Registers the service worker and follows its updates.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsValue;

use super::{
    device,
    dom::{Listener, call, get, navigator, object, settle},
    history,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offline {
    Preparing,
    Ready,
    /// A newer version is stored and waits to be started.
    UpdateReady,
    NeedsHttps,
    Failed,
}

thread_local! {
    static REGISTRATION: RefCell<JsValue> = RefCell::default();
}

fn workers() -> JsValue {
    get(&navigator(), "serviceWorker")
}

fn registered(state: &str) -> JsValue {
    REGISTRATION.with_borrow(|registration| get(registration, state))
}

fn status() -> Offline {
    match ["active", "waiting", "installing"].map(|state| registered(state).is_truthy()) {
        [true, true, _] => Offline::UpdateReady,
        [true, ..] if get(&registered("active"), "state") == "activated" => Offline::Ready,
        [false, false, false] => Offline::Failed,
        _ => Offline::Preparing,
    }
}

pub(crate) fn start(report: fn(Offline)) {
    if !get(&leptos::prelude::window(), "isSecureContext").is_truthy() {
        return report(Offline::NeedsHttps);
    }
    let options = object(&[("updateViaCache", "none".into())]);
    settle(call(&workers(), "register", &["sw.js".into(), options]), move |registration| {
        let Some(registration) = registration.filter(JsValue::is_truthy) else { return report(Offline::Failed) };
        let follow = move || {
            for worker in ["installing", "waiting", "active"].map(registered).iter().filter(|worker| worker.is_truthy())
            {
                // The registration's own fields change just after the worker's state.
                Listener::new(worker, "statechange", move |_| super::dom::after(50, move || report(status())))
                    .forever();
            }
            report(status());
        };
        Listener::new(&registration, "updatefound", move |_| follow()).forever();
        REGISTRATION.set(registration);
        follow();
        // An installed app may stay open for weeks.
        Listener::new(&document(), "visibilitychange", |_| {
            if device::is_visible() && get(&navigator(), "onLine").is_truthy() {
                settle(REGISTRATION.with_borrow(|registration| call(registration, "update", &[])), drop);
            }
        })
        .forever();
    });
}

/// Starts the waiting version. Only the tab that asked reloads.
pub(crate) fn update() {
    let waiting = registered("waiting");
    if !waiting.is_truthy() {
        return history::reload();
    }
    let reload_when_active = |event: web_sys::Event| {
        if get(&get(&event, "target"), "state") == "activated" {
            history::reload();
        }
    };
    Listener::new(&waiting, "statechange", reload_when_active).forever();
    call(&waiting, "postMessage", &["activate".into()]);
}
