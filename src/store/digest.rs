//! All that Saved games and Records need of a game. Making one replays and solves the game, so they are kept.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Feats, Maker, Record, SavedGame, Scoreline};
use crate::{bot::Level, game::Highlight, rules::Seat, solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Digest {
    pub game: Scoreline,
    /// For each seat. Empty unless the game was played to its end.
    pub deeds: Vec<Deeds>,
}

/// What was done in one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Deeds {
    /// Whether its person played it throughout.
    pub is_own: bool,
    /// The level that played it throughout.
    pub level: Option<Level>,
    /// Their turns with a hint, or all of them in a game with a take-back. The fields below leave these out.
    pub aided_turns: usize,
    pub taken: usize,
    pub possible: usize,
    pub best: Option<Highlight>,
    pub feats: Feats,
}

impl From<&SavedGame> for Digest {
    fn from(saved: &SavedGame) -> Digest {
        let (game, record) = (Scoreline::from(saved), &saved.record);
        if !game.is_over || game.is_stopped {
            return Digest { game, deeds: Vec::new() };
        }
        let positions = record.game().positions();
        let most =
            positions.iter().map(|position| solver::most_qwirkles(position.table().pile(), position.hand_pile()));
        let possible: Vec<usize> = most.collect();
        Digest { deeds: game.seats().map(|seat| Deeds::of(record, seat, &possible)).collect(), game }
    }
}

impl Deeds {
    /// `possible` has the most qwirkles for every turn.
    fn of(record: &Record, seat: Seat, possible: &[usize]) -> Deeds {
        let open = record.open();
        let is_theirs = |&turn: &usize| open.history[turn].seat == seat && record.makers()[turn].level().is_none();
        let is_aided = |turn: &usize| record.hints.contains(turn) || !record.take_backs.is_empty();
        let (aided, unaided): (Vec<usize>, Vec<usize>) = (0..open.history.len()).filter(is_theirs).partition(is_aided);
        // What the referee plays when time runs out is nobody's achievement.
        let is_earned = |turn: usize| unaided.contains(&turn) && record.makers()[turn] == Maker::Person;
        let first_level = record.makers_at(seat).next().and_then(Maker::level);
        let mut deeds = Deeds {
            is_own: record.makers_at(seat).all(|maker| maker.level().is_none()),
            level: first_level.filter(|_| record.makers_at(seat).all(|maker| maker.level() == first_level)),
            aided_turns: aided.len(),
            taken: unaided.iter().map(|&turn| open.history[turn].qwirkles()).sum(),
            possible: unaided.iter().map(|&turn| possible[turn]).sum(),
            best: open.best_turn(is_earned),
            feats: Feats::default(),
        };
        let of_turns = unaided.iter().filter(|&&turn| is_earned(turn)).map(|&turn| Feats::of_turn(open, turn));
        let of_game =
            (deeds.is_own && aided.is_empty()).then(|| Feats::of_game(record, seat, deeds.taken < deeds.possible));
        deeds.feats = of_turns.chain(of_game).fold(Feats::default(), Feats::and);
        deeds
    }
}
