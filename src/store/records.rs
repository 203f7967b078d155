//! Each person's records, derived from the finished games.

use super::SavedGame;
use crate::{coach::review::Summary, solver};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PersonalRecord {
    pub name: String,
    pub games: usize,
    /// Shared victories count.
    pub wins: usize,
    pub turns: Summary,
    /// Wins and games against each level.
    pub against: [(usize, usize); 4],
}

/// One record for each name, whatever its letter case. A game counts only for those who played it to the end.
pub(crate) fn records(games: &[SavedGame]) -> Vec<PersonalRecord> {
    let mut records: Vec<PersonalRecord> = Vec::new();
    for saved in games.iter().filter(|saved| saved.is_over()) {
        let positions = saved.game().positions();
        let most =
            positions.iter().map(|position| solver::most_qwirkles(position.table().pile(), position.hand_pile()));
        let possible: Vec<usize> = most.collect();
        for (seat, player) in saved.players.iter().enumerate().filter(|(_, player)| player.computer.is_none()) {
            let known = records.iter().position(|record| record.name.eq_ignore_ascii_case(&player.name));
            let index = known.unwrap_or_else(|| {
                records.push(PersonalRecord { name: player.name.clone(), ..PersonalRecord::default() });
                records.len() - 1
            });
            let (record, won) = (&mut records[index], usize::from(saved.game().winners().contains(&seat)));
            record.games += 1;
            record.wins += won;
            record.turns.add(Summary::new(saved.game().open(), &possible, seat));
            for (level, (wins, games)) in record.against.iter_mut().enumerate() {
                if saved.players.iter().any(|other| other.computer.is_some_and(|computer| computer as usize == level)) {
                    (*wins, *games) = (*wins + won, *games + 1);
                }
            }
        }
    }
    records
}
