//! Yardsticks for `qwirkle match`. They are not offered on the page.

use super::{dice, thrift::Thrift};
use crate::{
    game::SeatView,
    rules::{Layout, Turn},
    solver::{self, Outcome},
};

const SAMPLED_HANDS: usize = 32;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Baseline {
    /// Baseline: the most qwirkles, then the most cards
    Greedy,
    /// Baseline: the most qwirkles, then the least left for 32 sampled next hands
    Sparing,
    /// Baseline: as sparing, and then the most cards
    Careful,
}

impl Baseline {
    pub fn choose(self, view: &SeatView, seed: u64) -> Turn {
        let thrifty = |wants_fresh_cards| {
            Thrift { hands: SAMPLED_HANDS, wants_fresh_cards }.best_play(view, &mut dice(view, seed))
        };
        let play = match self {
            Baseline::Greedy => solver::best_outcome(view.open.table.pile(), view.hand),
            Baseline::Sparing => thrifty(false),
            Baseline::Careful => thrifty(true),
        };
        turn_for(view, play)
    }
}

/// In any layout, however many cards it moves.
pub(super) fn turn_for(view: &SeatView, outcome: Option<Outcome>) -> Turn {
    let layout = |outcome: Outcome| solver::Goal::from(outcome).any_layout(view.open.table.pile());
    outcome.and_then(layout).map_or(Turn::Skip, |masks| Turn::Play(Layout::from_masks(masks)))
}
