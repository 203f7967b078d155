//! The backs of the next player's cards, and the button that turns them over.

use std::cell::Cell;

use leptos::prelude::*;

use super::session::{Phase, Session};
use crate::{
    browser::{
        device,
        dom::{self, Listener},
    },
    table::Point,
    ui::{
        cards, names,
        widgets::{button, div, live, nothing},
    },
    words::say,
};

const DOUBLE_TAP_MS: u32 = 600;
/// How far apart the two taps of a double tap may land.
const DOUBLE_TAP_REACH: f32 = 20.0;

thread_local! {
    static LAST_TAP: Cell<(f64, Point)> = Cell::default();
}

/// Remembers each tap, on any screen: the tap that opens a game may be the first of two.
pub(in crate::ui) fn watch_taps() {
    Listener::new(&window(), "pointerup", |event| {
        let [x, y] = ["clientX", "clientY"].map(|name| dom::get(&event, name).as_f64().unwrap_or_default() as f32);
        LAST_TAP.set((device::milliseconds(), Point { x, y }));
    })
    .forever();
}

fn is_under_last_tap() -> bool {
    let (time, tap) = LAST_TAP.get();
    (0.0..f64::from(DOUBLE_TAP_MS)).contains(&(device::milliseconds() - time))
        && dom::find("[data-action=reveal]").is_some_and(|button| dom::is_near(&button, tap, DOUBLE_TAP_REACH))
}

pub(super) fn cover(session: Session) -> AnyView {
    let is_armed = RwSignal::new(true);
    Effect::new(move || {
        if session.phase.get() == Phase::HandOver {
            // If the button has appeared under a finger that has just tapped, it waits a moment.
            dom::before_paint(move || {
                if is_under_last_tap() {
                    is_armed.try_set(false);
                    dom::after(DOUBLE_TAP_MS, move || _ = is_armed.try_set(true));
                }
            });
        }
    });
    live(move || {
        let (Phase::HandOver, Some(player), Some(seat)) =
            (session.phase.get(), session.mover(), session.seat_in_focus())
        else {
            return nothing();
        };
        let backs = (0..session.open.read().hand_sizes[seat]).map(|_| cards::back()).collect();
        let reveal = button("reveal", say!(Reveal, names::player(&player))).primary().enabled(is_armed.get());
        div("cover", vec![div("fan", backs), reveal.on(move || session.reveal())])
    })
}
