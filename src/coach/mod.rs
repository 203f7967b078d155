//! Hints, review, puzzles and the tutorial.

pub(crate) mod calendar;
pub(crate) mod hint;
pub(crate) mod jobs;
pub(crate) mod ladder;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod tutorial;

#[cfg(test)]
mod tests;
