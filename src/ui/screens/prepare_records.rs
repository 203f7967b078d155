//! Work that home does in spare moments, so that Records and Saved games open at once.

use leptos::prelude::*;

use crate::{
    browser::{dates, device, timer},
    ui::context::{Phrasebook, Store},
};

/// Few enough that a tap is not kept waiting.
const GAMES_A_SLICE: usize = 40;
const BETWEEN_SLICES_MS: u32 = 30;

/// Draws nothing. While it is in the page, games that Records has not seen are replayed, a few at a time.
#[component]
pub fn PrepareRecords() -> impl IntoView {
    let (store, again) = (Store::get(), ArcTrigger::new());
    // The first date that a browser spells is slow.
    timer::after(BETWEEN_SLICES_MS, {
        let language = Phrasebook::get().with(|words| words.language);
        move || _ = dates::date_text(device::now(), language)
    });
    Effect::new(move || {
        again.track();
        if !store.watch(|library| library.prepare_catalogue(GAMES_A_SLICE)) {
            let again = again.clone();
            timer::after(BETWEEN_SLICES_MS, move || again.notify());
        }
    });
}
