//! Who is playing.

use leptos::prelude::*;

use super::settings;
use crate::{
    bot::Level,
    browser::dom,
    rules::{DealCode, PLAYER_COUNTS},
    store::{MAX_NAME_LENGTH, Player},
    table::Side,
    ui::{
        app::app,
        game, icons, names,
        widgets::{Choice, button, div, document_screen, group, live, paragraph, switch, when},
    },
    words::{Msg, say},
};

fn remembered() -> Vec<Player> {
    let mut players = app().settings.read_untracked().players.clone();
    players.resize(players.len().clamp(*PLAYER_COUNTS.start(), *PLAYER_COUNTS.end()), Player::default());
    players
}

/// The first person of the last game, against `level` or else the level last played.
pub(in crate::ui) fn against_computer(level: Option<Level>) -> Vec<Player> {
    let last = remembered();
    let level = level.or(last.iter().find_map(|player| player.computer)).unwrap_or(Level::Beginner);
    let person = last.into_iter().find(|player| player.computer.is_none()).unwrap_or_default();
    vec![person, Player { computer: Some(level), ..Player::default() }]
}

fn default_name(players: &[Player], seat: usize) -> String {
    match players[seat].computer {
        None => say!(PlayerNumber, seat + 1),
        Some(level) if players.iter().filter(|other| other.computer == Some(level)).count() == 1 => names::level(level),
        Some(level) => format!("{} {}", names::level(level), seat + 1),
    }
}

/// Gives a name to everyone who has not typed one.
pub(in crate::ui) fn named(mut players: Vec<Player>) -> Vec<Player> {
    for seat in 0..players.len() {
        let typed: String = players[seat].name.trim().chars().take(MAX_NAME_LENGTH).collect();
        players[seat].name = if typed.is_empty() { default_name(&players, seat) } else { typed };
    }
    players
}

pub(in crate::ui) fn screen(code: Option<DealCode>, is_solo: bool) -> AnyView {
    let players = RwSignal::new(if is_solo { against_computer(None) } else { remembered() });
    let rows = live(move || {
        let all = players.get();
        let add = move || players.update(|players| players.push(Player::default()));
        let add =
            when(all.len() < *PLAYER_COUNTS.end(), || button("add-player", say!(AddPlayer)).icon(icons::PLUS).on(add));
        group(vec![group((0..all.len()).map(|seat| row(players, &all, seat)).collect()), add])
    });
    let deal = when(code.is_some(), || {
        paragraph("muted", code.as_ref().map(|code| say!(DealNamed, code)).unwrap_or_default())
    });
    let start = button("start", say!(Deal)).class("button primary large").on(move || {
        app().change_settings(&|settings| {
            (settings.players, settings.tutorial_offered) = (players.get_untracked(), true)
        });
        game::start(named(players.get_untracked()), code.clone());
    });
    document_screen(
        say!(NewGame),
        vec![div("scroller", vec![deal, rows, div("box", vec![live(settings::table_options)])]), start],
    )
}

fn row(players: RwSignal<Vec<Player>>, all: &[Player], seat: usize) -> AnyView {
    let (player, label) = (&all[seat], say!(PlayerNumber, seat + 1));
    let edit = move |change: &dyn Fn(&mut Player)| players.update(|players| change(&mut players[seat]));
    let name = view! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            maxlength=MAX_NAME_LENGTH.to_string()
            aria-label=say!(NameOf, label)
            placeholder=default_name(all, seat)
            prop:value=player.name.clone()
            on:input=move |event| edit(&|player| player.name = dom::value(&event))
        />
    };
    let chosen = player.computer.map_or(0, |level| level as usize + 1);
    let kind = Choice { name: "kind", label: say!(PlayedBy), options: names::seat_kinds(), chosen }
        .on(move |chosen| edit(&|player| player.computer = chosen.checked_sub(1).map(|level| Level::ALL[level])));
    let remove = button("remove-player", say!(RemovePlayer, label))
        .icon_only(icons::CLOSE)
        .enabled(all.len() > *PLAYER_COUNTS.start());
    let remove = remove.on(move || players.update(|players| drop(players.remove(seat))));
    let more = match player.computer {
        Some(level) => paragraph("muted", Msg::LevelNotes.entry(level as usize).to_owned()),
        None => {
            let options = Msg::AgeRanks.entries().take(all.len() + 1).map(str::to_owned).collect();
            let age = Choice { name: "age", label: say!(AgeOrder), options, chosen: player.age_rank.unwrap_or(0) }
                .on(move |rank| edit(&|player| player.age_rank = (rank > 0).then_some(rank)));
            let summary = view! { <summary>{say!(MoreOptions)}</summary> }.into_any();
            let parts = vec![summary, age, personal_options(player, seat, all.len(), edit)];
            view! { <details>{parts}</details> }.into_any()
        }
    };
    let parts = vec![div("player", vec![game::seat_badge(seat, player), name.into_any(), kind, remove]), more];
    view! { <div class="box" role="group" aria-label=label.clone()>{parts}</div> }.into_any()
}

/// What each person can have their own way, before a game and during it.
pub(in crate::ui) fn personal_options(
    player: &Player,
    seat: usize,
    players: usize,
    edit: impl Fn(&dyn Fn(&mut Player)) + Copy + 'static,
) -> AnyView {
    let chosen = player.side.unwrap_or(Side::usual(seat, players)) as usize;
    let side = Choice {
        name: "side",
        label: say!(SitsAt),
        options: Msg::Sides.entries().map(str::to_owned).collect(),
        chosen,
    };
    group(vec![
        switch(say!(CuesForPlayer), player.colour_cues, move |on| edit(&|player| player.colour_cues = on)),
        switch(say!(BasicHints), player.basic_hints, move |on| edit(&|player| player.basic_hints = on)),
        when(app().settings.read().face_players, || {
            side.on(move |side| edit(&|player| player.side = Some(Side::ALL[side])))
        }),
    ])
}
