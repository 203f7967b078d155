//! Hints, the judging of turns and games, puzzles and the tutorial.

pub(crate) mod calendar;
pub(crate) mod chances;
pub(crate) mod hint;
pub(crate) mod jobs;
pub(crate) mod judge;
pub(crate) mod play_safe;
pub(crate) mod puzzle;
pub(crate) mod rating;
pub(crate) mod review;
pub(crate) mod risk;
pub(crate) mod strategy;
pub(crate) mod tips;
pub(crate) mod tutorial;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
