use super::{SavedGame, Time};
use crate::rules::{DealCode, Seat};

/// What a list shows of a game. It holds no card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scoreline {
    pub id: DealCode,
    pub updated: Time,
    pub is_over: bool,
    pub scores: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    pub name: String,
    pub qwirkles: usize,
    pub has_won: bool,
}

impl From<&SavedGame> for Scoreline {
    fn from(saved: &SavedGame) -> Scoreline {
        let (record, open) = (&saved.record, saved.record.open());
        let winners = open.winners();
        let score = |seat: Seat| Score {
            name: record.players[seat].name.clone(),
            qwirkles: open.collected[seat].len(),
            has_won: winners.contains(&seat),
        };
        let scores = open.seats().map(score).collect();
        Scoreline { id: record.id.clone(), updated: saved.updated(), is_over: record.is_over(), scores }
    }
}
