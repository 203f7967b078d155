//! Screens that use the table without touching a saved game.

mod chart;
mod exercise;
pub(super) mod helper;
pub(super) mod position;
pub(super) mod puzzle;
pub(super) mod review;
pub(super) mod tutorial;
