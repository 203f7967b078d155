//! A game as JSON. Loading replays it, so whatever loads is a legal game.

use serde::{Deserialize, Serialize};

use super::{Player, SavedGame, VERSION, packing, saved_game::Desk};
use crate::{
    game::Game,
    rules::{DealCode, Deck, IllegalTurn, NotationError, PLAYER_COUNTS, Turn, largest_set, notation},
    table::Draft,
};

pub(crate) const MAX_NAME_LENGTH: usize = 60;
/// In the year 9999.
const LATEST_TIME: u64 = 253_400_000_000;

/// Why a stored game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Damage {
    #[error("it is not a Qwirkle Rummy save ({0})")]
    Unreadable(String),
    #[error("it was saved by a newer version (format {0})")]
    Newer(u32),
    #[error("a game has 2 to 4 players")]
    Players,
    #[error("a name has 1 to {MAX_NAME_LENGTH} characters")]
    Name,
    #[error("the deck is not three copies of each card")]
    Deck,
    #[error("the first player must hold the largest set")]
    Starter,
    #[error("turn {0}: {1}")]
    Notation(usize, NotationError),
    #[error("turn {0}: {1}")]
    Turn(usize, IllegalTurn),
    #[error("the half-built turn does not match the cards")]
    Draft,
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Damage {
        let cause = error.to_string();
        // The cause may quote any amount of the file.
        let short = format!("line {}, column {}", error.line(), error.column());
        Damage::Unreadable(if cause.len() > 200 { short } else { cause })
    }
}

/// Reads a versioned document. The version is looked at first, since a newer format may differ in any way.
pub(super) fn read_versioned<T: for<'a> Deserialize<'a>>(text: &str) -> Result<T, Damage> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str::<Versioned>(text)?.version {
        VERSION => Ok(serde_json::from_str(text)?),
        0 => Err(Damage::Unreadable("version 0".to_owned())),
        newer => Err(Damage::Newer(newer)),
    }
}

/// Files have `deck` and `turns` in the notation; localStorage has `packed` and its own `version` instead.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    id: DealCode,
    started: u64,
    updated: u64,
    players: Vec<Player>,
    first: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    deck: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    packed: String,
    #[serde(default)]
    hints: Vec<usize>,
    #[serde(default)]
    desk: Desk,
}

impl Record {
    pub fn readable(saved: &SavedGame) -> Record {
        let deck = notation::write_cards(saved.game.deck().cards().iter().copied());
        let turns = Some(saved.history().iter().map(|played| played.turn.to_string()).collect());
        Record { deck, turns, ..Record::heading(saved) }
    }

    pub fn packed(saved: &SavedGame) -> Record {
        let packed = packing::pack(saved.game.deck().cards(), saved.history());
        Record { version: Some(VERSION), packed, ..Record::heading(saved) }
    }

    fn heading(saved: &SavedGame) -> Record {
        Record {
            version: None,
            id: saved.id.clone(),
            started: saved.started,
            updated: saved.updated,
            players: saved.players.clone(),
            first: saved.game.open().first.index(),
            deck: String::new(),
            turns: None,
            packed: String::new(),
            hints: saved.hints.clone(),
            desk: saved.desk.clone(),
        }
    }

    pub fn replay(self) -> Result<SavedGame, Damage> {
        let seats = self.players.len();
        if !PLAYER_COUNTS.contains(&seats) {
            return Err(Damage::Players);
        }
        if self.players.iter().any(|player| !(1..=MAX_NAME_LENGTH).contains(&player.name.chars().count())) {
            return Err(Damage::Name);
        }
        let mut cards = Vec::new();
        let turns: Box<dyn Iterator<Item = Result<Turn, NotationError>>> = if let Some(turns) = self.turns {
            notation::read_cards(&self.deck, &mut cards).map_err(|_| Damage::Deck)?;
            Box::new(turns.into_iter().map(|turn| turn.parse()))
        } else {
            let turns;
            (cards, turns) = packing::unpack(&self.packed).ok_or_else(|| Damage::Unreadable("turns".to_owned()))?;
            Box::new(turns.into_iter().map(Ok))
        };
        let deck = Deck::new(cards).ok_or(Damage::Deck)?;
        let largest = (0..seats).map(|seat| largest_set(deck.hand(crate::rules::Seat::new(seat)))).fold(3, usize::max);
        if self.first >= seats || largest_set(deck.hand(crate::rules::Seat::new(self.first))) != largest {
            return Err(Damage::Starter);
        }
        let mut game = Game::from_deck(deck, seats, crate::rules::Seat::new(self.first));
        for (turn, number) in turns.zip(1..) {
            let turn = match turn.map_err(|cause| Damage::Notation(number, cause))? {
                Turn::Play(layout) => Turn::Play(layout.sorted()),
                Turn::Skip => Turn::Skip,
            };
            game.play(turn).map_err(|cause| Damage::Turn(number, cause))?;
        }
        let Record { id, players, hints, desk, .. } = self;
        let [started, updated] = [self.started, self.updated].map(|time| time.min(LATEST_TIME));
        let saved = SavedGame { id, players, hints, started, updated, game, desk };
        match &saved.desk.draft {
            Some(draft) if Draft::restored(saved.arrangement(saved.game.to_move()), draft).is_none() => {
                Err(Damage::Draft)
            }
            _ => Ok(saved),
        }
    }
}
