//! What has been learnt on this device, beyond which puzzles are solved. Stored documents hold these types as they
//! are, so any change but a new optional field needs new versions of those.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Digest, People, Person};
use crate::{
    coach::{puzzle::PuzzleId, rating::Solve},
    rules::{DealCode, Seat},
    table::SavedDraft,
};

/// Half-built puzzles that are kept.
const ATTEMPTS: usize = 8;
/// Older games than this many are searched for misses only when none are waiting.
const RECENT_GAMES: usize = 10;

/// A turn of a game, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TurnId {
    pub game: DealCode,
    pub turn: usize,
}

/// It travels in exports.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Training {
    /// The first of each puzzle, the oldest first.
    pub solves: Vec<Solve>,
    /// Costly turns that have since been solved without help.
    pub mended: Vec<TurnId>,
}

impl Training {
    pub fn is_empty(&self) -> bool {
        *self == Training::default()
    }

    pub fn solve_of(&self, puzzle: &PuzzleId) -> Option<&Solve> {
        self.solves.iter().find(|solve| solve.puzzle == *puzzle)
    }

    pub(super) fn absorb(&mut self, other: Training) {
        self.solves.extend(other.solves);
        self.solves.sort_by_cached_key(|solve| solve.time);
        let mut seen = BTreeSet::new();
        self.solves.retain(|solve| seen.insert(solve.puzzle.clone()));
        let mended: BTreeSet<TurnId> = self.mended.drain(..).chain(other.mended).collect();
        self.mended.extend(mended);
    }
}

/// A puzzle as far as it has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub draft: SavedDraft,
    pub hinted: bool,
    /// Legal turns that were offered and fell short.
    pub slips: u32,
}

/// Half-built puzzles by their addresses, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempts {
    attempts: Vec<(String, Attempt)>,
}

impl Attempts {
    pub fn take(&mut self, address: &str) -> Option<Attempt> {
        let index = self.attempts.iter().position(|(other, _)| other == address)?;
        Some(self.attempts.remove(index).1)
    }

    pub fn put(&mut self, address: &str, attempt: Option<Attempt>) {
        self.take(address);
        self.attempts.extend(attempt.map(|attempt| (address.to_owned(), attempt)));
        self.attempts.drain(..self.attempts.len().saturating_sub(ATTEMPTS));
    }
}

/// People's costly turns in each game that has been judged, in order. It only saves judging them again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Findings {
    games: BTreeMap<DealCode, Vec<(Seat, usize)>>,
}

/// The costly turns that someone has yet to solve without help, those of the latest game first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Homework {
    pub person: Person,
    pub turns: Vec<TurnId>,
}

impl Findings {
    /// Returns whether that was news.
    pub fn note(&mut self, game: DealCode, costly: Vec<(Seat, usize)>) -> bool {
        self.games.insert(game, costly.clone()) != Some(costly)
    }

    /// `games` has the latest first.
    pub fn homework(&self, games: &[Arc<Digest>], people: &People, training: &Training) -> Vec<Homework> {
        let mut all: Vec<Homework> = Vec::new();
        for game in games.iter().map(|digest| &digest.game).filter(|game| game.is_over) {
            // Early turns have small tables, and make the gentler start.
            for &(seat, turn) in self.games.get(&game.id).into_iter().flatten() {
                let turn = TurnId { game: game.id.clone(), turn };
                let person = game.players.get(seat.index()).filter(|player| !player.elsewhere);
                let person = person.and_then(|player| people.of(player));
                let Some(person) = person.filter(|person| person.is_here() && !training.mended.contains(&turn)) else {
                    continue;
                };
                match all.iter_mut().find(|homework| homework.person.id == person.id) {
                    Some(homework) => homework.turns.push(turn),
                    None => all.push(Homework { person: person.clone(), turns: vec![turn] }),
                }
            }
        }
        all
    }

    /// The next game that is worth judging. `games` has the latest first.
    pub fn unjudged<'a>(&self, games: &'a [Arc<Digest>], has_homework: bool) -> Option<&'a DealCode> {
        let played = games.iter().map(|digest| &digest.game);
        let played = played.filter(|game| game.is_over && game.players.iter().any(|player| player.is_person()));
        let wanted = played.take(if has_homework { RECENT_GAMES } else { usize::MAX });
        wanted.map(|game| &game.id).find(|id| !self.games.contains_key(id))
    }
}

impl Homework {
    /// The turn to offer after `current`, which comes round again if it is still to be solved.
    pub fn after(&self, current: &TurnId) -> Option<&TurnId> {
        let later = self.turns.iter().skip_while(|&turn| turn != current);
        later.chain(&self.turns).find(|&turn| turn != current)
    }
}
