//! Finds the plays to hint at, carrying on from a half-built turn where that can work.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Card, Layout, Line, Mask, Pile, Position},
    solver::{self, Goal},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub simplest: Layout,
    /// The most qwirkles, with few moves.
    pub scoring: Layout,
    /// The most qwirkles and then the most cards.
    pub best: Layout,
}

/// A half-built table, as the search wants it.
struct Started {
    /// What is sound in each group.
    groups: Vec<Mask>,
    /// Cards that lie in a group where they do not fit.
    misfits: Pile,
    played: Pile,
    hand: Pile,
}

impl Started {
    fn new(position: &Position, groups: &[Vec<Card>]) -> Started {
        let sound = |group: &Vec<Card>| {
            let mask: Mask = group.iter().copied().collect();
            Line::all().map(|line| mask & line.mask()).max_by_key(|cards| cards.len()).unwrap_or_default()
        };
        let on_table: Pile = groups.iter().flatten().copied().collect();
        let groups: Vec<Mask> = groups.iter().map(sound).collect();
        let played = on_table - position.table().pile();
        let misfits = on_table - groups.iter().map(|&cards| Pile::of(cards)).collect();
        Started { groups, misfits, played, hand: position.hand_pile() - played }
    }

    /// Reaches one of `goals`, which are stated from the start of the turn, keeping every card put down.
    fn finish(&self, goals: &[Goal]) -> Option<Layout> {
        let from_here = |goal: &Goal| {
            (goal.required + goal.optional).holds(self.played).then(|| Goal {
                required: self.misfits + (goal.required - self.played),
                optional: goal.optional & self.hand,
                ..*goal
            })
        };
        solver::gentlest(&self.groups, &goals.iter().filter_map(from_here).collect::<Vec<_>>())
    }
}

/// `groups` is the table as the player has it now. `None` when no play exists.
pub(crate) fn advise(position: &Position, groups: &[Vec<Card>]) -> Option<Advice> {
    let (table, hand) = (position.table(), position.hand_pile());
    let started = Started::new(position, groups);
    let reach = |goals: &[Goal]| started.finish(goals).or_else(|| solver::gentlest(&table.masks(), goals));
    Some(Advice {
        simplest: reach(&[Goal::any_play(hand)])?,
        scoring: reach(&Goal::most_qwirkles(table.pile(), hand))?,
        best: reach(&Goal::best(table.pile(), hand))?,
    })
}
