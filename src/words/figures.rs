//! Tables and lists of figures.

use super::{Msg, Words, say};
use crate::{
    session::review::{SeatSummary, View},
    store::records::{PersonalRecord, Tally},
};

impl Words {
    /// Each figure's name and value.
    pub fn record(&self, record: &PersonalRecord) -> Vec<(String, String)> {
        let figures = [
            (say!(self, RecordGames), record.tally.games.to_string()),
            (say!(self, RecordWins), record.tally.wins.to_string()),
            (say!(self, RecordAverage), self.average(record.qwirkles, record.tally.games)),
            (say!(self, RecordBestTurn), record.turns.best_turn.to_string()),
            (say!(self, RecordFound), self.percent(record.turns.percent_found())),
        ];
        let against = record.against.iter().map(|&(level, Tally { games, wins })| {
            (say!(self, WinsAgainst, self.label(level)), say!(self, OutOf, wins, games))
        });
        figures.into_iter().chain(against).collect()
    }

    /// A review's summary, with a column for each player.
    pub fn summary(&self, review: &View) -> Vec<Vec<String>> {
        let seats = review.analysis.as_ref().map_or(&[][..], |analysis| &analysis.summaries);
        let row = |name: Msg, figure: &dyn Fn(&SeatSummary) -> String| {
            [self.text(name).to_owned()].into_iter().chain(seats.iter().map(figure)).collect()
        };
        let names = review.players.iter().map(|player| player.name.clone());
        let mut rows = vec![
            [say!(self, SummaryPlayer)].into_iter().chain(names).collect(),
            row(Msg::SummaryTaken, &|seat| seat.turns.taken.to_string()),
            row(Msg::SummaryPossible, &|seat| seat.turns.possible.to_string()),
            row(Msg::SummaryFound, &|seat| self.percent(seat.turns.percent_found())),
            row(Msg::SummaryBestTurn, &|seat| seat.turns.best_turn.to_string()),
            row(Msg::SummaryLeft, &|seat| seat.turns.left.to_string()),
            row(Msg::SummaryHints, &|seat| seat.hints.to_string()),
        ];
        if seats.iter().any(|seat| seat.stood_in > 0) {
            rows.push(row(Msg::SummaryStoodIn, &|seat| seat.stood_in.to_string()));
        }
        rows
    }

    /// Each key and what it does.
    pub fn keys(&self) -> Vec<Vec<String>> {
        let row = |entry: &String| entry.splitn(2, '→').map(|cell| cell.trim().to_owned()).collect();
        self.entries(Msg::KeyList).iter().map(row).collect()
    }
}
