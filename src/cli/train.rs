use std::{
    fs::{self, OpenOptions},
    io,
    path::Path,
    time::Instant,
};

use super::progress::Progress;
use crate::bot::master::training::{self, Report};

pub(super) fn run(file: &Path, games: u64, seed: u64) -> io::Result<bool> {
    let naming_file = |error: io::Error| io::Error::other(format!("cannot write {}: {error}", file.display()));
    // A file that cannot be written is refused before the work, and one that can keeps its weights until the end.
    OpenOptions::new().append(true).create(true).open(file).map_err(naming_file)?;
    let (mut progress, start) = (Progress::logged(), Instant::now());
    let weights = training::train(games, seed, |Report { games: played, error }| {
        let minutes = start.elapsed().as_secs_f32() / 60.0 * (games - played) as f32 / played as f32;
        progress.show(format_args!("{played} of {games} games, error {error:.3} qwirkles, {minutes:.0} min to go"));
    });
    fs::write(file, weights).map_err(naming_file).map(|()| true)
}
