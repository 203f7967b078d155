//! What players did.

use super::{Words, isolated, say, sentences};
use crate::{
    game::Ending,
    rules::Seat,
    session::{
        game::{Caption, Deed, LogEntry, Opening, Phase, Status, View},
        review::Comment,
    },
    store::{Player, StartReason},
};

/// More cards than this are counted and not named.
const MOST_NAMED: usize = 2;

fn name(players: &[Player], seat: Seat) -> String {
    isolated(&players[seat].name)
}

impl Words {
    pub fn headline(&self, game: &View) -> String {
        let Some(seat) = game.phase.seat() else { return say!(self, GameOver) };
        let name = name(&game.players, seat);
        match game.phase {
            Phase::Drew(_) => say!(self, Drew, name, game.open.history.last().map_or(0, |played| played.drew)),
            _ if game.open.turns_left.is_some() => say!(self, LastTurnOf, name),
            _ => say!(self, TurnOf, name),
        }
    }

    pub fn status(&self, status: &Status, players: &[Player]) -> String {
        match *status {
            Status::Opening(opening) => self.opening(opening, players),
            Status::Turn(deed) => self.deed(deed, players),
            Status::Begins(seat) => say!(self, StepBegins, name(players, seat)),
            Status::Move(ref caption) => self.caption(caption, players),
            Status::LastRound(deed) => {
                sentences([Some(say!(self, LastRoundBegins)), deed.map(|deed| self.deed(deed, players))])
            }
            Status::FirstTurnTip => say!(self, FirstTurnTip),
            Status::Stuck => say!(self, Stuck),
        }
    }

    fn caption(&self, Caption { seat, cards, from, to }: &Caption, players: &[Player]) -> String {
        let name = name(players, *seat);
        let cards = if cards.len() > MOST_NAMED { say!(self, CardCount, cards.len()) } else { self.cards(cards) };
        match [from, to].map(|set| set.as_ref().map(|set| self.group(set))) {
            [None, None] => say!(self, StepLay, name, cards),
            [None, Some(to)] => say!(self, StepAdd, name, cards, to),
            [Some(from), None] => say!(self, StepSplit, name, cards, from),
            [Some(from), Some(to)] => say!(self, StepMove, name, cards, from, to),
        }
    }

    pub fn opening(&self, Opening { seat, set_size, reason }: Opening, players: &[Player]) -> String {
        let name = name(players, seat);
        match reason {
            StartReason::LargestSet => say!(self, StartsLargest, name, set_size),
            StartReason::Older => say!(self, StartsOlder, name, set_size),
            StartReason::EarlierSeat => say!(self, StartsEarlier, name, set_size),
        }
    }

    fn deed(&self, Deed { seat, cards, qwirkles }: Deed, players: &[Player]) -> String {
        let name = name(players, seat);
        match (cards, qwirkles) {
            (0, _) => say!(self, LogSkipped, name),
            (_, 0) => say!(self, LogPlayed, name, cards),
            _ => say!(self, LogScored, name, cards, qwirkles),
        }
    }

    pub fn log_entry(&self, entry: &LogEntry, players: &[Player]) -> String {
        sentences([
            Some(self.deed((&entry.played).into(), players)),
            (entry.switched > 0).then(|| say!(self, LogSwitched, entry.switched)),
            entry.took_hint.then(|| say!(self, LogHint)),
            entry.stand_in.map(|level| say!(self, LogStandIn, self.label(level))),
        ])
    }

    pub fn winners(&self, game: &View) -> String {
        let winners = game.open.winners();
        let who = self.list(winners.iter().map(|&seat| name(&game.players, seat)));
        if winners.len() == 1 { say!(self, Wins, who) } else { say!(self, ShareVictory, who) }
    }

    pub fn ending(&self, ending: Ending) -> String {
        match ending {
            Ending::LastRoundPlayed => say!(self, EndedDeck),
            Ending::Stalled => say!(self, EndedStalled),
        }
    }

    pub fn comment(&self, comment: Comment, players: &[Player]) -> String {
        let mover = name(players, comment.seat);
        let taken = match (comment.taken, comment.possible) {
            (None, _) => say!(self, LogSkipped, mover),
            (_, 0) => say!(self, ReviewNone, mover),
            (Some(taken), possible) => say!(self, ReviewTaken, mover, taken, possible),
        };
        sentences([
            Some(taken),
            comment.left.map(|(next, left)| say!(self, ReviewLeft, left, name(players, next))),
            comment.stand_in.map(|level| say!(self, LogStandIn, self.label(level))),
        ])
    }
}
