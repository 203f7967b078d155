//! Messages that belong to no one screen.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::app,
    icons, transfer,
    widgets::{button, div, live, nothing, span, when},
};
use crate::{
    browser::{
        dom,
        offline::{self, Offline},
    },
    words::say,
};

const TOAST_MS: u32 = 6000;

#[derive(Clone)]
pub(super) struct Toast {
    text: String,
    undo: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Good news, which goes away by itself.
pub(super) fn mention(text: String) {
    report(text.clone());
    dom::after(TOAST_MS, move || app().toast.maybe_update(|toast| toast.take_if(|toast| toast.text == text).is_some()));
}

/// Stays until it is closed.
pub(super) fn report(text: String) {
    app().toast.set(Some(Toast { text, undo: None }));
}

pub(super) fn offer_undo(text: String, undo: impl Fn() + Send + Sync + 'static) {
    app().toast.set(Some(Toast { text, undo: Some(Arc::new(undo)) }));
}

pub(super) fn toast() -> AnyView {
    let dismiss = || app().toast.set(None);
    let content = live(move || {
        let Some(Toast { text, undo }) = app().toast.get() else { return nothing() };
        let undo = undo.map_or_else(nothing, |undo| {
            button("restore", say!(Undo)).primary().on(move || {
                dismiss();
                undo();
            })
        });
        div("toast", vec![span("", text), undo, button("dismiss", say!(Close)).icon_only(icons::CLOSE).on(dismiss)])
    });
    let announcement = live(|| span("unseen", app().announcement.get()));
    view! { <div role="status">{content}</div> <div role="status">{announcement}</div> }.into_any()
}

pub(super) fn banner() -> AnyView {
    let postponed = RwSignal::new(false);
    let content = live(move || {
        // Updating reloads the page, which would lose a game that is only in memory.
        if app().unsaved.get() {
            return div(
                "banner",
                vec![span("", say!(NotSaved)), button("export", say!(Export)).on(transfer::export_all)],
            );
        }
        when(app().offline.get() == Offline::UpdateReady && !postponed.get(), || {
            let later = button("later", say!(Later)).on(move || postponed.set(true));
            div("banner", vec![span("", say!(UpdateReady)), button("update", say!(Update)).on(offline::update), later])
        })
    });
    view! { <div role="status">{content}</div> }.into_any()
}
