//! Carries out a session's effects, and tells it what the device does.

use gloo_events::EventListener;
use leptos::prelude::*;

use crate::{
    browser::{awake::StayAwake, device},
    route::Route,
    session::{
        board::BoardView,
        game::{Effect as GameEffect, Event, Preferences, Session, View},
    },
    store::{Person, Player, SavedGame},
    ui::{
        apart::Inbox,
        context::{Device, Navigator, Store},
        table::{Port, drive},
    },
};

/// Runs a game for as long as the current screen is open.
pub(super) fn run(saved: SavedGame) -> (Signal<View>, Signal<BoardView>, Port<Event>) {
    let (store, navigator) = (Store::get(), Navigator::get());
    let preferences = Memo::new(move |_| Preferences::from(&*store.settings.read()));
    let backlog = Inbox::get().take_backlog(&saved.record.id);
    let session = Session::new(
        saved,
        &store.settings.get_untracked(),
        store.people.get_untracked(),
        Device::get().is_visible.get_untracked(),
    );
    let (game, board, port) = drive(session.with_backlog(backlog), move |effect, port, host| match effect {
        GameEffect::Board(effect) => host.carry_out(effect, port, Event::Board),
        GameEffect::Save { before, saved } => {
            let is_only_desk = *before == saved.record;
            let save = move || port.send(Event::Saved(store.with(|library| library.save(&before, &saved))));
            // One that is put off must not be overtaken, or it would look like another tab's.
            port.catch_up();
            if is_only_desk { port.postpone(save) } else { save() }
        }
        GameEffect::Follow(saved) => port.send(Event::Followed(store.with(|library| library.follow(&saved)))),
        GameEffect::ChooseTurn(ticket, job) => {
            host.device.think(job, move |turn| port.send(Event::ComputerChose(ticket, turn)))
        }
        GameEffect::ChooseQuickly(ticket, job) => {
            host.later.once_loaded(move |parts| port.send(Event::ChoseQuickly(ticket, (parts.choose_quickly)(&job))));
        }
        GameEffect::Wait(ticket, milliseconds) => port.send_after(milliseconds, Event::Woke(ticket)),
        GameEffect::Tick(ticket, milliseconds) => port.send_after(milliseconds, Event::Ticked(ticket)),
        GameEffect::Referee(ticket, job) => host.device.think(job.clone(), move |advice| match advice {
            Ok(advice) => port.send(Event::Refereed(ticket, advice)),
            Err(_) => {
                host.later.once_loaded(move |parts| port.send(Event::Refereed(ticket, (parts.advise_quickly)(&job))))
            }
        }),
        GameEffect::RememberSort(player, sort) => remember(store, &player, &|person| person.sort = sort),
        GameEffect::RememberOption(player, option) => remember(store, &player, &|person| option.remember(person)),
        GameEffect::Renamed(id) => navigator.set_address(Route::Game(id)),
        GameEffect::Close => navigator.reopen(),
    });
    port.send(Event::Opened);

    Effect::watch(move || store.changed.track(), move |(), _, _| port.send(Event::StorageChanged), false);
    Effect::watch(move || preferences.get(), move |&now, _, _| port.send(Event::PreferencesChanged(now)), false);
    StoredValue::new_local([
        EventListener::new(&window(), "blur", move |_| port.send(Event::Blurred)),
        EventListener::new(&window(), "pagehide", move |_| port.send(Event::Blurred)),
        device::watch_visibility(move |is_visible| port.send(if is_visible { Event::Shown } else { Event::Hidden })),
    ]);
    // Another device's turn may take days.
    let is_in_play = Memo::new(move |_| game.with(|game| game.is_in_progress && game.dispatch.is_none()));
    Effect::new(move |_| is_in_play.get().then(StayAwake::new));
    (game, board, port)
}

fn remember(store: Store, player: &Player, change: &dyn Fn(&mut Person)) {
    store.change_people(|people| people.edit_player(player, device::now(), change));
}
