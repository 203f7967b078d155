//! The turn being built: where the cards lie, moves, undo, selection, input and geometry. It decides; `ui` draws.

mod arrangement;
mod draft;
mod entry;
mod fan;
mod geometry;
mod gesture;
mod keys;
mod moment;
mod news;
mod plan;
pub(crate) mod repeat;
mod replay;
mod steps;
mod targets;

pub(crate) use arrangement::{Arrangement, Fault, Piece, PieceId, Place, mask_of};
pub(crate) use draft::{Action, Draft, Outcome, SavedDraft, SortBy};
pub(crate) use entry::EntryFault;
pub(crate) use fan::{Fan, Overlap, RIM};
pub(crate) use geometry::{Direction, Point, Rect, Side, neighbour, strip_columns, strip_lines};
pub(crate) use gesture::{Gesture, Gestures, Grab, Touch};
pub(crate) use keys::{Key, Modifiers};
pub(crate) use moment::{COLLECTING_MS, Moment};
pub(crate) use news::{Mark, news};
pub(crate) use plan::{Demand, Plan, Planner, Sketch, Wish};
pub(crate) use replay::{Replay, room_for};
pub(crate) use steps::{Step, steps};
pub(crate) use targets::{EdgeScroll, Targets};

use crate::rules::{Card, Line, Pile};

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

pub(crate) fn cards_in(pieces: &[Piece]) -> Vec<Card> {
    pieces.iter().map(|piece| piece.card).collect()
}

#[cfg(test)]
mod input_tests;
#[cfg(test)]
mod tests;
