//! Everything stored on this device. Each game has its own key, so a move's save does not depend on how many exist.

use serde::{Deserialize, Serialize};

use super::{
    Archive, Backend, Damage, ImportError, SavedGame, Settings, VERSION,
    record::{Record, read_versioned},
    shelf::Shelf,
};
use crate::{coach::puzzle::PuzzleId, rules::DealCode};

const GAME: &str = "game:";
const ASIDE: &str = "aside:";
/// The ids of the games in progress, so that start-up reads no others. It can be rebuilt from the games.
const PLAYING: &str = "playing";
const SETTINGS: &str = "settings";
const PUZZLES: &str = "puzzles";

/// Something stored that this release cannot open. It stays as it is until its owner deletes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub key: String,
    pub text: String,
    pub damage: Damage,
}

#[derive(Serialize, Deserialize)]
struct Puzzles {
    version: u32,
    solved: Vec<PuzzleId>,
}

pub(crate) struct Library(Shelf);

fn game_key(id: &DealCode) -> String {
    [GAME, id.as_str()].concat()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a save is plain data")
}

fn newest_first(games: &mut Vec<SavedGame>, game: SavedGame) {
    games.insert(games.partition_point(|other| other.updated > game.updated), game);
}

impl Library {
    pub fn new(backend: Option<Box<dyn Backend>>) -> Library {
        Library(Shelf::new(backend))
    }

    /// Whether something exists only in memory, because storage is blocked or full.
    pub fn has_unsaved(&self) -> bool {
        self.0.has_unsaved()
    }

    pub fn game(&self, id: &DealCode) -> Option<Result<SavedGame, SetAside>> {
        self.open(game_key(id))
    }

    fn open(&self, key: String) -> Option<Result<SavedGame, SetAside>> {
        let text = self.0.get(&key)?;
        let game = read_versioned(&text).and_then(Record::replay).and_then(|game| {
            if game_key(&game.id) == key { Ok(game) } else { Err(Damage::Unreadable("id".to_owned())) }
        });
        Some(game.map_err(|damage| SetAside { key, text, damage }))
    }

    /// Stores a game. Returns whether it reached the device.
    pub fn put(&mut self, game: &SavedGame) -> bool {
        let stored = self.0.set(&game_key(&game.id), json(&Record::packed(game)));
        let mut playing = self.playing_ids();
        if playing.contains(&game.id) == game.is_over() || self.0.get(PLAYING).is_none() {
            playing.retain(|id| *id != game.id);
            playing.extend((!game.is_over()).then(|| game.id.clone()));
            self.0.set(PLAYING, json(&playing));
        }
        stored
    }

    /// Stores `game` unless another tab has changed it since it was `before`. Returns whether it did.
    pub fn update(&mut self, before: &SavedGame, game: &SavedGame) -> bool {
        // Comparing the text spares nearly every move a replay.
        let unchanged = self.0.get(&game_key(&game.id)) == Some(json(&Record::packed(before)))
            || self.game(&game.id).is_none_or(|stored| stored.as_ref() == Ok(before));
        if unchanged {
            self.put(game);
        }
        unchanged
    }

    /// Returns what [`Library::restore`] needs to undo it.
    pub fn delete_game(&mut self, id: &DealCode) -> Option<(String, String)> {
        self.delete(game_key(id))
    }

    pub fn delete(&mut self, key: String) -> Option<(String, String)> {
        let text = self.0.get(&key)?;
        self.0.remove(&key);
        Some((key, text))
    }

    pub fn restore(&mut self, (key, text): (String, String)) {
        if self.0.get(&key).is_none() {
            self.0.set(&key, text);
            self.everything();
        }
    }

    fn playing_ids(&self) -> Vec<DealCode> {
        let listed = self.0.get(PLAYING).and_then(|text| serde_json::from_str(&text).ok());
        listed.unwrap_or_else(|| Library::unfinished(&self.scan()))
    }

    fn unfinished((games, aside): &(Vec<SavedGame>, Vec<SetAside>)) -> Vec<DealCode> {
        let damaged = aside.iter().filter_map(|aside| aside.key.strip_prefix(GAME)?.parse().ok());
        games.iter().filter(|game| !game.is_over()).map(|game| game.id.clone()).chain(damaged).collect()
    }

    /// The games in progress, newest first, and how many more cannot be opened.
    pub fn in_progress(&self) -> (Vec<SavedGame>, usize) {
        let (mut games, mut damaged) = (Vec::new(), 0);
        for game in self.playing_ids().iter().filter_map(|id| self.game(id)) {
            match game {
                Ok(game) if game.is_over() => {}
                Ok(game) => newest_first(&mut games, game),
                Err(_) => damaged += 1,
            }
        }
        (games, damaged)
    }

    /// All games, newest first, and all that cannot be opened.
    pub fn everything(&mut self) -> (Vec<SavedGame>, Vec<SetAside>) {
        let found = self.scan();
        let playing = Library::unfinished(&found);
        if self.0.get(PLAYING).map_or(!found.0.is_empty(), |listed| listed != json(&playing)) {
            self.0.set(PLAYING, json(&playing));
        }
        found
    }

    fn scan(&self) -> (Vec<SavedGame>, Vec<SetAside>) {
        let (mut games, mut aside) = (Vec::new(), Vec::new());
        for key in self.0.keys().into_iter().filter(|key| key.starts_with(GAME) || key.starts_with(ASIDE)) {
            match self.open(key) {
                Some(Ok(game)) => newest_first(&mut games, game),
                Some(Err(damaged)) => aside.push(damaged),
                None => {}
            }
        }
        (games, aside)
    }

    pub fn settings(&self) -> Settings {
        self.0.get(SETTINGS).and_then(|text| read_versioned(&text).ok()).unwrap_or_default()
    }

    pub fn put_settings(&mut self, settings: &Settings) {
        self.replace(SETTINGS, json(settings), |old| read_versioned::<Settings>(old).is_ok());
    }

    pub fn solved_puzzles(&self) -> Vec<PuzzleId> {
        self.0.get(PUZZLES).and_then(|text| read_versioned(&text).ok()).map_or(Vec::new(), |read: Puzzles| read.solved)
    }

    /// Returns whether they reached the device.
    pub fn add_solved(&mut self, puzzles: &[PuzzleId]) -> bool {
        let mut solved = self.solved_puzzles();
        let known = solved.len();
        let mut names: std::collections::BTreeSet<String> = std::collections::BTreeSet::new();
        solved.extend_from_slice(puzzles);
        solved.retain(|puzzle| names.insert(puzzle.to_string()));
        solved.len() == known
            || self.replace(PUZZLES, json(&Puzzles { version: VERSION, solved }), |old| {
                read_versioned::<Puzzles>(old).is_ok()
            })
    }

    /// Overwrites a key, first setting aside a value that this release cannot read.
    fn replace(&mut self, key: &str, text: String, is_readable: fn(&str) -> bool) -> bool {
        let kept = self.0.get(key).filter(|old| !is_readable(old)).is_none_or(|old| {
            let name = DealCode::derived(&old);
            self.0.set(&format!("{ASIDE}{key}-{name}"), old)
        });
        kept && self.0.set(key, text)
    }

    pub fn export(&mut self) -> Archive {
        Archive { games: self.everything().0, solved_puzzles: self.solved_puzzles() }
    }

    /// Merges an archive, all or nothing. Returns how many games were new or further on.
    pub fn import(&mut self, archive: Archive) -> Result<usize, ImportError> {
        let mut replaced = vec![(PUZZLES.to_owned(), self.0.get(PUZZLES))];
        let mut fits = self.add_solved(&archive.solved_puzzles);
        for game in archive.games {
            if let Some(game) = self.merged(game).filter(|_| fits || self.0.is_blocked()) {
                let key = game_key(&game.id);
                replaced.push((key.clone(), self.0.get(&key)));
                fits = self.0.set(&key, json(&Record::packed(&game)));
            }
        }
        if fits || self.0.is_blocked() {
            self.everything();
            return Ok(replaced.len() - 1);
        }
        for (key, old) in replaced.into_iter().rev() {
            match old {
                Some(text) => drop(self.0.set(&key, text)),
                None => self.0.remove(&key),
            }
        }
        Err(ImportError::NoRoom)
    }

    /// What to store for an imported game; `None` when it is here already. A game that went another way on this device
    /// is kept as well, under an id that follows from its own, so importing it again finds it.
    fn merged(&self, mut game: SavedGame) -> Option<SavedGame> {
        loop {
            match self.game(&game.id) {
                None => return Some(game),
                Some(Ok(here)) if here.continues(&game) => return None,
                Some(Ok(here)) if game.continues(&here) => return Some(game),
                Some(_) => game.id = DealCode::derived(game.id.as_str()),
            }
        }
    }
}
