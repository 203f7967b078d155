//! What is kept on the device and in exported files. docs/saves.md describes the format.

mod archive;
mod library;
mod packing;
mod record;
pub(crate) mod records;
mod saved_game;
mod settings;
mod shelf;

pub(crate) use archive::{Archive, ImportError, MAX_FILE_SIZE};
pub(crate) use library::{Library, SetAside};
pub(crate) use record::{Damage, MAX_NAME_LENGTH};
pub(crate) use saved_game::{Player, SavedGame, StartReason};
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use shelf::{Backend, KEY_PREFIX};

/// The format that this release writes. Every earlier one must still be read.
const VERSION: u32 = 1;

#[cfg(test)]
mod tests;
