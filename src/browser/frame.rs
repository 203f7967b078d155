//! Work that lets the picture go first.

use std::cell::RefCell;

use leptos::prelude::{request_animation_frame, window};
use serde::Serialize;
use wasm_bindgen::closure::Closure;

use super::{
    bindings::{has, request_idle_callback, to_js},
    timer,
};

const TO_SCREEN_MS: u32 = 16;
/// A busy page is never idle, and a window that is covered may paint nothing.
const LONGEST_WAIT_MS: u32 = 150;

thread_local! {
    /// A move leaves half a dozen jobs, which share one callback.
    static JOBS: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
    static HAS_IDLE_CALLBACKS: bool = has(&window(), "requestIdleCallback");
}

/// Call it before working out what to draw. A browser otherwise asks for a frame when the page first changes, and by
/// then the screen's next refresh may have gone by.
pub(crate) fn book_frame() {
    request_animation_frame(|| ());
}

/// Runs once the next frame has been painted.
pub(crate) fn after_paint(then: impl FnOnce() + 'static) {
    if JOBS.with_borrow(Vec::is_empty) {
        call_after_paint(|| JOBS.take().into_iter().for_each(|job| job()));
    }
    JOBS.with_borrow_mut(|jobs| jobs.push(Box::new(then)));
}

/// Safari has no idle callbacks, and may call `run` twice.
fn call_after_paint(run: fn()) {
    #[derive(Serialize)]
    struct Options {
        timeout: u32,
    }
    if HAS_IDLE_CALLBACKS.with(bool::clone) {
        request_idle_callback(&Closure::once_into_js(run), &to_js(&Options { timeout: LONGEST_WAIT_MS }));
    } else {
        request_animation_frame(move || timer::after(0, move || timer::after(TO_SCREEN_MS, run)));
        timer::after(LONGEST_WAIT_MS, run);
    }
}
