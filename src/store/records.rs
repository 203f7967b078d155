//! Each person's records, derived from the finished games.

use super::{Maker, Record, SavedGame};
use crate::{bot::Level, coach::review::Summary, rules::Seat, solver};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub games: usize,
    /// Shared victories count.
    pub wins: usize,
}

impl Tally {
    fn count(&mut self, won: bool) {
        self.games += 1;
        self.wins += usize::from(won);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PersonalRecord {
    pub name: String,
    /// The games in which they made every turn of their seat.
    pub tally: Tally,
    /// Their qwirkles in those games.
    pub qwirkles: usize,
    /// Every turn that they made themselves.
    pub turns: Summary,
    /// Those games, for each level that made every turn of another seat.
    pub against: Vec<(Level, Tally)>,
}

/// One record for each name, whatever its letter case. People get credit only for the turns that they made.
pub(crate) fn records(games: &[SavedGame]) -> Vec<PersonalRecord> {
    let mut records: Vec<PersonalRecord> = Vec::new();
    for game in games.iter().map(|saved| &saved.record).filter(|game| game.is_over()) {
        let positions = game.game().positions();
        let most =
            positions.iter().map(|position| solver::most_qwirkles(position.table().pile(), position.hand_pile()));
        let possible: Vec<usize> = most.collect();
        for seat in game.open().seats().filter(|&seat| game.makers_at(seat).any(|maker| maker == Maker::Person)) {
            let name = &game.players[seat].name;
            let index = records.iter().position(|record| record.name.eq_ignore_ascii_case(name)).unwrap_or_else(|| {
                records.push(PersonalRecord { name: name.clone(), ..PersonalRecord::default() });
                records.len() - 1
            });
            records[index].add(game, seat, &possible);
        }
    }
    records
}

impl PersonalRecord {
    fn add(&mut self, game: &Record, seat: Seat, possible: &[usize]) {
        let is_own = |turn: usize| game.history()[turn].seat == seat && game.makers()[turn] == Maker::Person;
        self.turns.add(Summary::of_turns(game.open(), possible, is_own));

        let is_all_by = |seat, maker| game.makers_at(seat).all(|each| each == maker);
        if !is_all_by(seat, Maker::Person) {
            return;
        }
        let won = game.open().winners().contains(&seat);
        self.tally.count(won);
        self.qwirkles += game.open().collected[seat].len();
        for level in Level::ALL {
            if game.open().seats().any(|other| is_all_by(other, Maker::Computer(level))) {
                self.against_mut(level).count(won);
            }
        }
    }

    fn against_mut(&mut self, level: Level) -> &mut Tally {
        let index = self.against.binary_search_by_key(&level, |&(level, _)| level).unwrap_or_else(|index| {
            self.against.insert(index, (level, Tally::default()));
            index
        });
        &mut self.against[index].1
    }
}
