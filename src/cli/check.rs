use std::{
    io::{self, Read, Write},
    path::Path,
};

use super::lines;
use crate::store::{Archive, MAX_FILE_SIZE};

pub(super) fn run(file: &Path) -> io::Result<bool> {
    let mut bytes = Vec::new();
    lines::open(Some(file))?.take(MAX_FILE_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    let archive =
        Archive::read(&bytes).map_err(|fault| io::Error::other(printable(&format!("{}: {fault}", file.display()))))?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    for saved in &archive.games {
        let record = &saved.record;
        let scores = record.players.iter().zip(record.open().scores());
        let scores: Vec<String> =
            scores.map(|(player, score)| format!("{} {score}", printable(&player.name))).collect();
        let state = if record.is_over() { "finished" } else { "in progress" };
        writeln!(out, "{}\t{state}\t{} turns\t{}", record.id, record.history().len(), scores.join("\t"))?;
        if saved.lost_draft {
            super::complain(format_args!("{}: the half-built turn is damaged, and importing leaves it out", record.id));
        }
    }
    out.flush().map(|()| true)
}

fn printable(text: &str) -> String {
    text.chars().map(crate::text::printable).collect()
}
