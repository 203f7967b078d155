//! The screens that have no table.

mod games;
mod home;
mod paged;
mod person;
mod player_options;
mod prepare_records;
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
    prepare_records::PrepareRecords,
    problem::{AbsentGameScreen, BadLinkScreen, NoTurnsScreen, RefusedLinkScreen, TooEarlyScreen},
    puzzles::PuzzlesScreen,
    records::RecordsScreen,
    rules::RulesScreen,
    settings::SharedSheets,
    setup::{Seating, SetupScreen, SetupSheets, climb_of},
    strategy::StrategyScreen,
};
