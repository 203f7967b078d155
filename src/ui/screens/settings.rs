use leptos::prelude::*;

use super::rules;
use crate::{
    store::{Settings, Speed, Theme},
    ui::{
        app::app,
        cards, icons,
        sheet::Sheet,
        widgets::{Choice, button, figures, group, live, switch},
    },
    words::{self, Msg, say},
};

/// The sheets that any screen can open.
pub(in crate::ui) fn sheets() -> AnyView {
    let keys = || {
        Msg::KeyList.entries().map(|entry| entry.splitn(2, '→').map(|cell| cell.trim().to_owned()).collect()).collect()
    };
    group(vec![
        Sheet::Settings.view(Msg::Settings, || vec![live(all_options)]),
        Sheet::Keys.view(Msg::Keyboard, move || vec![figures(keys())]),
        Sheet::Rules.view(Msg::HowToPlay, rules::content),
    ])
}

fn setting(label: String, is_on: bool, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    switch(label, is_on, move |on| app().change_settings(&|settings| *field(settings) = on))
}

/// The options that set-up offers too.
pub(super) fn table_options() -> AnyView {
    let now = app().settings.read();
    group(vec![
        setting(say!(ColourCues), now.colour_cues, |settings| &mut settings.colour_cues),
        cards::sampler(),
        setting(say!(FacePlayers), now.face_players, |settings| &mut settings.face_players),
    ])
}

fn all_options() -> AnyView {
    let now = app().settings.get();
    let entries = |list: Msg| list.entries().map(str::to_owned).collect();
    let (codes, options): (Vec<&str>, Vec<String>) = [("", Msg::LanguageOfDevice.text())]
        .into_iter()
        .chain(words::languages())
        .map(|(code, name)| (code, name.to_owned()))
        .unzip();
    let chosen = codes.iter().position(|&code| code == now.language).unwrap_or(0);
    group(vec![
        Choice { name: "language", label: say!(Language), options, chosen }
            .on(move |index| app().change_settings(&|settings| codes[index].clone_into(&mut settings.language))),
        Choice { name: "theme", label: say!(Theme), options: entries(Msg::Themes), chosen: now.theme as usize }.on(
            |index| {
                app().change_settings(&|settings| settings.theme = [Theme::Device, Theme::Dark, Theme::Light][index])
            },
        ),
        Choice { name: "speed", label: say!(Speed), options: entries(Msg::Speeds), chosen: now.speed as usize }.on(
            |index| {
                app().change_settings(&|settings| settings.speed = [Speed::Slow, Speed::Normal, Speed::Fast][index])
            },
        ),
        table_options(),
        setting(say!(Sound), now.sound, |settings| &mut settings.sound),
        setting(say!(Vibration), now.vibration, |settings| &mut settings.vibration),
        button("keys", say!(Keyboard)).icon(icons::KEYS).on(|| Sheet::Keys.open()),
    ])
}
