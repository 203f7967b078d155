use super::{Arrangement, PieceId};
use crate::rules::{Line, Pile};

/// Cards and groups that are being pointed at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spotlight {
    pub pieces: Vec<PieceId>,
    pub slots: Vec<usize>,
}

impl Spotlight {
    /// On those of the cards put down this turn that are among `cards`.
    pub fn on_played(now: &Arrangement, cards: Pile) -> Spotlight {
        let pieces = now.on_table().filter(|piece| piece.is_own() && cards.has(piece.card));
        Spotlight { pieces: pieces.map(|piece| piece.id).collect(), slots: Vec::new() }
    }

    pub fn lies_on(&self, line: Line, now: &Arrangement) -> bool {
        now.pieces().filter(|piece| self.pieces.contains(&piece.id)).all(|piece| line.mask().has(piece.card))
    }
}
