//! The stored documents. Each kind has its own version, a frozen struct for each version, and an upgrade from each to
//! the next. To change one, add a struct whose `Previous` is today's, a `From` for it, and a fixture in tests/fixtures.

mod export;
mod game;
mod packing;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(super) use self::{
    export::{APP, ExportV3 as ExportDocument, SetAsideV1 as SetAsideEntry},
    game::{GameV3 as GameDocument, check_name, turns_fingerprint},
};
use super::{
    Damage, People, Settings, Time, Training,
    desk::Desk,
    training::{Attempts, Findings},
};
use crate::coach::puzzle::PuzzleId;

pub(super) trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// The version before this one. A first version names itself.
    type Previous: Document + Into<Self>;

    /// Reads this version or any earlier one.
    fn read(text: &str) -> Result<Self, Damage> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        // The version comes first, since another version may differ in any way.
        Self::read_as(serde_json::from_str::<Versioned>(text)?.version, text)
    }

    fn read_as(version: u32, text: &str) -> Result<Self, Damage> {
        if version == Self::VERSION {
            Ok(serde_json::from_str(text)?)
        } else if version > Self::VERSION {
            Err(Damage::Newer(version))
        } else if Self::Previous::VERSION < Self::VERSION {
            Self::Previous::read_as(version, text).map(Into::into)
        } else {
            Err(Damage::NotASave)
        }
    }

    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a, D> {
            version: u32,
            #[serde(flatten)]
            document: &'a D,
        }
        json(&Versioned { version: Self::VERSION, document: self })
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a document is plain data")
}

impl Document for Settings {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl Document for People {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl Document for Training {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl Document for Attempts {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl Document for Findings {
    const VERSION: u32 = 1;
    type Previous = Self;
}

#[derive(Serialize, Deserialize)]
pub(super) struct DeskDocument {
    /// The [`turns_fingerprint`] of the record that it goes with.
    pub after: String,
    pub desk: Desk,
}

impl Document for DeskDocument {
    const VERSION: u32 = 1;
    type Previous = Self;
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct PuzzlesDocument {
    pub solved: Vec<PuzzleId>,
}

impl Document for PuzzlesDocument {
    const VERSION: u32 = 1;
    type Previous = Self;
}

/// Something deleted, as it was stored.
#[derive(Serialize, Deserialize)]
pub(super) struct BinDocument {
    pub deleted: Time,
    pub text: String,
    pub desk: Option<String>,
}

impl Document for BinDocument {
    const VERSION: u32 = 1;
    type Previous = Self;
}
