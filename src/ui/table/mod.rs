//! The card table that games, puzzles, the tutorial, the review and the helper all use.

mod card;
mod drag;
mod driver;
mod felt;
mod group;
mod hand;
mod keyboard;
mod motion;
mod seats;
mod spots;
mod stage;
mod tools;

pub(super) use self::{
    driver::{Port, drive},
    seats::{Collected, Seats},
    spots::{Spot, Spots},
    stage::{Burst, Stage},
    tools::{EndTurnButton, Tools, UndoAndRedo},
};
