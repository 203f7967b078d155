//! The screens that have no table.

mod games;
mod home;
mod paged;
mod person;
mod player_options;
mod problem;
mod puzzles;
mod records;
mod rules;
mod settings;
mod setup;
mod strategy;

pub(super) use self::{
    games::GamesScreen,
    home::HomeScreen,
    player_options::{PersonalOptions, PlayedBy},
    problem::{AbsentGameScreen, BadLinkScreen, NoTurnsScreen, RefusedLinkScreen, TooEarlyScreen},
    puzzles::PuzzlesScreen,
    records::{PrepareRecords, RecordsScreen},
    rules::RulesScreen,
    settings::SharedSheets,
    setup::{Seating, SetupScreen, SetupSheets, climb_of},
    strategy::StrategyScreen,
};
