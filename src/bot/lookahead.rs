//! Plays a candidate forward, for one guess at the hidden cards.

use super::{expert::Knobs, guess::Guess};
use crate::{
    game::SeatView,
    rules::{Card, Pile},
    solver::{self, Outcome},
};

/// A game with every card known, cut down to what the search needs.
struct Rollout<'a> {
    table: Pile,
    hands: [Pile; 4],
    deck: &'a [Card],
    players: usize,
    seat: usize,
    turns_left: Option<usize>,
}

impl Rollout<'_> {
    fn advance(&mut self, outcome: Option<Outcome>) {
        if let Some(Outcome { played, table, .. }) = outcome {
            let (drawn, rest) = self.deck.split_at(played.len().min(self.deck.len()));
            self.hands[self.seat] = self.hands[self.seat] - played + drawn.iter().copied().collect();
            (self.table, self.deck) = (table, rest);
        }
        self.turns_left = self.turns_left.map(|turns| turns - 1).or(self.deck.is_empty().then_some(self.players));
        self.seat = (self.seat + 1) % self.players;
    }
}

/// How good `candidate` turns out for the seat to move, in qwirkles, and the number of positions solved for that.
pub(super) fn value(view: &SeatView, candidate: Outcome, guess: &Guess, knobs: &Knobs) -> (f32, usize) {
    let (me, players) = (view.seat(), view.open.players());
    let turns_left = view.open.turns_left;
    let mut game =
        Rollout { table: candidate.table, hands: guess.hands, deck: &guess.deck, players, seat: me, turns_left };
    game.advance(Some(candidate));
    let to_the_end = view.open.deck_len <= knobs.end;
    let horizon = if to_the_end { 24 } else { players - 1 + knobs.depth };
    let mut gains = [0.0; 4];
    gains[me] = candidate.qwirkles.len() as f32;
    let mut solved = 0;
    let mine = game.deck.is_empty() && turns_left.is_none();
    if mine {
        gains[me] += knobs.last;
    }
    if !game.deck.is_empty() && game.deck.len() <= 9 {
        gains[me] -= knobs.fin * (10 - game.deck.len()) as f32 / 9.0;
    }
    gains[me] += knobs.own * candidate.played.len() as f32;
    let mut weight = 1.0;
    while (solved < horizon || knobs.ext > 0 && game.turns_left.is_some()) && game.turns_left != Some(0) {
        solved += 1;
        if knobs.ext > 0 && game.turns_left.is_some() {
            weight = 1.0
        } else if !to_the_end && solved >= players {
            weight *= knobs.lambda;
        }
        let (seat, hand) = (game.seat, game.hands[game.seat]);
        if knobs.exact > 0 && game.turns_left == Some(2) && players == 2 && (seat != me || knobs.exact > 1) {
            let other = game.hands[1 - seat];
            let most = solver::most_qwirkles(game.table, hand);
            let (mut least, mut work) = (usize::MAX, 40);
            for play in solver::outcomes(game.table, hand, most) {
                least = least.min(solver::most_qwirkles(play.table, other));
                work += 1;
                if least == 0 { break; }
            }
            if least == usize::MAX { least = solver::most_qwirkles(game.table, other); }
            gains[seat] += most as f32;
            gains[1 - seat] += least as f32;
            solved += work / 8;
            break;
        }
        if solved == horizon && (knobs.ext == 0 || game.turns_left.is_none()) || game.turns_left == Some(1) {
            gains[seat] += weight * solver::most_qwirkles(game.table, hand) as f32;
            break;
        }
        let outcome = if game.turns_left.is_some() && knobs.thrifty & 1 != 0
            || seat == me && knobs.thrifty & 2 != 0
            || knobs.thrifty & 4 != 0 && guess.deck.first().is_some_and(|card| card.index() % 2 == 0)
        {
            solver::thrifty_outcome(game.table, hand)
        } else {
            solver::best_outcome(game.table, hand)
        };
        gains[seat] += weight * outcome.map_or(0, |outcome| outcome.qwirkles.len()) as f32;
        game.advance(outcome);
    }
    let others = (0..players).filter(|&seat| seat != me);
    if !to_the_end {
        return (gains[me] - others.map(|seat| gains[seat]).sum::<f32>() / (players - 1) as f32, solved);
    }
    let total = |seat: usize| view.open.collected[seat].len() as f32 + gains[seat];
    let lead = total(me) - others.map(total).fold(0.0, f32::max);
    (lead + knobs.win * lead.clamp(-1.0, 1.0), solved.max(1))
}
