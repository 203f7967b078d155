use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use serde::Serialize;

use super::{check::read_archive, progress::Progress};
use crate::{
    coach::{judge::Case, risk::in_qwirkles},
    rules::{DealCode, Position, Turn},
};

#[derive(Serialize)]
struct Row<'a> {
    game: &'a DealCode,
    turn: usize,
    seat: usize,
    position: &'a Position,
    taken: usize,
    possible: usize,
    risk: f64,
    better: Turn,
    better_risk: f64,
}

pub(super) fn run(file: &Path) -> io::Result<bool> {
    let archive = read_archive(file)?;
    let finished: Vec<_> = archive.games.iter().map(|saved| &saved.record).filter(|record| record.is_over()).collect();
    let (mut out, mut progress) = (io::stdout().lock(), Progress::new(!io::stdout().is_terminal()));
    for (done, record) in finished.iter().enumerate() {
        for (turn, case) in Case::all_of(record.game()).iter().enumerate() {
            let judgement = case.judge();
            let row = Row {
                game: &record.id,
                turn: turn + 1,
                seat: record.open().seat_at(turn).index(),
                position: &case.position,
                taken: judgement.taken,
                possible: judgement.possible,
                risk: in_qwirkles(judgement.risk),
                better: judgement.better,
                better_risk: in_qwirkles(judgement.better_risk),
            };
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        }
        progress.show(format_args!("{} of {} games", done + 1, finished.len()));
    }
    Ok(true)
}
