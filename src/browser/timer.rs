//! Timers that nobody cancels.

use gloo_timers::future::TimeoutFuture;

/// Unlike a forgotten `Timeout`, this frees its memory once it has run.
pub(crate) fn after(milliseconds: u32, then: impl FnOnce() + 'static) {
    let timeout = TimeoutFuture::new(milliseconds);
    wasm_bindgen_futures::spawn_local(async move {
        timeout.await;
        then();
    });
}
