//! The screens that have no table.

pub(super) mod games;
pub(super) mod home;
pub(super) mod problem;
pub(super) mod puzzles;
pub(super) mod records;
pub(super) mod rules;
pub(super) mod settings;
pub(super) mod setup;
