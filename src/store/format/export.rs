//! An exported file as JSON.

use serde::{Deserialize, Serialize};

use super::{
    Document,
    game::{GameV1, GameV2, GameV3},
};
use crate::{
    coach::puzzle::PuzzleId,
    store::{Person, Settings, Training},
};

pub(in crate::store) const APP: &str = "qwirkle-rummy";

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct ExportV1 {
    games: Vec<GameV1>,
    #[serde(default)]
    solved_puzzles: Vec<PuzzleId>,
}

impl Document for ExportV1 {
    const VERSION: u32 = 1;
    type Previous = Self;
}

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct ExportV2 {
    games: Vec<GameV2>,
    #[serde(default)]
    solved_puzzles: Vec<PuzzleId>,
    settings: Option<Settings>,
    #[serde(default)]
    set_aside: Vec<SetAsideV1>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct ExportV3 {
    #[serde(default)]
    pub app: String,
    pub games: Vec<GameV3>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Person>,
    #[serde(default)]
    pub solved_puzzles: Vec<PuzzleId>,
    #[serde(default, skip_serializing_if = "Training::is_empty")]
    pub training: Training,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<SetAsideV1>,
}

/// A save that the exporting device could not open, exactly as it was stored.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct SetAsideV1 {
    pub text: String,
}

impl Document for ExportV2 {
    const VERSION: u32 = 2;
    type Previous = ExportV1;
}

impl From<ExportV1> for ExportV2 {
    fn from(ExportV1 { games, solved_puzzles }: ExportV1) -> ExportV2 {
        let games = games.into_iter().map(GameV2::from).collect();
        ExportV2 { games, solved_puzzles, settings: None, set_aside: Vec::new() }
    }
}

impl Document for ExportV3 {
    const VERSION: u32 = 3;
    type Previous = ExportV2;
}

impl From<ExportV2> for ExportV3 {
    fn from(ExportV2 { games, solved_puzzles, settings, set_aside }: ExportV2) -> ExportV3 {
        let games = games.into_iter().map(GameV3::from).collect();
        let (people, training) = Default::default();
        ExportV3 { app: APP.to_owned(), games, people, solved_puzzles, training, settings, set_aside }
    }
}
