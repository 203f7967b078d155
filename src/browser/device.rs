//! The clock, the language, chance, the screen and installing.

use std::cell::RefCell;

use js_sys::{Array, Date};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::dom::{self, Listener, call, get, navigator, object, settle};
use crate::{coach::calendar::Day, random::Random, rules::DealCode};

thread_local! {
    static WAKE_LOCK: RefCell<(bool, JsValue)> = RefCell::default();
    static INSTALL_PROMPT: RefCell<JsValue> = RefCell::default();
}

pub(crate) fn milliseconds() -> f64 {
    Date::now()
}

pub(crate) fn seconds() -> u64 {
    (Date::now() / 1000.0) as u64
}

/// The date on the device's own calendar.
pub(crate) fn today() -> Day {
    let now = Date::new_0();
    Day(((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32)
}

pub(crate) fn date_text(seconds: u64, language: &str) -> String {
    let style = object(&[("dateStyle", "medium".into()), ("timeStyle", "short".into())]);
    Date::new(&(seconds as f64 * 1000.0).into()).to_locale_string(language, &style).into()
}

pub(crate) fn random_code() -> DealCode {
    DealCode::random(&mut Random::new(getrandom::u64().unwrap_or_else(|_| Date::now().to_bits())))
}

pub(crate) fn languages() -> Vec<String> {
    let listed = Array::of1(&get(&navigator(), "language")).concat(&get(&navigator(), "languages").into());
    listed.iter().filter_map(|tag| tag.as_string()).collect()
}

pub(crate) fn is_visible() -> bool {
    get(&document(), "visibilityState") != "hidden" && !get(&document(), "hidden").is_truthy()
}

/// Browsers drop the lock when the page is hidden, so ask again on return.
pub(crate) fn stay_awake(wanted: bool) {
    let release = |lock: &JsValue| settle(call(lock, "release", &[]), drop);
    release(&WAKE_LOCK.replace((wanted, JsValue::UNDEFINED)).1);
    if wanted {
        settle(call(&get(&navigator(), "wakeLock"), "request", &["screen".into()]), move |lock| {
            let lock = lock.unwrap_or_default();
            release(
                &WAKE_LOCK.with_borrow_mut(|(wanted, held)| if *wanted { std::mem::replace(held, lock) } else { lock }),
            );
        });
    }
}

/// Reports whether the browser offers to install. The offer may have come before this program was loaded.
pub(crate) fn watch_install_offer(report: fn(bool)) {
    let keep = move |offer: JsValue| {
        report(offer.is_truthy());
        INSTALL_PROMPT.set(offer);
    };
    keep(get(&window(), "earlyInstallOffer"));
    Listener::new(&window(), "beforeinstallprompt", move |offer| keep(offer.into())).forever();
    Listener::new(&window(), "appinstalled", move |_| keep(JsValue::UNDEFINED)).forever();
}

pub(crate) fn install() {
    settle(call(&INSTALL_PROMPT.take(), "prompt", &[]), drop);
}

/// iOS has no install offer; people use the Share menu. An iPad calls itself a Mac, but has a touch screen.
pub(crate) fn installs_by_hand() -> bool {
    let agent = get(&navigator(), "userAgent").as_string().unwrap_or_default();
    let touch = get(&navigator(), "maxTouchPoints").as_f64() > Some(1.0);
    let is_ios = agent.contains("iPhone") || agent.contains("iPad") || agent.contains("Macintosh") && touch;
    is_ios && !get(&navigator(), "standalone").is_truthy() && !dom::media_matches("(display-mode: standalone)")
}

pub(crate) fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    settle(call(&get(&navigator(), "clipboard"), "writeText", &[text.into()]), |done| then(done.is_some()));
}
