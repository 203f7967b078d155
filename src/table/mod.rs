//! The turn being built: where the cards lie, moves, undo, selection, gestures and geometry. It decides; `ui` draws.

mod arrangement;
mod draft;
mod entry;
mod geometry;
mod gesture;
mod steps;

pub(crate) use arrangement::{Arrangement, Fault, Piece, PieceId, Place, mask_of};
pub(crate) use draft::{Action, Draft, Effect, SavedDraft, SortBy};
pub(crate) use entry::EntryFault;
pub(crate) use geometry::{Direction, Grid, Point, Side, neighbour, strip_columns};
pub(crate) use gesture::{Gesture, Gestures, Grab};
pub(crate) use steps::{Step, steps};

#[cfg(test)]
mod tests;
