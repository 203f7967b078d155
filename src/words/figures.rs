//! Tables and lists of figures.

use super::{Msg, Words, say, sentences};
use crate::{
    rules::HouseRule,
    session::review::{SeatSummary, View},
    store::{
        Feat, Scoreline,
        records::{PersonalRecord, Tally},
    },
};

impl Words {
    /// Each figure's name and value. Wins and what was found count only where there was no help.
    pub fn record(&self, record: &PersonalRecord) -> Vec<(String, String)> {
        let out_of =
            |tally: Tally| if tally.games == 0 { "–".to_owned() } else { say!(self, OutOf, tally.wins, tally.games) };
        vec![
            (say!(self, RecordWins), out_of(record.games.unaided)),
            (say!(self, RecordMatches), out_of(record.matches.unaided)),
            (say!(self, RecordAverage), self.average(record.qwirkles, record.games.games())),
            (say!(self, RecordFound), self.percent(record.percent_found())),
        ]
    }

    /// What is counted apart. `None` for someone who has never had help.
    pub fn aided(&self, record: &PersonalRecord) -> Option<String> {
        let Tally { games, wins, .. } = record.games.aided;
        let matches = record.matches.aided;
        let matches = (matches.games > 0).then(|| say!(self, RecordAidedMatches, matches.wins, matches.games));
        (record.aided_turns > 0)
            .then(|| sentences([Some(say!(self, RecordAided, wins, games, record.aided_turns)), matches]))
    }

    /// In full, for screen readers.
    pub fn rivalry(&self, rival: &str, Tally { games, wins, losses }: Tally) -> String {
        say!(self, Rivalry, rival, wins, losses, games - wins - losses)
    }

    /// An achievement's name, and how it is earned.
    pub fn feat(&self, feat: Feat) -> (String, String) {
        let entry = self.entries(Msg::FeatList).into_iter().nth(feat as usize).unwrap_or_default();
        let (name, how) = entry.split_once('→').unwrap_or_default();
        (name.trim().to_owned(), how.trim().to_owned())
    }

    /// How far a game or a match has got.
    pub fn progress(&self, game: &Scoreline) -> String {
        let state = match game.deck_len {
            _ if game.is_finished() && game.in_match().is_some() => {
                return self.length(game.in_match().and_then(|series| series.best_of));
            }
            _ if game.is_stopped => Some(say!(self, StateStopped)),
            _ if game.is_finished() => None,
            _ if game.is_over => Some(say!(self, StatePlayed)),
            0 => Some(say!(self, LastRound)),
            cards => Some(say!(self, CardsLeft, cards)),
        };
        game.series.iter().map(|series| self.game_number(series)).chain(state).collect::<Vec<_>>().join(" · ")
    }

    /// A review's summary, with a column for each player.
    pub fn summary(&self, review: &View) -> Vec<Vec<String>> {
        let seats = review.analysis.as_ref().map_or(&[][..], |analysis| &analysis.summaries);
        let row = |name: Msg, figure: &dyn Fn(&SeatSummary) -> String| {
            [self.text(name).to_owned()].into_iter().chain(seats.iter().map(figure)).collect()
        };
        let names = review.end.seats().map(|seat| self.name(&review.players, seat));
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
        if review.end.rules.in_force().contains(&HouseRule::HeadStart) {
            let points = review.end.seats().map(|seat| review.end.rules.head_start(seat).to_string());
            rows.push([self.label(HouseRule::HeadStart)].into_iter().chain(points).collect());
        }
        rows
    }

    /// Each key and what it does.
    pub fn keys(&self) -> Vec<Vec<String>> {
        let row = |entry: &String| entry.splitn(2, '→').map(|cell| cell.trim().to_owned()).collect();
        self.entries(Msg::KeyList).iter().map(row).collect()
    }
}
