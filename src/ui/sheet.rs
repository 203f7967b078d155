//! Panels that open over a screen. Back, Escape and a tap outside close them.

use leptos::prelude::*;

use super::{
    app::app,
    icons,
    widgets::{afresh, button, div, heading, live, when},
};
use crate::{
    browser::{dom, history},
    words::{Msg, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sheet {
    Settings,
    Keys,
    Rules,
    Install,
    /// The two that each screen fills for itself.
    Menu,
    Details,
}

impl Sheet {
    pub fn open(self) {
        if app().sheet.get_untracked().is_none() {
            history::push_layer();
        }
        app().sheet.set(Some(self));
    }

    pub fn close() {
        if app().sheet.get_untracked().is_some() {
            app().sheet.set(None);
            // Closing the dialog itself returns focus to the button that opened it.
            dom::find("dialog").and_then(|dialog| dom::call(&dialog, "close", &[]));
            history::back(1);
        }
    }

    pub fn view(self, title: Msg, content: impl Fn() -> Vec<AnyView> + Send + 'static) -> AnyView {
        live(move || when(app().sheet.get() == Some(self), || dialog(title, untrack(&content))))
    }
}

fn dialog(title: Msg, content: Vec<AnyView>) -> AnyView {
    dom::once_drawn(|| drop(dom::find("dialog:not([open])").and_then(|dialog| dom::call(&dialog, "showModal", &[]))));
    let on_click = |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            Sheet::close();
        }
    };
    let close = button("close", say!(Close)).icon_only(icons::CLOSE).on(Sheet::close);
    let class = || if app().settings.read().colour_cues { "cues" } else { "" };
    afresh(
        view! {
            <dialog class=class aria-label=title.text() on:click=on_click on:cancel=|_: web_sys::Event| Sheet::close()>
                {div("top", vec![heading(title.text().to_owned()), close])}
                <div class="content" tabindex="0">{content}</div>
            </dialog>
        }
        .into_any(),
    )
}
