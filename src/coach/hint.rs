//! Finds the play to hint at, carrying on from a half-built turn where that can work.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Card, Layout, Line, Mask, Pile, Position},
    solver::{self, Effort, Goal},
};

/// Which play a hint leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// The simplest play, for a player who is to hear nothing about qwirkles.
    OnlyAPlay,
    Simplest,
    /// The most qwirkles, with few moves.
    MostQwirkles,
    /// The most qwirkles and then the most cards.
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub layout: Layout,
    /// What the best play makes, whatever the aim.
    pub most_qwirkles: usize,
    /// Whether the best play has more qwirkles or more cards than `layout`.
    pub can_do_better: bool,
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
        let misfits = on_table - groups.iter().copied().collect();
        Started { groups, misfits, played, hand: position.hand_pile() - played }
    }

    /// Reaches one of `goals`, which are stated from the start of the turn, keeping every card put down.
    fn finish(&self, goals: &[Goal], effort: Effort) -> Option<Layout> {
        let from_here = |goal: &Goal| {
            (goal.required + goal.optional).holds(self.played).then(|| Goal {
                required: self.misfits + (goal.required - self.played),
                optional: goal.optional & self.hand,
                ..*goal
            })
        };
        solver::gentlest(&self.groups, &goals.iter().filter_map(from_here).collect::<Vec<_>>(), effort)
    }
}

/// `groups` is the table as the player has it now. `None` when no play exists.
pub(crate) fn advise(position: &Position, groups: &[Vec<Card>], aim: Aim) -> Option<Advice> {
    advise_with(position, groups, aim, Effort::Full)
}

/// Like [`advise`], but quick enough for the page's own thread. The play is as good; it may move more cards.
pub(crate) fn advise_quickly(position: &Position, groups: &[Vec<Card>], aim: Aim) -> Option<Advice> {
    advise_with(position, groups, aim, Effort::Quick)
}

fn advise_with(position: &Position, groups: &[Vec<Card>], aim: Aim, effort: Effort) -> Option<Advice> {
    let (table, hand) = (position.table().pile(), position.hand_pile());
    let best = solver::best_outcome(table, hand)?;
    let goals = match aim {
        Aim::OnlyAPlay | Aim::Simplest => vec![Goal::any_play(hand)],
        Aim::MostQwirkles => Goal::most_qwirkles(table, hand, effort),
        Aim::Best => Goal::best(table, hand, effort),
    };
    // Carrying on fails before it searches, so only one of the two does.
    let carrying_on = Started::new(position, groups).finish(&goals, effort);
    let layout = carrying_on.or_else(|| solver::gentlest(&position.table().masks(), &goals, effort))?;

    let most_qwirkles = best.qwirkles.len();
    let played = layout.pile() - table;
    let can_do_better = most_qwirkles > layout.qwirkles().count() || best.played.len() > played.len();
    Some(Advice { layout, most_qwirkles, can_do_better })
}
