//! A finished game: the verdict on it, and its turns one by one.

mod analyst;
mod chart;
mod margin;
mod moment;
mod turns;
mod verdict;

pub(super) use self::{
    analyst::{LastAnalysis, analyse, finished_game, judge},
    moment::SmallTable,
    turns::ReviewScreen,
    verdict::VerdictScreen,
};
