//! The gentlest layout for a play: sets that can stay whole stay whole.

use super::{
    Outcome, Qwirkles, best_outcome, most_qwirkles, moved_cards, outcomes,
    qwirkles::{each_choice, sets_for},
    repair::Repair,
};
use crate::rules::{Layout, Line, Mask, Pile};

/// Steps of [`Repair`] before a layout that is only nearly the gentlest will do.
const WORK: usize = 60_000;
/// More choices of qwirkles than this only arise on tables far more crowded than any game's.
const MAX_GOALS: usize = 24;

/// What a layout must achieve with the cards outside its starting groups.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub qwirkles: Qwirkles,
    pub required: Pile,
    pub optional: Pile,
    /// Fewer cards than this may stay unplayed.
    pub limit: usize,
}

impl Goal {
    pub fn any_play(hand: Pile) -> Goal {
        Goal { qwirkles: Qwirkles::default(), required: Pile::EMPTY, optional: hand, limit: hand.len() }
    }

    /// Every way to make `count` qwirkles, with whichever hand cards.
    pub fn making(count: usize, table: Pile, hand: Pile) -> Vec<Goal> {
        let mut goals = Vec::new();
        each_choice(table, hand, count, &mut |qwirkles, _| {
            if qwirkles.len() == count {
                goals.push(Goal { qwirkles, ..Goal::any_play(hand) });
            }
        });
        goals
    }

    pub fn most_qwirkles(table: Pile, hand: Pile) -> Vec<Goal> {
        Goal::making(most_qwirkles(table, hand), table, hand)
    }

    /// Every way to the most qwirkles and then the most hand cards.
    pub fn best(table: Pile, hand: Pile) -> Vec<Goal> {
        let Some(best) = best_outcome(table, hand) else { return Vec::new() };
        let as_many = outcomes(table, hand, best.qwirkles.len()).into_iter();
        as_many.filter(|other| other.played.len() == best.played.len()).map(Goal::from).collect()
    }

    /// Some layout for this goal, however many cards it moves.
    pub fn any_layout(&self, groups: &[Mask]) -> Option<Vec<Mask>> {
        let table: Pile = groups.iter().map(|&cards| Pile::of(cards)).collect();
        let cover = sets_for(table + self.required, self.optional, self.qwirkles, self.limit)?;
        Some(self.qwirkles.masks_with(&cover))
    }
}

impl From<Outcome> for Goal {
    fn from(outcome: Outcome) -> Goal {
        Goal { qwirkles: outcome.qwirkles, required: outcome.played, optional: Pile::EMPTY, limit: 1 }
    }
}

fn deepen(
    groups: &[Mask],
    goals: &[Goal],
    moves: std::ops::RangeInclusive<usize>,
    mut work: usize,
) -> Option<Vec<Mask>> {
    moves.into_iter().find_map(|moves| goals.iter().find_map(|goal| Repair::search(groups, goal, moves, &mut work)))
}

/// The layout that reaches one of `goals` with the fewest moves, if `moves` are enough. Exact, so keep `moves` small.
pub(crate) fn within_moves(groups: &[Mask], goals: &[Goal], moves: usize) -> Option<Layout> {
    deepen(groups, goals, 0..=moves, usize::MAX).map(Layout::from_masks)
}

/// A layout for one of `goals`, starting from `groups`, which each lie on a line but may be too small. `None` only
/// when no goal can be reached. If no card of the groups has to move, none does.
pub(crate) fn gentlest(groups: &[Mask], goals: &[Goal]) -> Option<Layout> {
    within_moves(groups, goals, 0).or_else(|| {
        let reachable = |goal: &Goal| goal.any_layout(groups).is_some();
        let goals: Vec<Goal> = goals.iter().copied().filter(reachable).take(MAX_GOALS).collect();
        let nearly = || {
            let layouts = goals.iter().take(3).filter_map(|goal| setting_aside(groups, goal));
            layouts.min_by_key(|layout| moved_cards(groups, layout))
        };
        deepen(groups, &goals, 1..=12, WORK).or_else(nearly).map(Layout::from_masks)
    })
}

/// For big rearrangements: sets aside every set that the goal can do without, and solves the rest.
fn setting_aside(groups: &[Mask], goal: &Goal) -> Option<Vec<Mask>> {
    let (mut aside, mut rest) = (Vec::new(), groups.to_vec());
    for index in (0..groups.len()).rev() {
        let cards = rest.remove(index);
        if cards.len() >= 3 && goal.any_layout(&rest).is_some() {
            aside.push(cards);
        } else {
            rest.insert(index, cards);
        }
    }
    let solved =
        deepen(&rest, &[*goal], 1..=16, WORK).or_else(|| goal.any_layout(&rest).map(|any| calm(&rest, any)))?;
    aside.extend(solved);
    Some(aside)
}

/// Passes single cards between the sets of `layout` for as long as that leaves more cards where they were.
fn calm(groups: &[Mask], mut layout: Vec<Mask>) -> Vec<Mask> {
    let mut moved = moved_cards(groups, &layout);
    loop {
        let before = moved;
        for (from, to) in
            (0..layout.len()).flat_map(|from| (0..groups.len() * 2).map(move |to| (from, to))).collect::<Vec<_>>()
        {
            let Some(&target) = layout.get(to).filter(|target| target.len() < 5) else { continue };
            let fits = (layout[from] - target) & Line::holding(target).map_or(Mask::EMPTY, Line::mask);
            for card in fits.cards() {
                if !(4..=5).contains(&layout[from].len()) || layout[to].len() == 5 {
                    break;
                }
                let mut changed = layout.clone();
                changed[from] ^= card.into();
                changed[to] ^= card.into();
                if moved_cards(groups, &changed) < moved {
                    moved = moved_cards(groups, &changed);
                    layout = changed;
                }
            }
        }
        if moved == before {
            return layout;
        }
    }
}

/// The play that is easiest to see.
pub(crate) fn simplest(table: &Layout, hand: Pile) -> Option<Layout> {
    gentlest(&table.masks(), &[Goal::any_play(hand)])
}

/// The most qwirkles, with few moves.
pub(crate) fn gentle_most_qwirkles(table: &Layout, hand: Pile) -> Option<Layout> {
    gentlest(&table.masks(), &Goal::most_qwirkles(table.pile(), hand))
}
