//! The few elements that every screen is made of. They are plain functions over erased views, because each distinct
//! view type adds its own rendering code to the download.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;

use super::{app::app, icons};
use crate::{browser::dom, route::Route, words::say};

pub(super) fn nothing() -> AnyView {
    ().into_any()
}

pub(super) fn group(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

pub(super) fn when(condition: bool, view: impl FnOnce() -> AnyView) -> AnyView {
    if condition { view() } else { nothing() }
}

/// Draws again whenever a signal that it reads changes.
pub(super) fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn Fn() -> AnyView + Send>).into_any()
}

/// Makes new elements, where Leptos would reuse those of the last view along with their focus, scrolling and
/// animations.
pub(super) fn afresh(view: AnyView) -> AnyView {
    thread_local! {
        static COUNT: Cell<usize> = const { Cell::new(0) };
    }
    let view = std::sync::Mutex::new(Some(view));
    let take = move |_| view.lock().ok().and_then(|mut view| view.take()).unwrap_or_else(nothing);
    keyed(vec![COUNT.replace(COUNT.get() + 1)], Box::new(take))
}

/// A view for each key, made once. It keeps its elements for as long as its key stays, in whatever order.
pub(super) fn keyed(keys: Vec<usize>, view: Box<dyn Fn(usize) -> AnyView + Send>) -> AnyView {
    leptos::tachys::view::keyed::keyed(keys, |key| *key, move |_, key| (drop::<usize>, view(key))).into_any()
}

/// Leptos makes these anew on every redraw, so they must hold nothing that has focus or state.
pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    leptos::html::custom(tag).class(class).child(children).into_any()
}

pub(super) fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub(super) fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub(super) fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// Focus goes to the title when a screen opens.
pub(super) fn title(text: String) -> AnyView {
    view! { <h1 tabindex="-1">{text}</h1> }.into_any()
}

pub(super) fn heading(text: String) -> AnyView {
    view! { <h2 tabindex="-1">{text}</h2> }.into_any()
}

pub(super) struct Button {
    action: &'static str,
    label: String,
    class: &'static str,
    icon: Option<&'static str>,
    key: Option<&'static str>,
    enabled: bool,
    pressed: Option<bool>,
}

pub(super) fn button(action: &'static str, label: String) -> Button {
    Button { action, label, class: "button", icon: None, key: None, enabled: true, pressed: None }
}

impl Button {
    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    pub fn primary(self) -> Button {
        self.class("button primary")
    }

    pub fn icon(self, icon: &'static str) -> Button {
        Button { icon: Some(icon), ..self }
    }

    /// An icon, with its label underneath where there is room.
    pub fn tool(self, icon: &'static str) -> Button {
        self.class("button tool").icon(icon)
    }

    pub fn icon_only(self, icon: &'static str) -> Button {
        self.class("button bare").icon(icon)
    }

    /// The key that presses it while focus is on the table.
    pub fn key(self, key: &'static str) -> Button {
        Button { key: Some(key), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Button {
        Button { pressed: Some(pressed), ..self }
    }

    pub fn on(self, press: impl Fn() + 'static) -> AnyView {
        self.build(Rc::new(press))
    }

    pub fn to(self, route: Route) -> AnyView {
        self.on(move || app().go(&route))
    }

    fn build(self, press: Rc<dyn Fn()>) -> AnyView {
        let on_click = move |_| {
            press();
            dom::keep_focus();
        };
        view! {
            <button
                type="button"
                class=self.class
                data-action=self.action
                title=self.icon.map(|_| self.label.clone())
                aria-keyshortcuts=self.key
                aria-pressed=self.pressed.map(|pressed| if pressed { "true" } else { "false" })
                disabled=!self.enabled
                on:click=on_click
            >
                {self.icon.map_or_else(nothing, icons::icon)}
                {span("label", self.label.clone())}
            </button>
        }
        .into_any()
    }
}

pub(super) fn back_button() -> AnyView {
    button("back", say!(Back)).icon_only(icons::BACK).on(|| app().go_back())
}

/// A screen of text and controls, which may scroll.
pub(super) fn document_screen(name: String, content: Vec<AnyView>) -> AnyView {
    let class = || if app().settings.read().colour_cues { "screen cues" } else { "screen" };
    view! { <main class=class>{div("column", vec![div("top", vec![back_button(), title(name)]), group(content)])}</main> }
        .into_any()
}

pub(super) fn switch(label: String, checked: bool, change: impl Fn(bool) + 'static) -> AnyView {
    fn build(label: String, checked: bool, change: Rc<dyn Fn(bool)>) -> AnyView {
        let on_change =
            move |event: web_sys::Event| change(dom::get(&dom::get(&event, "target"), "checked").is_truthy());
        view! {
            <label class="field">
                {span("", label)} <input type="checkbox" role="switch" prop:checked=checked on:change=on_change />
            </label>
        }
        .into_any()
    }
    build(label, checked, Rc::new(change))
}

pub(super) struct Choice {
    pub name: &'static str,
    pub label: String,
    pub options: Vec<String>,
    pub chosen: usize,
}

impl Choice {
    pub fn on(self, change: impl Fn(usize) + 'static) -> AnyView {
        self.build(Rc::new(change))
    }

    fn build(self, change: Rc<dyn Fn(usize)>) -> AnyView {
        let option = |(index, text): (usize, String)| {
            view! { <option value=index.to_string() prop:selected={index == self.chosen}>{text}</option> }.into_any()
        };
        let options: Vec<AnyView> = self.options.into_iter().enumerate().map(option).collect();
        let on_change = move |event: web_sys::Event| change(dom::value(&event).parse().unwrap_or(0));
        view! {
            <label class="field">
                {span("", self.label.clone())}
                <select name=self.name aria-label=self.label on:change=on_change>{options}</select>
            </label>
        }
        .into_any()
    }
}

/// A table of figures, with headings along the top and down the left.
pub(super) fn figures(rows: Vec<Vec<String>>) -> AnyView {
    let row = |(row, cells): (usize, Vec<String>)| {
        let cell = |(column, text): (usize, String)| {
            element(if row == 0 || column == 0 { "th" } else { "td" }, "", vec![span("name", text)])
        };
        element("tr", "", cells.into_iter().enumerate().map(cell).collect())
    };
    element("table", "figures", rows.into_iter().enumerate().map(row).collect())
}
