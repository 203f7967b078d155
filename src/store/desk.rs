use serde::{Deserialize, Serialize};

use super::Time;
use crate::{rules::Card, table::SavedDraft};

/// How the cards lie on one device. That matters to people but not to the rules, so losing it never costs the game.
/// Stored documents hold it as it is, so any change but a new optional field needs new versions of those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Desk {
    /// The slot of each set on the table.
    pub places: Vec<usize>,
    /// The order in which each seat holds its cards.
    pub hands: Vec<Vec<Card>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<SavedDraft>,
    /// When the draft last changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drafted: Option<Time>,
    /// The seconds that the mover has used of a timed turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent: Option<u32>,
    /// Whether the other devices have the game as it stands, as far as this one knows.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sent: bool,
}

impl Desk {
    fn is_half_built(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.moves() > 0)
    }

    /// Of two desks for one turn, the one with the greater key is worth keeping.
    pub fn freshness(&self) -> impl Ord + use<> {
        (self.is_half_built(), self.drafted, self.draft.as_ref().map(SavedDraft::moves), self.spent)
    }

    pub fn clear_draft(&mut self) {
        (self.draft, self.drafted) = (None, None);
    }
}
