//! Who can play in a match: a level, or a baseline.

use std::sync::LazyLock;

use clap::{ValueEnum, builder::PossibleValue};

use crate::{
    bot::{Level, baseline::Baseline},
    game::SeatView,
    rules::Turn,
};

#[derive(Clone, Copy)]
pub(super) enum Contender {
    Level(Level),
    Baseline(Baseline),
}

impl Contender {
    pub fn choose(self, view: &SeatView, seed: u64) -> Turn {
        match self {
            Contender::Level(level) => level.choose(view, seed),
            Contender::Baseline(baseline) => baseline.choose(view, seed),
        }
    }
}

impl ValueEnum for Contender {
    fn value_variants<'a>() -> &'a [Contender] {
        static ALL: LazyLock<Vec<Contender>> = LazyLock::new(|| {
            let baselines = Baseline::value_variants().iter().copied().map(Contender::Baseline);
            Level::ALL.into_iter().map(Contender::Level).chain(baselines).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Contender::Level(level) => level.to_possible_value(),
            Contender::Baseline(baseline) => baseline.to_possible_value(),
        }
    }
}
