use serde::{Deserialize, Serialize};

use crate::{bot::Level, table::Side};

pub(crate) const MAX_NAME_LENGTH: usize = 60;

/// Who sits in a seat. Stored documents hold it as it is, so a change here needs new versions of those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    /// Who plays this seat now, if not its person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// The turn from which the computer has been standing in for this person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_at: Option<usize>,
    /// Place in the order of age, 1 for the oldest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_rank: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub colour_cues: bool,
    /// Gets only the hint that the must-play rule needs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub basic_hints: bool,
}

impl Player {
    /// Whether a person sat down here, even if they have left since.
    pub fn is_person(&self) -> bool {
        self.computer.is_none() || self.left_at.is_some()
    }

    /// Lower is older.
    pub(super) fn seniority(&self) -> (bool, usize) {
        (!self.is_person(), self.age_rank.unwrap_or(usize::MAX))
    }

    /// Who made a turn of this seat, if the seat has been handed over once at most.
    pub(super) fn usual_maker(&self, turn: usize) -> Maker {
        match self.computer {
            Some(level) if self.left_at.is_none_or(|left| left <= turn) => Maker::Computer(level),
            _ => Maker::Person,
        }
    }
}

/// Who made a turn. It is written as `person` or as the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Maker {
    Person,
    #[serde(untagged)]
    Computer(Level),
}
