//! An exported file as JSON.

use serde::{Deserialize, Serialize};

use super::{
    Document,
    game::{GameV1, GameV2},
};
use crate::{coach::puzzle::PuzzleId, store::Settings};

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
    #[serde(default)]
    pub app: String,
    pub games: Vec<GameV2>,
    #[serde(default)]
    pub solved_puzzles: Vec<PuzzleId>,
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
        ExportV2 { app: APP.to_owned(), games, solved_puzzles, settings: None, set_aside: Vec::new() }
    }
}
