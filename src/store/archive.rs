//! The file that games are exported to and imported from.

use serde::{Deserialize, Serialize};

use super::{
    Damage, SavedGame, VERSION,
    record::{Record, read_versioned},
};
use crate::{coach::puzzle::PuzzleId, text};

/// In bytes; about 5,000 games.
pub(crate) const MAX_FILE_SIZE: usize = 32 << 20;
/// An export nests eight deep.
const MAX_NESTING: usize = 32;
const APP: &str = "qwirkle-rummy";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("the file is larger than {} MB", MAX_FILE_SIZE >> 20)]
    TooLarge,
    #[error("the file nests deeper than {MAX_NESTING} levels")]
    TooDeep,
    #[error("{0}")]
    File(Damage),
    #[error("game {0}: {1}")]
    Game(usize, Damage),
    #[error("there is not enough storage")]
    NoRoom,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Archive {
    pub games: Vec<SavedGame>,
    pub solved_puzzles: Vec<PuzzleId>,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    app: String,
    version: u32,
    games: Vec<Record>,
    #[serde(default)]
    solved_puzzles: Vec<PuzzleId>,
}

impl Archive {
    pub fn write(&self) -> String {
        let games = self.games.iter().map(Record::readable).collect();
        let file = File { app: APP.to_owned(), version: VERSION, games, solved_puzzles: self.solved_puzzles.clone() };
        indented(&serde_json::to_string(&file).expect("a save is plain data"))
    }

    /// Replays every turn of every game. One game as localStorage holds it is read too, so that a save that was set
    /// aside and downloaded can come back.
    pub fn read(bytes: &[u8]) -> Result<Archive, ImportError> {
        if bytes.len() > MAX_FILE_SIZE {
            return Err(ImportError::TooLarge);
        }
        let text = text::decode(bytes);
        // Text pasted from a chat may come in a Markdown fence.
        let text = text.trim().trim_start_matches("```json").trim_matches('`');
        if structure(text).any(|(_, depth)| depth.is_some_and(|depth| depth > MAX_NESTING)) {
            return Err(ImportError::TooDeep);
        }
        let (records, solved_puzzles) = match read_versioned::<File>(text) {
            Ok(file) => (file.games, file.solved_puzzles),
            Err(damage) => (vec![read_versioned(text).map_err(|_| ImportError::File(damage))?], Vec::new()),
        };
        let replay =
            |(record, number): (Record, usize)| record.replay().map_err(|damage| ImportError::Game(number, damage));
        Ok(Archive { games: records.into_iter().zip(1..).map(replay).collect::<Result<_, _>>()?, solved_puzzles })
    }
}

/// Each character of JSON text with the brackets open round it, its own included; `None` inside strings.
fn structure(json: &str) -> impl Iterator<Item = (char, Option<usize>)> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    json.chars().map(move |letter| {
        in_string ^= letter == '"' && !escaped;
        escaped = in_string && letter == '\\' && !escaped;
        depth += usize::from(!in_string && matches!(letter, '[' | '{'));
        let here = (!in_string).then_some(depth);
        depth = depth.saturating_sub(usize::from(!in_string && matches!(letter, ']' | '}')));
        (letter, here)
    })
}

/// Breaks lines down to one a turn and one a player. serde_json's own indenting gives every number a line.
fn indented(json: &str) -> String {
    const DEEPEST: usize = 4;
    let mut out = String::with_capacity(json.len() * 5 / 4);
    let new_line = |out: &mut String, depth: usize| {
        out.truncate(out.trim_end().len());
        out.push('\n');
        out.extend(std::iter::repeat_n("  ", depth));
    };
    for (letter, depth) in structure(json) {
        let depth = depth.filter(|&depth| depth <= DEEPEST);
        if let (']' | '}', Some(depth)) = (letter, depth) {
            if out.trim_end().ends_with(['[', '{']) {
                out.truncate(out.trim_end().len())
            } else {
                new_line(&mut out, depth - 1)
            }
        }
        out.push(letter);
        match (letter, depth) {
            ('[' | '{' | ',', Some(depth)) => new_line(&mut out, depth),
            (':', Some(_)) => out.push(' '),
            _ => {}
        }
    }
    out + "\n"
}
