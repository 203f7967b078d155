use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use super::{Glyph, Icon};
use crate::{
    session::Focus,
    ui::context::{Device, Focuser, Landmark, Navigator, t},
    words::Msg,
};

/// `class` picks a look from style/widgets.css: `primary`, `bare` (only the icon), `tool`, `large` and so on.
#[component]
pub fn Button(
    /// The page hook.
    action: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] class: Signal<&'static str>,
    #[prop(optional)] icon: Option<Icon>,
    /// The letter that presses it at the table.
    #[prop(optional)]
    key: Option<char>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    #[prop(optional, into)] busy: Option<Signal<bool>>,
    #[prop(optional)] landmark: Option<Landmark>,
    /// A line under the label.
    #[prop(optional, into)]
    note: Option<Signal<String>>,
    /// A picture in place of an icon.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let focuser = Focuser::get();
    let node = landmark.map_or_else(NodeRef::new, |landmark| focuser.landmarks.mark(landmark));
    let press = Callback::new(move |()| {
        on_press.run(());
        focuser.go_to(Focus::Stay);
    });
    if let (Some(key), Some(shortcuts)) = (key, use_context::<Shortcuts>()) {
        shortcuts.add(Shortcut { key, node, disabled, press });
    }

    view! {
        <button
            type="button"
            node_ref=node
            class=move || ["button", class.get()].join(" ")
            data-action=action
            title=icon.map(|_| label)
            aria-keyshortcuts=key
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-expanded=expanded.map(|expanded| move || expanded.get().to_string())
            aria-busy=busy.map(|busy| move || busy.get().then_some("true"))
            disabled=disabled
            on:click=move |_| press.run(())
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {children.map(|picture| picture())}
            <span class="label">{label}</span>
            {note.map(|note| view! { <span class="note-line">{note}</span> })}
        </button>
    }
}

#[component]
pub fn BackButton() -> impl IntoView {
    let navigator = Navigator::get();
    view! { <Button action="back" label=t(Msg::Back) class="bare" icon=Icon::Back on_press=move || navigator.go_back() /> }
}

#[derive(Clone, Copy)]
struct Shortcut {
    key: char,
    node: NodeRef<html::Button>,
    disabled: Signal<bool>,
    press: Callback<()>,
}

/// The commands of the buttons on screen, by their keys. So a key does exactly what its button does, and only then.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Shortcuts {
    /// Each with a number of its own.
    table: StoredValue<Vec<(u32, Shortcut)>>,
    device: Device,
}

impl Shortcuts {
    pub fn new() -> Shortcuts {
        Shortcuts { table: StoredValue::new(Vec::new()), device: Device::get() }
    }

    fn add(self, shortcut: Shortcut) {
        let number = self.table.read_value().last().map_or(0, |(last, _)| last + 1);
        self.table.write_value().push((number, shortcut));
        on_cleanup(move || self.table.update_value(|table| table.retain(|(other, _)| *other != number)));
    }

    /// Returns whether any button has this key.
    pub fn press(self, key: char, event: &KeyboardEvent) -> bool {
        let found = self.table.read_value().iter().map(|&(_, shortcut)| shortcut).find(|shortcut| shortcut.key == key);
        let Some(Shortcut { node, disabled, press, .. }) = found else { return false };
        let is_meant =
            |button: web_sys::HtmlButtonElement| self.device.presses.read_value().admit_key(event, button.into());
        if !disabled.get_untracked() && node.get_untracked().is_some_and(is_meant) {
            press.run(());
        }
        true
    }
}
