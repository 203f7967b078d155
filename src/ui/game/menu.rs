//! The game's menu, where a seat can also be handed to the computer.

use leptos::prelude::*;

use super::session::Session;
use crate::{
    bot::Level,
    store::Player,
    ui::{
        app::app,
        icons, names,
        screens::setup::personal_options,
        sheet::Sheet,
        transfer,
        widgets::{Choice, button, div, group, heading, live, when},
    },
    words::{Msg, say},
};

pub(super) fn sheet(session: Session) -> AnyView {
    Sheet::Menu.view(Msg::Menu, move || {
        let links = vec![
            button("home", say!(Home)).icon(icons::HOME).on(|| app().go_home()),
            button("settings", say!(Settings)).icon(icons::SETTINGS).on(|| Sheet::Settings.open()),
            button("rules", say!(HowToPlay)).icon(icons::BOOK).on(|| Sheet::Rules.open()),
            button("keys", say!(Keyboard)).icon(icons::KEYS).on(|| Sheet::Keys.open()),
            button("export", say!(ExportGame))
                .icon(icons::DOWNLOAD)
                .on(move || transfer::export_game(&session.saved.read_value())),
        ];
        let seats = live(move || {
            let players = session.players.get();
            let people = players.iter().enumerate().filter(|(_, player)| player.is_person());
            when(!session.saved.read_value().is_over(), || {
                group(people.map(|(seat, player)| seat_options(session, seat, player, players.len())).collect())
            })
        });
        vec![div("tiles", links), seats]
    })
}

fn seat_options(session: Session, seat: usize, player: &Player, players: usize) -> AnyView {
    let chosen = player.computer.map_or(0, |level| level as usize + 1);
    let kind = Choice { name: "kind", label: say!(PlayedBy), options: names::seat_kinds(), chosen }.on(move |chosen| {
        session.change(&|saved| saved.set_computer(seat, chosen.checked_sub(1).map(|level| Level::ALL[level])));
        session.enter();
    });
    let options = personal_options(player, seat, players, move |change| {
        session.change(&|saved| change(&mut saved.players[seat]));
        session.face_the_player();
    });
    view! { <div class="box" role="group" aria-label=player.name.clone()>{vec![heading(player.name.clone()), kind, options]}</div> }
        .into_any()
}
