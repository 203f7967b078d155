//! Two yardsticks for `qwirkle match`. They are not offered on the page.

use rand::seq::SliceRandom;

use crate::{
    game::SeatView,
    rules::{Card, Layout, Pile, Turn},
    solver::{self, Outcome},
};

const SAMPLED_HANDS: usize = 32;

/// The most qwirkles, then the most cards.
pub(crate) fn greedy(view: &SeatView) -> Turn {
    turn_for(view, solver::best_outcome(view.open.table.pile(), view.hand))
}

/// The most qwirkles, then the least left for 32 sampled next hands.
pub(crate) fn sparing(view: &SeatView, seed: u64) -> Turn {
    let table = view.open.table.pile();
    let next_size = view.open.hand_sizes[view.seat.next(view.open.players())];
    let mut unseen: Vec<Card> = view.unseen().cards().collect();
    let mut dice = super::dice(view, seed);
    let sample = |_| unseen.partial_shuffle(&mut dice, next_size).0.iter().copied().collect();
    let hands: Vec<Pile> = (0..SAMPLED_HANDS).map(sample).collect();
    let (mut best, mut least) = (None, usize::MAX);
    for play in solver::outcomes(table, view.hand, solver::most_qwirkles(table, view.hand)) {
        let add =
            |left: usize, &hand| Some(left + solver::most_qwirkles(play.table, hand)).filter(|&left| left < least);
        if let Some(left) = hands.iter().try_fold(0, add) {
            (best, least) = (Some(play), left);
        }
    }
    turn_for(view, best)
}

fn turn_for(view: &SeatView, outcome: Option<Outcome>) -> Turn {
    let layout = |outcome: Outcome| solver::Goal::from(outcome).any_layout(view.open.table.pile());
    outcome.and_then(layout).map_or(Turn::Skip, |masks| Turn::Play(Layout::from_masks(masks)))
}
