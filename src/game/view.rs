use serde::{Deserialize, Serialize};

use super::OpenState;
use crate::rules::{Pile, Seat};

/// All that one seat may know. Computer players get nothing else, so they cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatView {
    pub open: OpenState,
    pub seat: Seat,
    pub hand: Pile,
}

impl SeatView {
    /// The other hands and the deck.
    pub fn unseen(&self) -> Pile {
        self.open.face_down() - self.hand
    }
}
