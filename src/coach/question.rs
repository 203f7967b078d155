//! The thinking that the page hands to its worker.

use serde::{Deserialize, Serialize};

use super::{
    hint::{self, Advice},
    puzzle::{Puzzle, PuzzleId},
};
use crate::{
    bot::Level,
    game::SeatView,
    rules::{Card, Position, Turn},
    solver,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    Turn {
        level: Level,
        view: SeatView,
        seed: u64,
    },
    Hint {
        position: Position,
        groups: Vec<Vec<Card>>,
    },
    Puzzle(PuzzleId),
    /// The qwirkles and cards of the best play in each position.
    Solve(Vec<Position>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Turn(Turn),
    Hint(Option<Advice>),
    Puzzle(Puzzle),
    Solve(Vec<(usize, usize)>),
}

impl Question {
    pub fn answer(&self) -> Answer {
        match self {
            Question::Turn { level, view, seed } => Answer::Turn(level.choose(view, *seed)),
            question => question.answer_quickly(),
        }
    }

    /// For when there is no worker: `expert` plays as `strong`.
    pub fn answer_quickly(&self) -> Answer {
        match self {
            Question::Turn { level, view, seed } => Answer::Turn(level.choose_quickly(view, *seed)),
            Question::Hint { position, groups } => Answer::Hint(hint::advise(position, groups, hint::Aim::Best)),
            Question::Puzzle(id) => Answer::Puzzle(id.generate()),
            Question::Solve(positions) => Answer::Solve(positions.iter().map(best_score).collect()),
        }
    }
}

pub(crate) fn best_score(position: &Position) -> (usize, usize) {
    solver::best_play(position).map_or((0, 0), |best| (best.qwirkles, best.cards))
}
