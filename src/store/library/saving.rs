//! Saving a game that other tabs may be saving too. No turn is ever overwritten: where two lines of play meet, both
//! are kept.

use super::{Absence, Item, Library, keys, list_if_playing, read_game};
use crate::{
    rules::DealCode,
    store::{
        Record, SavedGame,
        desk::Desk,
        format::{DeskDocument, Document, GameDocument, turns_fingerprint},
        record::copy_id,
        shelf::Dispute,
    },
};

/// How the game that a tab has open stands to the stored one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveOutcome {
    /// They are the same.
    Kept,
    /// Another tab has got further, to this.
    Overtaken(Box<SavedGame>),
    /// Another tab has gone another way, so this tab's game is now this copy.
    Forked(Box<SavedGame>),
    /// It has been deleted, or replaced by something that this release cannot open.
    Gone,
}

/// The id that a line of play belongs under, and what is there of it already.
pub(super) enum Home {
    Free(DealCode),
    Stored(SavedGame),
    Binned(SavedGame),
}

impl Library {
    /// Stores a game that has just been dealt, unless it is one of a match that has been dealt before.
    pub fn add(&mut self, saved: &SavedGame) {
        self.change(|library| {
            if library.game(&saved.record.id) == Err(Absence::Unknown) {
                library.put(saved);
            }
        });
    }

    /// Stores a change that was made to the record `before`, or to its desk.
    pub fn save(&mut self, before: &Record, saved: &SavedGame) -> SaveOutcome {
        self.change(|library| library.reconcile(before, saved))
    }

    /// Looks at what other tabs have done to a game.
    pub fn follow(&mut self, saved: &SavedGame) -> SaveOutcome {
        self.change(|library| match library.game(&saved.record.id) {
            Ok(stored) if stored == *saved => SaveOutcome::Kept,
            Ok(stored) if stored.record == saved.record => SaveOutcome::Overtaken(Box::new(stored)),
            _ => library.reconcile(&saved.record, saved),
        })
    }

    fn reconcile(&mut self, before: &Record, saved: &SavedGame) -> SaveOutcome {
        // Comparing the text spares nearly every move a replay.
        if self.shelf.get(Item::game(&before.id).key()) == Some(GameDocument::packed(before).write()) {
            self.put(saved);
            return SaveOutcome::Kept;
        }
        match self.game(&before.id) {
            Ok(stored) if stored.record == *before || saved.record.is_ahead_of(&stored.record) => {
                self.put(saved);
                SaveOutcome::Kept
            }
            Ok(stored) if stored.record.continues(&saved.record) => SaveOutcome::Overtaken(Box::new(stored)),
            Err(Absence::Damaged(_)) if !saved.record.is_ahead_of(before) => SaveOutcome::Gone,
            Ok(_) | Err(Absence::Damaged(_)) => {
                self.keep(saved.clone()).map_or(SaveOutcome::Gone, |copy| SaveOutcome::Forked(Box::new(copy)))
            }
            Err(Absence::Deleted | Absence::Unknown) => {
                self.keep_in_bin(saved.clone());
                SaveOutcome::Gone
            }
        }
    }

    pub(super) fn put(&mut self, saved: &SavedGame) {
        self.write(saved);
        self.update_playing(|playing| list_if_playing(playing, &saved.record));
    }

    /// Stores whichever of the record and the desk has changed.
    pub(super) fn write(&mut self, saved: &SavedGame) {
        let item = Item::game(&saved.record.id);
        let record = (item.key().to_owned(), Some(GameDocument::packed(&saved.record).write()));
        for (key, text) in [record].into_iter().chain(item.desk_key().map(|key| (key, desk_text(saved)))) {
            match text {
                _ if self.shelf.get(&key) == text => {}
                Some(text) => self.shelf.set(&key, text),
                None => self.shelf.remove(&key),
            }
        }
    }

    /// Each further line of play gets an id that follows from the one before, so every tab finds the same copy.
    pub(super) fn home_of(&self, record: &Record) -> Home {
        let is_same_line = |here: &SavedGame| here.record.is_same_line(record);
        let mut id = record.id.clone();
        loop {
            match self.game(&id) {
                Ok(here) if is_same_line(&here) => return Home::Stored(here),
                Err(Absence::Unknown) => return Home::Free(id),
                Err(Absence::Deleted) => {
                    if let Some(binned) = self.binned_game(&id).filter(is_same_line) {
                        return Home::Binned(binned);
                    }
                }
                Ok(_) | Err(Absence::Damaged(_)) => {}
            }
            id = copy_id(&id);
        }
    }

    /// Stores a line of play beside any others. `None` when it has been deleted.
    pub(super) fn keep(&mut self, saved: SavedGame) -> Option<SavedGame> {
        let kept = match self.home_of(&saved.record) {
            Home::Free(id) => {
                self.has_forked |= id != saved.record.id;
                renamed(saved, id)
            }
            Home::Stored(here) => renamed(saved, here.record.id.clone()).merged_with(here),
            Home::Binned(here) => {
                self.keep_in_bin(renamed(saved, here.record.id));
                return None;
            }
        };
        self.put(&kept);
        Some(kept)
    }

    /// Decides every dispute, and then stores what has been waiting for room.
    pub(super) fn settle(&mut self) {
        self.settle_bin();
        self.shelf.unpark_if_at_risk();
        let (games, others): (Vec<String>, Vec<String>) =
            self.shelf.waiting_keys().into_iter().partition(|key| Item::from_key(key.clone()).is_some());
        // Records go first: they matter most, and decide which desks are wanted.
        for key in games.into_iter().chain(others) {
            let dispute =
                self.shelf.dispute(&key).or_else(|| self.is_deleted(&key).then(|| self.shelf.dispute_over(&key)));
            match dispute {
                Some(dispute) if !dispute.waiting.is_empty() => self.decide(dispute),
                Some(_) => {}
                None => self.shelf.retry(&key),
            }
        }
    }

    /// Whether this is the key of a deleted game, or of a desk without a game.
    fn is_deleted(&self, key: &str) -> bool {
        Item::from_key(key.to_owned()).is_some_and(|item| self.is_in_bin(&item))
            || Item::from_desk_key(key).is_some_and(|item| self.shelf.get(item.key()).is_none())
    }

    fn decide(&mut self, Dispute { key, mut waiting, was_removed }: Dispute) {
        if let Some(item) = Item::from_key(key.clone()).filter(|item| item.game_id().is_some()) {
            return self.decide_game(&item, &waiting, was_removed);
        }
        if let Some(item) = Item::from_desk_key(&key) {
            return self.decide_desk(&item, &key);
        }
        self.shelf.discard_waiting(&key);
        match key.as_str() {
            keys::PLAYING => self.shelf.remove(&key),
            keys::PEOPLE => self.merge_people_documents(&waiting),
            keys::TRAINING => self.merge_training_documents(&waiting),
            keys::PUZZLES => self.merge_puzzle_documents(&waiting),
            _ => waiting.pop().into_iter().for_each(|latest| self.shelf.set(&key, latest)),
        }
    }

    fn decide_game(&mut self, item: &Item, waiting: &[String], was_removed: bool) {
        let desk_key = item.desk_key().unwrap_or_default();
        let desks = self.shelf.versions(&desk_key);
        self.shelf.discard_waiting(item.key());
        self.shelf.discard_waiting(&desk_key);
        let is_deleted = self.shelf.get(item.key()).is_none() && (was_removed || self.is_in_bin(item));
        for text in waiting {
            match read_game(item, text, || desks.clone()) {
                Ok(saved) if is_deleted => self.keep_in_bin(saved),
                Ok(saved) => drop(self.keep(saved)),
                Err(_) => self.shelf.set(Item::aside(text).key(), text.clone()),
            }
        }
    }

    fn decide_desk(&mut self, item: &Item, key: &str) {
        let desks = self.shelf.versions(key);
        self.shelf.discard_waiting(key);
        if let Some(Ok(saved)) = self.shelf.get(item.key()).map(|text| read_game(item, &text, || desks)) {
            self.write(&saved);
        }
    }
}

pub(super) fn renamed(mut saved: SavedGame, id: DealCode) -> SavedGame {
    saved.record.id = id;
    saved
}

/// `None` for a desk with nothing on it.
pub(super) fn desk_text(saved: &SavedGame) -> Option<String> {
    (saved.desk != Desk::default())
        .then(|| DeskDocument { after: turns_fingerprint(&saved.record), desk: saved.desk.clone() }.write())
}
