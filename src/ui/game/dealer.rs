//! Starts new games, each in place of the current screen.

use leptos::prelude::*;

use crate::{
    browser::{device, storage},
    route::Route,
    rules::DealCode,
    session::lineup::Lineup,
    store::{Player, Record, SavedGame, Terms},
    ui::context::{Navigator, Phrasebook, Store},
};

#[derive(Clone, Copy)]
pub(in crate::ui) struct Dealer {
    store: Store,
    navigator: Navigator,
    phrasebook: Phrasebook,
}

impl Dealer {
    pub fn new() -> Dealer {
        Dealer { store: Store::get(), navigator: Navigator::get(), phrasebook: Phrasebook::get() }
    }

    /// `code` names the shuffle, or a match's shuffles.
    pub fn deal(self, lineup: &Lineup, code: Option<DealCode>) {
        let code = code.unwrap_or_else(device::random_code);
        self.open(Record::deal(device::random_code(), self.terms(lineup, &code), &code, device::now()));
    }

    /// A friend's deal, for whoever last played alone here.
    pub fn answer(self, challenge: &Record) {
        let lineup = self.first_lineup();
        let friend = self.terms(&lineup, &challenge.id).players.into_iter().find(Player::is_person);
        if let Some(record) = friend.and_then(|friend| challenge.answered_by(friend, device::now())) {
            self.open(record);
        }
    }

    pub fn first_lineup(self) -> Lineup {
        Lineup::first_game(&self.store.settings.get_untracked(), &self.store.people.get_untracked())
    }

    fn terms(self, lineup: &Lineup, code: &DealCode) -> Terms {
        let spell = |name| self.phrasebook.with(|words| words.default_name(name));
        self.store.change_people(|people| lineup.terms(people, code, spell, device::random_code))
    }

    /// The next game of the match, or a rematch.
    pub fn deal_after(self, id: &DealCode) {
        let Ok(SavedGame { record, .. }) = self.store.with(|library| library.game(id)) else {
            return self.navigator.reopen();
        };
        let players = Lineup::rematch(&self.store.people.read_untracked().dress(&record.players));
        self.open(record.successor(players, device::random_code(), device::random_code(), device::now()));
    }

    fn open(self, record: Record) {
        let id = record.id.clone();
        self.store.with(|library| library.add(&SavedGame::new(record)));
        storage::ask_to_persist();
        self.navigator.go_instead(Route::Game(id));
    }
}
