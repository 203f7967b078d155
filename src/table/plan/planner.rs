//! Keeps the plan up to date as the table changes.

use std::collections::VecDeque;

use super::{MARGIN, Plan, Sketch, Wish};
use crate::{rules::Mask, table::Point};

/// As many as a turn has undo steps, and those of the turns that can be shown again.
const REMEMBERED: usize = 128;
/// With more new groups than this at once, it is another table.
const MOST_NEW: usize = 4;

/// What the felt has to hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Demand {
    pub felt: Point,
    /// Each slot's cards when the turn began. This tells one turn from the next.
    pub start: Vec<Mask>,
    /// How many cards each slot needs room for.
    pub sizes: Vec<usize>,
    /// The slot to keep free for a new set.
    pub offer: Option<usize>,
}

impl Demand {
    pub(super) fn groups(&self) -> Vec<(usize, usize)> {
        self.sizes.iter().copied().enumerate().filter(|&(_, cards)| cards > 0).collect()
    }

    pub(super) fn usable_felt(&self) -> Point {
        Point { x: (self.felt.x - 2.0 * MARGIN).max(1.0), y: (self.felt.y - 2.0 * MARGIN).max(1.0) }
    }
}

#[derive(Default)]
pub(crate) struct Planner {
    demand: Demand,
    plan: Plan,
    /// With these, Undo puts every set back exactly where it was. The latest is first.
    earlier: VecDeque<(Demand, Plan)>,
}

impl Planner {
    /// Carries on from a sketch, as far as that suits the table.
    pub fn resumed(sketch: &Sketch) -> Planner {
        Planner { plan: Plan::from_sketch(sketch).unwrap_or_default(), ..Planner::default() }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Lays the groups out afresh, in the order of their slots.
    pub fn tidy(&mut self, demand: Demand) {
        let plan = Plan::flowed(demand.usable_felt(), &demand.groups(), demand.offer);
        self.adopt(demand, plan);
    }

    pub fn follow(&mut self, demand: Demand, wish: Option<Wish>) {
        if demand == self.demand {
            return;
        }
        let known = self.earlier.iter().find(|(earlier, _)| wish.is_none() && *earlier == demand);
        let new_groups = demand.groups().iter().filter(|&&(slot, _)| self.plan.find(slot).is_none()).count();
        let plan = match known {
            Some((_, plan)) => plan.clone(),
            None if demand.usable_felt() != self.plan.felt || new_groups > MOST_NEW || demand.groups().is_empty() => {
                self.plan.reflowed(&demand)
            }
            None if demand.start != self.demand.start && !self.earlier.is_empty() => self.plan.settled(&demand),
            None => self.plan.followed(&demand, wish).unwrap_or_else(|| self.plan.reflowed(&demand)),
        };
        self.adopt(demand, plan);
    }

    fn adopt(&mut self, demand: Demand, plan: Plan) {
        let last = (std::mem::replace(&mut self.demand, demand), std::mem::replace(&mut self.plan, plan));
        self.earlier.push_front(last);
        self.earlier.truncate(REMEMBERED);
    }
}
