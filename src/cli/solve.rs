use std::{
    fmt::Write,
    io::{self, IsTerminal},
    path::Path,
};

use super::{lines, progress::Progress};
use crate::{rules::Position, solver::best_play};

pub(super) fn run(file: Option<&Path>) -> io::Result<bool> {
    // Answers on a terminal are their own progress.
    let mut progress = Progress::new(!io::stdout().is_terminal());
    lines::answer_each(lines::open(file)?, &mut progress, |line, reply| {
        let position = line.parse::<Position>().map_err(|error| error.to_string())?;
        match best_play(&position) {
            Some(play) => {
                let _ = write!(reply, "{}\t{}\t", play.qwirkles, play.cards);
                play.layout.write_to(reply);
            }
            None => reply.push_str("0\t0\tskip"),
        }
        Ok(())
    })
}
