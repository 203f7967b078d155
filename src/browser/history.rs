//! Makes Back behave as in an app. Each history entry knows how deep it is, so going home unwinds them all.

use std::cell::Cell;

use leptos::prelude::window;

use super::dom::{Listener, call, get};
use crate::route::Route;

thread_local! {
    static DEPTH: Cell<i32> = const { Cell::new(0) };
    static GOING_HOME: Cell<bool> = const { Cell::new(false) };
}

fn location(part: &str) -> String {
    get(&get(&window(), "location"), part).as_string().unwrap_or_default()
}

fn write(method: &str, depth: i32, address: &str) {
    DEPTH.set(depth);
    call(&get(&window(), "history"), method, &[depth.into(), "".into(), address.into()]);
}

/// An entry that a link or the address bar has just made has no depth yet.
fn adopt(depth_if_new: i32) {
    let depth = get(&get(&window(), "history"), "state").as_f64().map_or(depth_if_new, |depth| depth as i32);
    write("replaceState", depth, &location("href"));
}

pub(crate) fn current() -> Route {
    Route::read(&location("hash"))
}

pub(crate) fn watch(on_change: fn()) {
    adopt(0);
    Listener::new(&window(), "popstate", move |_| {
        adopt(DEPTH.get() + 1);
        if GOING_HOME.take() {
            replace(&Route::Home);
        }
        on_change();
    })
    .forever();
}

pub(crate) fn push(route: &Route) {
    write("pushState", DEPTH.get() + 1, &route.to_string());
}

/// An entry at the same address, for Back to close a sheet with.
pub(crate) fn push_layer() {
    write("pushState", DEPTH.get() + 1, &location("href"));
}

pub(crate) fn replace(route: &Route) {
    write("replaceState", DEPTH.get(), &route.to_string());
}

/// Goes back by up to `steps` entries of this app. Returns false when there are none.
pub(crate) fn back(steps: i32) -> bool {
    // Browsers keep only the last 50 entries or so.
    let kept = get(&get(&window(), "history"), "length").as_f64().map_or(0, |length| length as i32 - 1);
    let steps = steps.min(DEPTH.get()).min(kept);
    steps > 0 && call(&get(&window(), "history"), "go", &[(-steps).into()]).is_some()
}

pub(crate) fn unwind() -> bool {
    GOING_HOME.set(back(i32::MAX));
    GOING_HOME.get()
}

pub(crate) fn link_to(route: &Route) -> String {
    format!("{}{}{route}", location("origin"), location("pathname"))
}

pub(crate) fn reload() {
    call(&get(&window(), "location"), "reload", &[]);
}
