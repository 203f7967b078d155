//! Hints, review, puzzles and the tutorial.

pub(crate) mod calendar;
pub(crate) mod hint;
pub(crate) mod puzzle;
pub(crate) mod question;
pub(crate) mod review;
pub(crate) mod tutorial;

#[cfg(test)]
mod tests;
