//! Screens that use the table without touching a saved game.

mod exercise;
mod helper;
mod position;
mod puzzle;
mod retry;
mod tutorial;

pub(super) use self::{
    helper::HelperScreen,
    position::PositionScreen,
    puzzle::{PuzzleScreen, random_puzzle, rated_puzzle, share_daily},
    retry::{MissScreen, RetryScreen},
    tutorial::TutorialScreen,
};
