//! Everything stored on this device. Each game has its own keys, so a move's save does not depend on how many exist.

mod bin;
mod catalogue;
mod documents;
mod keys;
mod learning;
mod people;
mod receiving;
mod saving;
mod transfer;

use std::cmp::Reverse;

pub(crate) use self::{
    bin::{BIN_DAYS, Binned},
    catalogue::Catalogue,
    keys::Item,
    receiving::{Arrival, Backlog},
    saving::SaveOutcome,
    transfer::Imported,
};
use super::{
    Backend, Change, Damage, JournalStore, Record, SavedGame, Scoreline, Time,
    format::{DeskDocument, Document, GameDocument, json, turns_fingerprint},
    journal::Journal,
    record::sequel_id,
    shelf::Shelf,
};
use crate::rules::DealCode;

/// What a tab is given to keep things with.
pub(crate) struct Device {
    /// `None` when storage is blocked.
    pub backend: Option<Box<dyn Backend>>,
    pub journal: Box<dyn JournalStore>,
    /// What the journal's store held when the tab opened.
    pub journalled: Vec<Change>,
    /// Milliseconds since 1970.
    pub clock: Box<dyn Fn() -> u64>,
    /// Different for each tab.
    pub tab: DealCode,
}

/// Something stored that this release cannot open. It stays as it is until its owner deletes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub item: Item,
    pub text: String,
    pub damage: Damage,
}

/// Why a game is not there to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Unknown,
    Deleted,
    Damaged(SetAside),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    /// The most recently played first.
    pub games: Vec<SavedGame>,
    pub set_aside: Vec<SetAside>,
}

pub(crate) struct Library {
    shelf: Shelf,
    /// Whether a game has gone two ways since the player was last told.
    has_forked: bool,
    /// `None` until they are first needed.
    digests: Option<catalogue::Digests>,
    /// Made ahead of need, and dropped at any change or word from another tab.
    prepared: Option<Catalogue>,
}

impl Library {
    pub fn open(Device { backend, journal, journalled, clock, tab }: Device) -> Library {
        let shelf = Shelf::open(backend, Journal::new(journal, tab.to_string()), journalled, clock);
        let mut library = Library { shelf, has_forked: false, digests: None, prepared: None };
        library.change(Library::empty_old_from_bin);
        library
    }

    /// Every change goes through here: it starts from a settled shelf, and reaches the journal as one.
    fn change<T>(&mut self, change: impl FnOnce(&mut Library) -> T) -> T {
        self.prepared = None;
        self.settle();
        let result = change(self);
        self.shelf.flush();
        result
    }

    /// Takes in what another tab has written to the journal.
    pub fn hear(&mut self, changes: Vec<Change>) {
        self.prepared = None;
        self.shelf.hear(changes);
    }

    /// Saves whatever has been waiting for room.
    pub fn sync(&mut self) {
        self.change(|_| ());
    }

    /// Whether something is missing from localStorage, because that is blocked or full.
    pub fn has_unsaved(&self) -> bool {
        self.shelf.has_waiting()
    }

    /// Whether a game has gone two ways, and both were kept, since this was last asked.
    pub fn take_fork_news(&mut self) -> bool {
        std::mem::take(&mut self.has_forked)
    }

    fn now(&self) -> Time {
        self.shelf.milliseconds() / 1000
    }

    pub fn game(&self, id: &DealCode) -> Result<SavedGame, Absence> {
        let item = Item::game(id);
        match self.open_item(&item) {
            Some(opened) => opened.map_err(Absence::Damaged),
            None if self.shelf.get(&item.bin_key()).is_some() => Err(Absence::Deleted),
            None => Err(Absence::Unknown),
        }
    }

    fn open_item(&self, item: &Item) -> Option<Result<SavedGame, SetAside>> {
        let text = self.shelf.get(item.key())?;
        let desk = || item.desk_key().and_then(|key| self.shelf.get(&key)).into_iter().collect();
        Some(read_game(item, &text, desk).map_err(|damage| SetAside { item: item.clone(), text, damage }))
    }

    /// The games in progress, matches that wait for their next game, and those that may be but cannot be opened.
    pub fn in_progress(&self) -> Contents {
        let mut contents = self.gather(self.playing_ids().iter().map(Item::game));
        contents.games.retain(|saved| is_unfinished(&saved.record) && !self.has_moved_on(&saved.into()));
        contents
    }

    /// Whether the next game of its match has been dealt. Another device may have done so before this one saw the end.
    fn has_moved_on(&self, game: &Scoreline) -> bool {
        (game.is_over || game.post.is_some()) && self.shelf.get(Item::game(&sequel_id(&game.id)).key()).is_some()
    }

    pub fn everything(&self) -> Contents {
        self.gather(self.items())
    }

    /// Every game and every document that was set aside, without those in the bin.
    fn items(&self) -> impl Iterator<Item = Item> {
        self.shelf.keys().into_iter().filter_map(Item::from_key)
    }

    fn gather(&self, items: impl Iterator<Item = Item>) -> Contents {
        let mut contents = Contents::default();
        for opened in items.filter_map(|item| self.open_item(&item)) {
            match opened {
                Ok(saved) => contents.games.push(saved),
                Err(aside) => contents.set_aside.push(aside),
            }
        }
        contents.games.sort_by_cached_key(|saved| Reverse(saved.updated()));
        contents
    }

    fn listed_as_playing(&self) -> Option<Playing> {
        serde_json::from_str(&self.shelf.get(keys::PLAYING)?).ok()
    }

    fn playing_ids(&self) -> Playing {
        self.listed_as_playing().unwrap_or_else(|| unfinished(&self.everything()))
    }

    fn update_playing(&mut self, change: impl FnOnce(&mut Playing)) {
        let mut playing = self.playing_ids();
        change(&mut playing);
        if self.listed_as_playing().as_ref() != Some(&playing) {
            self.shelf.set(keys::PLAYING, json(&playing));
        }
    }
}

/// The ids of the games in progress, so that start-up reads no others. It has no version, being only a short cut:
/// when it cannot be read it is made again.
type Playing = std::collections::BTreeSet<DealCode>;

fn is_unfinished(record: &Record) -> bool {
    !record.is_over() || record.has_sequel()
}

fn list_if_playing(playing: &mut Playing, record: &Record) {
    record.series.iter().flat_map(|series| &series.earlier).for_each(|id| _ = playing.remove(id));
    if is_unfinished(record) {
        playing.insert(record.id.clone());
    } else {
        playing.remove(&record.id);
    }
}

fn unfinished(contents: &Contents) -> Playing {
    let games = contents.games.iter().map(|saved| &saved.record).filter(|record| is_unfinished(record));
    let damaged = contents.set_aside.iter().filter_map(|aside| aside.item.game_id());
    games.map(|record| record.id.clone()).chain(damaged).collect()
}

/// A stored game, with the last of `desks` that was made for this very turn.
fn read_game(item: &Item, text: &str, desks: impl FnOnce() -> Vec<String>) -> Result<SavedGame, Damage> {
    let saved = GameDocument::read(text)?.replay()?;
    if Item::game(&saved.record.id) != *item {
        return Err(Damage::NotASave);
    }
    if saved.record.is_over() {
        return Ok(saved);
    }
    let after = turns_fingerprint(&saved.record);
    let desks = desks();
    let mut read = desks.iter().rev().map(|text| DeskDocument::read(text).ok());
    Ok(match read.find(|document| document.as_ref().is_none_or(|document| document.after == after)) {
        Some(document) => SavedGame::with_desk(saved.record, document.map(|document| document.desk)),
        None => saved,
    })
}
