//! What a tap or a drop at a point means, given where things lie.

use super::{Arrangement, PieceId, Place, Point, Rect, Side};

/// A card that lands this close to a set that would take it was meant for that set.
const NEAR_MISS: f32 = 18.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SlotArea {
    pub slot: usize,
    pub cell: Rect,
    pub group: Option<Rect>,
}

/// Where things lie on the screen once every card has landed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Targets {
    pub side: Side,
    pub felt: Rect,
    pub slots: Vec<SlotArea>,
    pub hand: Rect,
    pub hand_cards: Vec<Rect>,
}

impl Targets {
    /// Where the `carried` cards go when they are let go here; `None` off the table.
    pub fn drop_at(&self, at: Point, now: &Arrangement, carried: &[PieceId]) -> Option<Place> {
        if self.hand.is_near(at, 0.0) {
            return Some(self.gap_in_hand(at));
        }
        let is_on = |area: &&SlotArea, reach: f32| area.group.is_some_and(|group| group.is_near(at, reach));
        let hit = self.slots.iter().find(|area| is_on(area, 0.0));
        let nearly_hit = || {
            let under = self.slots.iter().find(|area| area.cell.is_near(at, 0.0));
            under.filter(|area| is_on(area, NEAR_MISS) && now.accepts(area.slot, carried))
        };
        let place = hit.or_else(nearly_hit).map_or_else(|| self.free_slot_near(at), |area| Place::Slot(area.slot));
        self.felt.is_near(at, 0.0).then_some(place)
    }

    pub fn free_slot_near(&self, at: Point) -> Place {
        let free = self.slots.iter().filter(|area| area.group.is_none());
        let nearest = free.min_by(|a, b| a.cell.centre.distance(at).total_cmp(&b.cell.centre.distance(at)));
        Place::Slot(nearest.map_or(self.slots.len(), |area| area.slot))
    }

    pub fn gap_in_hand(&self, at: Point) -> Place {
        Place::Hand(self.hand_cards.iter().filter(|card| self.side.sees(at - card.centre).x > 0.0).count())
    }
}

/// The card that shows at a point. `cards` are in reading order, in which each covers the one before.
pub(crate) fn card_at(cards: &[(PieceId, Rect)], at: Point) -> Option<PieceId> {
    cards.iter().rfind(|(_, rect)| rect.is_near(at, 0.0)).map(|&(id, _)| id)
}

/// Scrolls the felt under a card that is held near its top or bottom.
pub(crate) struct EdgeScroll {
    felt: Rect,
    side: Side,
    frames_at_edge: u32,
}

impl EdgeScroll {
    const EDGE: f32 = 36.0;
    const STEP: i32 = 7;
    /// Every card from the hand crosses the edge, so it has to linger there first.
    const PATIENCE_FRAMES: u32 = 12;

    pub fn new(felt: Rect, side: Side) -> EdgeScroll {
        EdgeScroll { felt, side, frames_at_edge: 0 }
    }

    /// How far to scroll in this frame.
    pub fn step(&mut self, at: Point) -> Option<i32> {
        let (offset, half) = (self.side.sees(at - self.felt.centre).y, self.side.sees(self.felt.size).y.abs() / 2.0);
        // Below the felt lies the hand, where a card may be going.
        let beyond = if offset < 0.0 { half } else { Self::EDGE };
        let is_at_edge = (half - Self::EDGE..half + beyond).contains(&offset.abs());
        self.frames_at_edge = if is_at_edge { self.frames_at_edge + 1 } else { 0 };
        (self.frames_at_edge > Self::PATIENCE_FRAMES).then_some(Self::STEP * offset.signum() as i32)
    }
}
