//! Screens that use the table without touching a saved game.

mod chart;
mod exercise;
mod helper;
mod position;
mod puzzle;
mod review;
mod tutorial;

pub(super) use self::{
    helper::HelperScreen,
    position::{PositionScreen, RetryScreen},
    puzzle::{PuzzleScreen, random_puzzle},
    review::ReviewScreen,
    tutorial::TutorialScreen,
};
