//! Computer players: a seat's view in, a turn out. Each is repeatable from a seed, and none looks at the clock.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod baseline;
mod everyday;
mod expert;
mod guess;
mod lookahead;

use serde::{Deserialize, Serialize};

use crate::{
    game::SeatView,
    random::{self, Dice},
    rules::Turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Beginner,
    Casual,
    Strong,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Beginner, Level::Casual, Level::Strong, Level::Expert];

    pub fn choose(self, view: &SeatView, seed: u64) -> Turn {
        match self {
            Level::Expert => expert::choose(view, &mut dice(view, seed)).map_or(Turn::Skip, Turn::Play),
            Level::Beginner | Level::Casual | Level::Strong => self.choose_quickly(view, seed),
        }
    }

    /// The level that [`Level::choose_quickly`] plays at.
    pub fn without_worker(self) -> Level {
        self.min(Level::Strong)
    }

    /// Like [`Level::choose`], but `expert` plays as `strong`: quick enough for the page's own thread.
    pub fn choose_quickly(self, view: &SeatView, seed: u64) -> Turn {
        let (table, dice) = (&view.open.table, &mut dice(view, seed));
        let layout = match self {
            Level::Beginner => everyday::beginner(table, view.hand, dice),
            Level::Casual => everyday::casual(table, view.hand, dice),
            Level::Strong | Level::Expert => everyday::strong(table, view.hand),
        };
        layout.map_or(Turn::Skip, Turn::Play)
    }
}

fn dice(view: &SeatView, seed: u64) -> Dice {
    random::dice(seed, view.open.history.len() as u64)
}

#[cfg(test)]
mod tests;
