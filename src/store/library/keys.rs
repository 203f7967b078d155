//! The names that things are stored under.

use crate::rules::DealCode;

pub(super) const PLAYING: &str = "playing";
pub(super) const SETTINGS: &str = "settings";
pub(super) const PEOPLE: &str = "people";
pub(super) const PUZZLES: &str = "puzzles";
pub(super) const TRAINING: &str = "training";
pub(super) const ATTEMPTS: &str = "attempts";
pub(super) const FINDINGS: &str = "findings";
const GAME: &str = "game:";
const DESK: &str = "desk:";
const ASIDE: &str = "aside:";
const BIN: &str = "bin:";

/// Something that a player can see listed, delete and restore: a game, or a document that was set aside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item(String);

impl Item {
    pub fn game(id: &DealCode) -> Item {
        Item(format!("{GAME}{id}"))
    }

    /// Named after its text, so the same text is set aside once.
    pub(super) fn aside(text: &str) -> Item {
        Item(format!("{ASIDE}{}", DealCode::derived(text)))
    }

    pub(super) fn from_key(key: String) -> Option<Item> {
        (key.starts_with(GAME) || key.starts_with(ASIDE)).then_some(Item(key))
    }

    pub(super) fn from_bin_key(key: &str) -> Option<Item> {
        Item::from_key(key.strip_prefix(BIN)?.to_owned())
    }

    pub(super) fn from_desk_key(key: &str) -> Option<Item> {
        Some(Item(format!("{GAME}{}", key.strip_prefix(DESK)?)))
    }

    pub(super) fn key(&self) -> &str {
        &self.0
    }

    pub(super) fn game_id(&self) -> Option<DealCode> {
        self.0.strip_prefix(GAME)?.parse().ok()
    }

    pub(super) fn desk_key(&self) -> Option<String> {
        Some(format!("{DESK}{}", self.0.strip_prefix(GAME)?))
    }

    pub(super) fn bin_key(&self) -> String {
        format!("{BIN}{}", self.0)
    }
}
