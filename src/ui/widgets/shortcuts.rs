use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use crate::ui::context::Device;

#[derive(Clone, Copy)]
pub(super) struct Shortcut {
    pub key: char,
    pub node: NodeRef<html::Button>,
    pub disabled: Signal<bool>,
    pub press: Callback<()>,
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

    pub(super) fn add(self, shortcut: Shortcut) {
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
