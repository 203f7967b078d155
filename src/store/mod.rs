//! What is kept on the device and in exported files. docs/saves.md describes the formats.

mod archive;
mod damage;
mod desk;
mod format;
mod journal;
mod json_text;
mod library;
mod player;
mod record;
pub(crate) mod records;
mod saved_game;
mod scoreline;
mod settings;
mod shelf;

pub(crate) use archive::{Archive, ImportError, MAX_FILE_SIZE};
pub(crate) use damage::Damage;
pub(crate) use journal::{Change, JournalStore};
pub(crate) use library::{Absence, BIN_DAYS, Binned, Device, Imported, Item, Library, SetAside, Standing};
pub(crate) use player::{MAX_NAME_LENGTH, Maker, Player};
pub(crate) use record::{Record, RefusedTurn, StartReason, Submission};
pub(crate) use saved_game::SavedGame;
pub(crate) use scoreline::{Score, Scoreline};
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use shelf::{Backend, KEY_PREFIX};

/// Seconds since 1970.
pub(crate) type Time = u64;

#[cfg(test)]
pub(crate) mod tests;
