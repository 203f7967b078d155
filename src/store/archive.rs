//! The file that games are exported to and imported from.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Damage, People, SavedGame, Settings, Training,
    format::{APP, Document, ExportDocument, GameDocument, SetAsideEntry, check_name},
    json_text,
};
use crate::{coach::puzzle::PuzzleId, text};

/// In bytes. It has room for the largest file that any release has written from a full localStorage.
pub(crate) const MAX_FILE_SIZE: usize = 128 << 20;
/// More games than this are written packed, which takes a tenth of the room.
const MAX_READABLE_GAMES: usize = 2000;
/// An export nests eight deep.
const MAX_NESTING: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("the file is larger than {} MB", MAX_FILE_SIZE >> 20)]
    TooLarge,
    #[error("the file nests deeper than {MAX_NESTING} levels")]
    TooDeep,
    #[error("the file could not be read")]
    Unreadable,
    #[error("{0}")]
    File(#[from] Damage),
    #[error("game {0}: {1}")]
    Game(usize, Damage),
    #[error("there is not enough storage")]
    NoRoom,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Archive {
    pub games: Vec<SavedGame>,
    pub people: People,
    pub solved_puzzles: Vec<PuzzleId>,
    pub training: Training,
    pub settings: Option<Settings>,
    /// The text of each save that could not be opened.
    pub set_aside: Vec<String>,
}

impl Archive {
    pub fn of(games: Vec<SavedGame>) -> Archive {
        Archive { games, ..Archive::default() }
    }

    pub fn write(&self) -> String {
        let form = if self.games.len() > MAX_READABLE_GAMES { GameDocument::packed } else { GameDocument::readable };
        let document = ExportDocument {
            app: APP.to_owned(),
            games: self.games.iter().map(|saved| form(&saved.record).with_desk(&saved.desk)).collect(),
            people: self.people.all().to_vec(),
            solved_puzzles: self.solved_puzzles.clone(),
            training: self.training.clone(),
            settings: self.settings.clone(),
            set_aside: self.set_aside.iter().map(|text| SetAsideEntry { text: text.clone() }).collect(),
        };
        json_text::indented(&document.write())
    }

    /// Replays every turn of every game. One game as localStorage holds it is read too, so that a save that was set
    /// aside and downloaded can come back.
    pub fn read(bytes: &[u8]) -> Result<Archive, ImportError> {
        if bytes.len() > MAX_FILE_SIZE {
            return Err(ImportError::TooLarge);
        }
        let text = text::decode(bytes);
        // Text pasted from a chat may come in a Markdown fence.
        let text = text.trim().trim_start_matches("```json").trim_matches('`').trim();
        match Kind::of(text)? {
            Kind::Export => Archive::replay(ExportDocument::read(text)?),
            Kind::Game => Ok(Archive::of(vec![GameDocument::read(text)?.replay()?])),
        }
    }

    fn replay(document: ExportDocument) -> Result<Archive, ImportError> {
        let ExportDocument { games, people, solved_puzzles, training, settings, set_aside, .. } = document;
        people.iter().try_for_each(|person| check_name(&person.name))?;
        let replay =
            |(game, number): (GameDocument, usize)| game.replay().map_err(|why| ImportError::Game(number, why));
        let games = games.into_iter().zip(1..).map(replay).collect::<Result<_, _>>()?;
        Ok(Archive {
            games,
            people: People { people },
            solved_puzzles,
            training,
            settings,
            set_aside: set_aside.into_iter().map(|aside| aside.text).collect(),
        })
    }
}

enum Kind {
    Export,
    Game,
}

/// The fields that tell our files from other programs'.
#[derive(Deserialize)]
struct Outline {
    app: Option<String>,
    version: Option<u32>,
    games: Option<Vec<GameOutline>>,
    packed: Option<IgnoredAny>,
    deck: Option<IgnoredAny>,
    first: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct GameOutline {
    first: Option<IgnoredAny>,
}

impl Kind {
    /// Decides whose file this is before anything is made of its version or its faults.
    fn of(text: &str) -> Result<Kind, ImportError> {
        let is_binary = || text.chars().take(1024).any(|letter| letter.is_control() && !letter.is_whitespace());
        if text.is_empty() {
            return Err(Damage::Empty.into());
        }
        if !text.starts_with(['{', '[']) {
            return Err(if is_binary() { Damage::NotText } else { Damage::NotASave }.into());
        }
        if json_text::depth(text) > MAX_NESTING {
            return Err(ImportError::TooDeep);
        }
        let names_us = || text.contains(&format!("\"{APP}\""));
        match serde_json::from_str::<Outline>(text) {
            Ok(Outline { app: Some(app), .. }) if app == APP => Ok(Kind::Export),
            Ok(Outline { app: None, version: Some(_), games: Some(games), .. })
                if games.first().is_some_and(|game| game.first.is_some()) =>
            {
                Ok(Kind::Export)
            }
            Ok(Outline { app: None, version: Some(_), first: Some(_), packed, deck, .. })
                if packed.is_some() || deck.is_some() =>
            {
                Ok(Kind::Game)
            }
            // A later export may have another outline.
            Err(error) if error.is_data() && names_us() => Ok(Kind::Export),
            Err(error) if error.is_eof() || names_us() || text.contains("\"packed\"") => {
                Err(Damage::from(error).into())
            }
            _ => Err(Damage::NotASave.into()),
        }
    }
}
