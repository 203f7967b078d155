//! Tries its plays against guesses at the hidden cards, spending the most work on the most promising.

use super::{guess::Guesser, lookahead::Lookahead};
use crate::{
    game::SeatView,
    random::Random,
    rules::Layout,
    solver::{self, Goal, Outcome},
};

/// Positions solved for one turn. Beyond a third of this, more measures no better.
const WORK: usize = 12_000;
/// What making one guess counts as.
const WORK_OF_A_GUESS: usize = 4;

pub(super) fn choose(view: &SeatView, random: &mut Random) -> Option<Layout> {
    let table = view.open.table.pile();
    let best = match view.open.turns_left {
        Some(1) => return solver::gentle_most_qwirkles(&view.open.table, view.hand),
        Some(2) if view.open.players() == 2 => best_against_known_hand(view),
        _ => {
            // Now and then a qwirkle costs more than it brings.
            let fewest = solver::most_qwirkles(table, view.hand).saturating_sub(1);
            best_by_sampling(view, solver::outcomes(table, view.hand, fewest), random)
        }
    };
    solver::gentlest(&view.open.table.masks(), &best.into_iter().map(Goal::from).collect::<Vec<_>>())
}

/// With two players the last round hides nothing: the unseen cards are the other hand.
fn best_against_known_hand(view: &SeatView) -> Vec<Outcome> {
    let (table, other) = (view.open.table.pile(), view.unseen());
    let lead = |play: &Outcome| play.qwirkles.len() as i32 - solver::most_qwirkles(play.table, other) as i32;
    let plays: Vec<(i32, Outcome)> =
        solver::outcomes(table, view.hand, 0).into_iter().map(|play| (lead(&play), play)).collect();
    let best = plays.iter().map(|(lead, play)| (*lead, play.qwirkles.len())).max();
    plays.into_iter().filter(|(lead, play)| Some((*lead, play.qwirkles.len())) == best).map(|(_, play)| play).collect()
}

/// Successive halving: each round tries all remaining plays on the same guesses and drops the worse half.
fn best_by_sampling(view: &SeatView, plays: Vec<Outcome>, random: &mut Random) -> Vec<Outcome> {
    let (mut guesser, lookahead) = (Guesser::new(view), Lookahead::new(view));
    let mut scored: Vec<(f32, Outcome)> = plays.into_iter().map(|play| (0.0, play)).collect();
    let rounds = scored.len().next_power_of_two().trailing_zeros() as usize;
    while scored.len() > 1 {
        let mut work = 0;
        while work < WORK / rounds {
            let guess = guesser.guess(random);
            work += WORK_OF_A_GUESS;
            for (score, play) in &mut scored {
                let (value, solved) = lookahead.value(*play, &guess);
                *score += value;
                work += solved;
            }
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.truncate(scored.len().div_ceil(2));
    }
    scored.into_iter().map(|(_, play)| play).collect()
}
