//! What is kept on the device and in exported files. docs/saves.md describes the formats.

mod archive;
mod challenge;
pub(crate) mod climb;
mod damage;
mod desk;
mod digest;
mod feat;
mod format;
mod journal;
mod json_text;
mod library;
pub(crate) mod link;
mod listing;
mod look;
mod people;
mod player;
mod record;
pub(crate) mod records;
mod saved_game;
mod scoreline;
mod settings;
mod shelf;
mod training;

pub(crate) use archive::{Archive, ImportError, MAX_FILE_SIZE};
pub(crate) use challenge::{Challenge, Showing};
pub(crate) use damage::Damage;
pub(crate) use digest::{Deeds, Digest};
pub(crate) use feat::{Feat, Feats};
pub(crate) use journal::{Change, JournalStore};
pub(crate) use library::{
    Absence, Arrival, BIN_DAYS, Backlog, Binned, Catalogue, Device, Imported, Item, Library, SaveOutcome, SetAside,
};
pub(crate) use listing::{Listing, correspondence, listings};
pub(crate) use look::{Face, Look, Tint};
pub(crate) use people::{People, Person, PersonId, tidy_name};
pub(crate) use player::{MAX_NAME_LENGTH, Maker, Player, identify, only_person, only_seat, sides};
pub(crate) use record::{Record, RefusedTurn, StartReason, Submission, TakeBack, Terms};
pub(crate) use saved_game::SavedGame;
pub(crate) use scoreline::{Post, Scoreline};
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use shelf::{Backend, KEY_PREFIX};
pub(crate) use training::{Attempt, Homework, Training, TurnId};

/// Seconds since 1970.
pub(crate) type Time = u64;

#[cfg(test)]
pub(crate) mod tests;
