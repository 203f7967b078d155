//! The thinking that the page hands to its worker. Each job names the type of its output.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    chances::Course,
    hint::{self, Advice, Aim},
    judge::{Case, Judgement},
    puzzle::{Puzzle, PuzzleId},
};
use crate::{
    bot::Level,
    game::SeatView,
    rules::{Card, Position, Turn},
    solver,
};

pub(crate) trait Job {
    type Output: Serialize + DeserializeOwned;

    fn run(&self) -> Self::Output;
    fn into_any(self) -> AnyJob;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TurnJob {
    pub level: Level,
    pub view: SeatView,
    pub seed: u64,
}

impl TurnJob {
    pub fn run_quickly(&self) -> Turn {
        self.level.choose_quickly(&self.view, self.seed)
    }
}

impl Job for TurnJob {
    type Output = Turn;

    fn run(&self) -> Turn {
        self.level.choose(&self.view, self.seed)
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Turn(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HintJob {
    pub position: Position,
    /// The table as the player has it now.
    pub groups: Vec<Vec<Card>>,
    pub aim: Aim,
}

impl HintJob {
    pub fn run_quickly(&self) -> Option<Advice> {
        hint::advise_quickly(&self.position, &self.groups, self.aim)
    }
}

impl Job for HintJob {
    type Output = Option<Advice>;

    fn run(&self) -> Option<Advice> {
        hint::advise(&self.position, &self.groups, self.aim)
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Hint(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleJob(pub PuzzleId);

impl Job for PuzzleJob {
    /// With its par.
    type Output = (Puzzle, Option<usize>);

    fn run(&self) -> Self::Output {
        let puzzle = self.0.generate();
        let par = puzzle.par();
        (puzzle, par)
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Puzzle(self)
    }
}

/// One turn at a time, so that a slow device's worker is never silent for long.
impl Job for Case {
    type Output = Judgement;

    fn run(&self) -> Judgement {
        self.judge()
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Judge(self)
    }
}

impl Job for Course {
    type Output = Vec<Vec<u8>>;

    fn run(&self) -> Vec<Vec<u8>> {
        self.chances()
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Chances(self)
    }
}

/// The most qwirkles in each position. The solver's benchmark times the worker with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SolveJob(pub Vec<Position>);

impl Job for SolveJob {
    type Output = Vec<usize>;

    fn run(&self) -> Vec<usize> {
        self.0.iter().map(|position| solver::best_play(position).map_or(0, |play| play.qwirkles)).collect()
    }

    fn into_any(self) -> AnyJob {
        AnyJob::Solve(self)
    }
}

/// A job on its way to the worker.
#[derive(Serialize, Deserialize)]
pub(crate) enum AnyJob {
    Turn(TurnJob),
    Hint(HintJob),
    Puzzle(PuzzleJob),
    Judge(Case),
    Chances(Course),
    Solve(SolveJob),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct JobId(pub u32);

/// What the page posts to the worker, as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub id: JobId,
    pub job: AnyJob,
}

/// What the worker posts to the page, as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    Ready,
    Done { id: JobId, output: Box<RawValue> },
}

impl Request {
    pub fn run(&self) -> serde_json::Result<Report> {
        let output = match &self.job {
            AnyJob::Turn(job) => to_raw_value(&job.run()),
            AnyJob::Hint(job) => to_raw_value(&job.run()),
            AnyJob::Puzzle(job) => to_raw_value(&job.run()),
            AnyJob::Judge(job) => to_raw_value(&job.run()),
            AnyJob::Chances(job) => to_raw_value(&job.run()),
            AnyJob::Solve(job) => to_raw_value(&job.run()),
        };
        Ok(Report::Done { id: self.id, output: output? })
    }
}

/// The worker gave no answer, even after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NoWorker;
