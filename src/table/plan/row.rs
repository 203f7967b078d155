//! One row of the felt. A group grows into the bare felt beside it, then closes up, and only then nudges its neighbours.

use std::ops::Range;

use crate::table::fan::{Fan, Spread};

/// Room for the few words under a group that is not yet a set.
const NOTE: f32 = 72.0;

/// The width of a card and of a row, from which every other length follows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Scale {
    pub card: f32,
    pub width: f32,
}

impl Scale {
    /// The least bare felt between two mats.
    pub fn gap(self) -> f32 {
        4.0 + 0.14 * self.card
    }

    /// The room that a group takes in a row, with its share of the gaps.
    pub fn claim(self, cards: usize, spread: Spread) -> f32 {
        Fan::new(self.card, spread).mat(cards).x.max(NOTE) + self.gap()
    }

    pub fn row_height(self) -> f32 {
        Fan::new(self.card, Spread::Loose).mat(1).y + 2.0 + 0.03 * self.card
    }
}

/// The part of a row that a slot has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Berth {
    pub slot: usize,
    pub cards: usize,
    pub centre: f32,
    pub width: f32,
}

impl Berth {
    fn left(self) -> f32 {
        self.centre - self.width / 2.0
    }

    fn right(self) -> f32 {
        self.centre + self.width / 2.0
    }
}

/// From left to right.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Row(pub Vec<Berth>);

/// The point nearest to `wish` at which something this wide lies within `stretch`, or else its middle.
pub(super) fn nearest_within(stretch: &Range<f32>, width: f32, wish: f32) -> f32 {
    let half = width.min(stretch.end - stretch.start) / 2.0;
    wish.max(stretch.start + half).min(stretch.end - half)
}

impl Row {
    /// These slots with their numbers of cards, spaced evenly about the middle.
    pub fn spaced(groups: &[(usize, usize)], scale: Scale) -> Row {
        let usual = |cards: usize| scale.claim(cards, Spread::Usual).min(scale.width);
        let taken: f32 = groups.iter().map(|&(_, cards)| usual(cards)).sum();
        let spare = ((scale.width - taken) / groups.len() as f32).clamp(0.0, 2.0 * scale.card);
        let mut left = (scale.width - taken - spare * groups.len() as f32) / 2.0;
        let berth = |&(slot, cards): &(usize, usize)| {
            let room = usual(cards) + spare;
            left += room;
            Berth { slot, cards, centre: left - room / 2.0, width: room.min(scale.claim(cards, Spread::Loose)) }
        };
        Row(groups.iter().map(berth).collect())
    }

    pub fn load(&self, scale: Scale, spread: Spread) -> f32 {
        self.0.iter().map(|berth| scale.claim(berth.cards, spread)).sum()
    }

    pub fn has_room(&self, cards: usize, scale: Scale) -> bool {
        self.0.is_empty() || self.load(scale, Spread::Tight) + scale.claim(cards, Spread::Tight) <= scale.width
    }

    /// The bare felt before the berth at `index`.
    pub fn stretch(&self, index: usize, scale: Scale) -> Range<f32> {
        let start = index.checked_sub(1).map_or(0.0, |before| self.0[before].right());
        start..self.0.get(index).map_or(scale.width, |after| after.left())
    }

    pub fn take(&mut self, slot: usize) -> Option<Berth> {
        let index = self.0.iter().position(|berth| berth.slot == slot)?;
        Some(self.0.remove(index))
    }

    pub fn grow(&mut self, berth: Berth, cards: usize, scale: Scale) {
        self.take(berth.slot);
        self.put(berth.slot, cards, berth.centre, scale);
    }

    /// Lays a group as near to `wish` as it can, whether or not there is room.
    pub fn put(&mut self, slot: usize, cards: usize, wish: f32, scale: Scale) {
        let index = self.0.partition_point(|berth| berth.centre < wish);
        let stretch = self.stretch(index, scale);
        let [tight, loose] = [Spread::Tight, Spread::Loose].map(|spread| scale.claim(cards, spread));
        let width = (stretch.end - stretch.start).clamp(tight, loose);
        self.0.insert(index, Berth { slot, cards, centre: nearest_within(&stretch, width, wish), width });
        self.close_up(scale);
        self.push_apart(index, scale);
    }

    /// A group that loses cards keeps its spread and its left edge, so the fewest cards move.
    pub fn shrink(&mut self, slot: usize, cards: usize, scale: Scale) {
        for berth in self.0.iter_mut().filter(|berth| berth.slot == slot) {
            let step = Fan::on_mat(berth.width - scale.gap(), berth.cards, scale.card).step;
            let width =
                (Fan { card: scale.card, step }.mat(cards).x + scale.gap()).max(scale.claim(cards, Spread::Tight));
            let width = width.min(berth.width);
            *berth = Berth { slot, cards, centre: berth.left() + width / 2.0, width };
        }
    }

    /// Gives every group its usual room at this scale, or more where that moves no other.
    pub fn relax(&mut self, scale: Scale) {
        for berth in &mut self.0 {
            let [usual, loose] = [Spread::Usual, Spread::Loose].map(|spread| scale.claim(berth.cards, spread));
            berth.width = berth.width.clamp(usual, loose);
        }
        self.close_up(scale);
        self.push_apart(0, scale);
    }

    /// Narrows the groups until they fit, the loosest first.
    fn close_up(&mut self, scale: Scale) {
        for spread in [Some(Spread::Usual), Some(Spread::Tight), None] {
            let slack = |berth: &Berth| (berth.width - spread.map_or(0.0, |to| scale.claim(berth.cards, to))).max(0.0);
            let excess = self.0.iter().map(|berth| berth.width).sum::<f32>() - scale.width;
            let share = (excess / self.0.iter().map(slack).sum::<f32>().max(0.01)).clamp(0.0, 1.0);
            self.0.iter_mut().for_each(|berth| berth.width -= share * slack(berth));
        }
    }

    /// Moves berths off each other and off the edges, starting outwards from the one at `index`.
    fn push_apart(&mut self, index: usize, scale: Scale) {
        let Some(left) = self.0.get(index).map(|berth| berth.left()) else { return };
        push_left(&mut self.0[..index], left);
        let mut edge = 0.0;
        for berth in &mut self.0 {
            berth.centre = berth.centre.max(edge + berth.width / 2.0);
            edge = berth.right();
        }
        push_left(&mut self.0, scale.width);
    }
}

fn push_left(berths: &mut [Berth], mut edge: f32) {
    for berth in berths.iter_mut().rev() {
        berth.centre = berth.centre.min(edge - berth.width / 2.0);
        edge = berth.left();
    }
}
