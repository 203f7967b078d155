//! Tries its plays against guesses at the hidden cards, spending the most work on the most promising.

use super::{guess::Guesser, lookahead::Lookahead};
use crate::{
    game::SeatView,
    random::Dice,
    rules::Layout,
    solver::{self, Effort, Goal, Outcome},
};

/// Positions solved for one turn. Beyond a third of this, more measures no better.
const WORK: usize = 12_000;
/// What making one guess counts as.
const WORK_OF_A_GUESS: usize = 4;

/// A play, and the sum of its values over the guesses so far.
struct Candidate {
    play: Outcome,
    score: f32,
}

/// What a last play achieves. The lead counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    lead: isize,
    qwirkles: usize,
}

pub(super) fn choose(view: &SeatView, dice: &mut Dice) -> Option<Layout> {
    let table = view.open.table.pile();
    let best = match view.open.turns_left {
        Some(1) => return solver::gentle_most_qwirkles(&view.open.table, view.hand),
        Some(2) if view.open.players() == 2 => best_against_known_hand(view),
        _ => {
            // Now and then a qwirkle costs more than it brings.
            let fewest = solver::most_qwirkles(table, view.hand).saturating_sub(1);
            best_by_sampling(view, solver::outcomes(table, view.hand, fewest), dice)
        }
    };
    let goals: Vec<Goal> = best.into_iter().map(Goal::from).collect();
    solver::gentlest(&view.open.table.masks(), &goals, Effort::Full)
}

/// With two players the last round hides nothing: the unseen cards are the other hand.
fn best_against_known_hand(view: &SeatView) -> Vec<Outcome> {
    let (table, other) = (view.open.table.pile(), view.unseen());
    let finish = |play: &Outcome| {
        let (qwirkles, reply) = (play.qwirkles.len(), solver::most_qwirkles(play.table, other));
        Finish { lead: qwirkles as isize - reply as isize, qwirkles }
    };
    let plays = solver::outcomes(table, view.hand, 0);
    let finishes: Vec<Finish> = plays.iter().map(finish).collect();
    let best = finishes.iter().max();
    plays.into_iter().zip(&finishes).filter(|&(_, finish)| Some(finish) == best).map(|(play, _)| play).collect()
}

/// Successive halving: each round tries all remaining plays on the same guesses and drops the worse half.
fn best_by_sampling(view: &SeatView, plays: Vec<Outcome>, dice: &mut Dice) -> Vec<Outcome> {
    let (guesser, lookahead) = (Guesser::new(view), Lookahead::new(view));
    let mut scored: Vec<Candidate> = plays.into_iter().map(|play| Candidate { play, score: 0.0 }).collect();
    let rounds = scored.len().next_power_of_two().trailing_zeros() as usize;
    while scored.len() > 1 {
        let mut work = 0;
        while work < WORK / rounds {
            let guess = guesser.guess(dice);
            work += WORK_OF_A_GUESS;
            for candidate in &mut scored {
                let trial = lookahead.try_out(candidate.play, &guess);
                candidate.score += trial.value;
                work += trial.solved;
            }
        }
        scored.sort_by(|a, b| b.score.total_cmp(&a.score));
        scored.truncate(scored.len().div_ceil(2));
    }
    scored.into_iter().map(|candidate| candidate.play).collect()
}
