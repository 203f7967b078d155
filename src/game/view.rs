use serde::{Deserialize, Serialize};

use super::OpenState;
use crate::rules::Pile;

/// All that the seat to move may know. Computer players get nothing else, so they cannot cheat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SeatView {
    pub open: OpenState,
    pub hand: Pile,
}

impl SeatView {
    pub fn seat(&self) -> usize {
        self.open.seat_at(self.open.history.len())
    }

    /// The other hands and the deck.
    pub fn unseen(&self) -> Pile {
        self.open.face_down() - self.hand
    }
}
