//! Everything on the felt and in the hand, with its place. Points count from the top left corner of their zone.

use super::tokens::{Token, Tokens};
use crate::{
    rules::{Card, HAND_SIZE, Seat},
    session::board::{BoardView, CardView},
    table::{Arrangement, Fan, Piece, PieceId, Place, Plan, Point, RIM, Rect, cards_in},
};

/// How far style/card.css raises a selected card, as a share of its height.
const RAISED: f32 = 0.1;
/// How far a label reaches onto a mat.
const LABEL_OVERLAP: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Slot(usize),
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CardScene {
    pub token: Token,
    pub home: Home,
    pub rect: Rect,
    /// From the corner of its mat or of the hand's zone, in widths and heights of itself.
    pub offset: Point,
    pub view: CardView,
}

impl CardScene {
    /// Where a press picks it. A raised card can still be picked where it lay.
    pub(super) fn reach(&self) -> Rect {
        let raise =
            Point { x: 0.0, y: if self.view.is_selected == Some(true) { RAISED * self.rect.size.y } else { 0.0 } };
        Rect::from_corner(self.rect.corner() - raise, self.rect.size + raise)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GroupView {
    pub cards: Vec<Card>,
    /// Whether it would take the cards that are lifted or selected.
    pub accepts: bool,
    pub is_target: bool,
    /// It is the target, and the cards do not go with it.
    pub is_misfit: bool,
    pub is_hinted: bool,
    /// Whose move has just taken a card from it.
    pub robbed_by: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GroupScene {
    pub slot: usize,
    pub mat: Rect,
    pub fan: Fan,
    pub view: GroupView,
}

/// The place for a new set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Offer {
    pub rect: Rect,
    /// Whether it shows.
    pub is_wanted: bool,
    pub is_target: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfSight {
    /// How many sets.
    pub above: usize,
    pub below: usize,
    /// Whether the place for a new set is wanted, and not in view.
    pub has_offer: bool,
}

/// The room that opens for the carried cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    place: Place,
    /// How many of them come from elsewhere.
    pub cards: usize,
}

impl Gap {
    pub fn new(board: &BoardView, lifted: &[PieceId], place: Place) -> Gap {
        let there = if let Place::Slot(slot) = place { board.now.group(slot) } else { &board.now.hand };
        Gap { place, cards: lifted.iter().filter(|&&id| there.iter().all(|piece| piece.id != id)).count() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    /// In reading order, as are the cards. The hand's come last.
    pub groups: Vec<GroupScene>,
    pub cards: Vec<CardScene>,
    pub offer: Option<Offer>,
    /// Where a card of another player's last move lay, and where it lies now.
    pub trail: Option<(Seat, Point, Point)>,
    pub card_width: f32,
    pub height: f32,
    pub scrolls: bool,
    pub hand: Fan,
    pub is_hand_target: bool,
    /// The place that takes selected cards back into the hand.
    pub way_back: Option<Rect>,
}

/// What a scene is made from.
struct Stagehand<'a> {
    board: &'a BoardView,
    tokens: &'a Tokens,
    lifted: &'a [PieceId],
    /// How the cards would lie after the drop, and where that is. `None` when the drop would be refused.
    dropped: Option<(Arrangement, Place)>,
}

impl Scene {
    pub(super) fn new(
        board: &BoardView,
        plan: &Plan,
        tokens: &Tokens,
        hand_zone: Point,
        lifted: &[PieceId],
        gap: Option<Gap>,
    ) -> Scene {
        let dropped = gap.and_then(|gap| Some((board.now.moved(lifted, gap.place)?, gap.place)));
        let stagehand = Stagehand { board, tokens, lifted, dropped };
        let mut scene =
            Scene { card_width: plan.card(), height: plan.height(), scrolls: plan.scrolls(), ..Scene::default() };
        for slot in plan.slots().filter(|&slot| !board.now.group(slot).is_empty()) {
            stagehand.lay_group(&mut scene, plan, slot);
        }
        stagehand.lay_hand(&mut scene, hand_zone);
        scene.offer = stagehand.offer(plan).filter(|_| board.is_unlocked());
        scene.trail = stagehand.trail(&scene, plan);
        scene
    }

    pub fn group(&self, slot: usize) -> Option<&GroupScene> {
        self.groups.iter().find(|group| group.slot == slot)
    }

    pub fn card(&self, token: Token) -> Option<&CardScene> {
        self.cards.iter().find(|card| card.token == token)
    }

    pub fn tokens_in(&self, home: Home) -> Vec<Token> {
        self.cards.iter().filter(|card| card.home == home).map(|card| card.token).collect()
    }

    /// The slots that cards have come to since `before`, once for each card.
    pub fn arrivals(&self, before: &Scene) -> Vec<usize> {
        let is_new = |card: &&CardScene| before.card(card.token).is_none_or(|old| old.home != card.home);
        let slot = |card: &CardScene| if let Home::Slot(slot) = card.home { Some(slot) } else { None };
        self.cards.iter().filter(is_new).filter_map(slot).collect()
    }

    /// The one slot that cards have come to since `before`.
    pub fn destination(&self, before: &Scene) -> Option<usize> {
        let slots = self.arrivals(before);
        slots.first().copied().filter(|first| slots.iter().all(|slot| slot == first))
    }

    /// The top of a label on the edge of the group in `slot`, in the middle, and the width of a card on it. The label
    /// is below the cards, but for the last row's.
    pub fn label_of(&self, slot: usize) -> Option<(Point, f32)> {
        let (mat, card) = (self.group(slot)?.mat, (0.4 * self.card_width).clamp(18.0, 34.0).round());
        let (top, height) = (mat.corner().y, card + 4.0);
        let below = top + mat.size.y - LABEL_OVERLAP;
        let y = if below + height <= self.height { below } else { top - height + RIM };
        Some((Point { x: mat.centre.x, y }, card))
    }

    /// What lies beyond a view of this height. A set counts as soon as its cards are cut.
    pub fn out_of_sight(&self, scrolled: f32, height: f32) -> OutOfSight {
        let beyond = |rect: Rect| {
            let offset = rect.centre.y - scrolled - height / 2.0;
            (offset.abs() + rect.size.y / 2.0 > height / 2.0 + LABEL_OVERLAP).then_some(offset > 0.0)
        };
        let count = |is_below| self.groups.iter().filter(|group| beyond(group.mat) == Some(is_below)).count();
        let has_offer = self.offer.is_some_and(|offer| offer.is_wanted && beyond(offer.rect).is_some());
        OutOfSight { above: count(false), below: count(true), has_offer }
    }

    /// How far to be scrolled for the group in `slot` to be in a view of this height, if not as far as now.
    pub fn scroll_to(&self, slot: usize, scrolled: f32, height: f32) -> Option<f32> {
        let mat = self.group(slot).filter(|_| self.scrolls)?.mat;
        let is_in_view = (mat.centre.y - scrolled - height / 2.0).abs() <= (height - mat.size.y) / 2.0;
        (!is_in_view).then(|| (mat.centre.y - height / 2.0).min(self.height - height).max(0.0))
    }
}

impl Stagehand<'_> {
    fn carried(&self) -> &[PieceId] {
        if self.lifted.is_empty() { &self.board.selected } else { self.lifted }
    }

    /// The cards that will lie there after the drop, if that is its target.
    fn after_drop(&self, home: Home) -> Option<&[Piece]> {
        match (self.dropped.as_ref()?, home) {
            ((after, Place::Slot(target)), Home::Slot(slot)) if *target == slot => Some(after.group(slot)),
            ((after, Place::Hand(_)), Home::Hand) => Some(&after.hand),
            _ => None,
        }
    }

    /// Lays out the cards of one home from `first`, leaving their places to those that would be dropped there. `places`
    /// says how many steps along each of them lies.
    fn lay_cards(&self, scene: &mut Scene, home: Home, fan: Fan, [corner, first]: [Point; 2], places: &[usize]) {
        let pieces = if let Home::Slot(slot) = home { self.board.now.group(slot) } else { &self.board.now.hand };
        let (order, size) = (self.after_drop(home).unwrap_or(pieces), fan.card_size());
        for (index, &piece) in pieces.iter().enumerate() {
            let is_tab_stop = index == 0 && (home == Home::Hand || scene.cards.is_empty());
            let view = self.board.card(piece, self.lifted, is_tab_stop);
            let rank = order.iter().position(|other| other.id == piece.id).unwrap_or(index);
            let at = first + Point { x: (*places.get(rank).unwrap_or(&rank) as f32 * fan.step).round(), y: 0.0 };
            let (rect, offset) = (Rect::from_corner(corner + at, size), Point { x: at.x / size.x, y: at.y / size.y });
            scene.cards.push(CardScene { token: self.tokens.of(piece.id), home, rect, offset, view });
        }
    }

    fn lay_group(&self, scene: &mut Scene, plan: &Plan, slot: usize) {
        let (board, home) = (self.board, Home::Slot(slot));
        let group = board.now.group(slot);
        let Some((mat, fan)) = plan.mat(slot, self.after_drop(home).unwrap_or(group).len()) else { return };
        // On whole pixels, edges stay sharp.
        let corner = Point { x: mat.corner().x.round(), y: mat.corner().y.round() };
        self.lay_cards(scene, home, fan, [corner, Point { x: RIM, y: RIM }], &[]);
        let accepts = board.is_unlocked() && !self.carried().is_empty() && board.now.accepts(slot, self.carried());
        let view = GroupView {
            cards: cards_in(group),
            accepts,
            is_misfit: !accepts && self.after_drop(home).is_some_and(|after| after.len() > group.len()),
            is_target: self.after_drop(home).is_some(),
            is_hinted: board.spotlight.slots.contains(&slot),
            robbed_by: board.trail.filter(|trail| trail.from == Some(slot)).map(|trail| trail.seat),
        };
        scene.groups.push(GroupScene { slot, mat: Rect::from_corner(corner, mat.size), fan, view });
    }

    /// A card that has been put down leaves a hole, so the next one stays where the finger expects it.
    fn lay_hand(&self, scene: &mut Scene, zone: Point) {
        let (whole, held) = (&self.board.whole_hand, &self.board.now.hand);
        let places_of = |hand: &[Piece]| {
            let places = hand.iter().map(|piece| whole.iter().position(|&id| id == piece.id));
            places.collect::<Option<Vec<usize>>>().filter(|places| places.is_sorted())
        };
        let after = self.after_drop(Home::Hand).filter(|after| after.len() > held.len()).unwrap_or(held);
        let places = places_of(after).unwrap_or_else(|| (0..after.len()).collect());
        let room = whole.len().max(held.len() + usize::from(self.board.can_take_back()));
        let fan = Fan::in_hand(zone, room.max(HAND_SIZE));
        let first = Point { x: ((zone.x - fan.width(room)) / 2.0).round(), y: (zone.y - fan.card_size().y).floor() };
        self.lay_cards(scene, Home::Hand, fan, [Point::default(), first], &places);
        let hole = (0..room).find(|place| !places.contains(place)).filter(|_| self.board.can_take_back());
        let at = |place: usize| first + Point { x: place as f32 * fan.step, y: 0.0 };
        scene.way_back = hole.map(|hole| Rect::from_corner(at(hole), fan.card_size()));
        (scene.hand, scene.is_hand_target) = (fan, self.after_drop(Home::Hand).is_some());
    }

    fn offer(&self, plan: &Plan) -> Option<Offer> {
        let slot = self.board.now.free_slot();
        let is_wanted = !self.carried().is_empty() || self.board.now.slots.is_empty();
        Some(match self.after_drop(Home::Slot(slot)) {
            Some(cards) => Offer { rect: plan.mat(slot, cards.len())?.0, is_wanted, is_target: true },
            None => Offer { rect: plan.offer()?, is_wanted, is_target: false },
        })
    }

    fn trail(&self, scene: &Scene, plan: &Plan) -> Option<(Seat, Point, Point)> {
        let trail = self.board.trail?;
        let from = plan.mat(trail.from?, 1)?.0.centre;
        let is_last_moved = |card: &&CardScene| self.board.news.last().is_some_and(|&(id, _)| id == card.view.piece.id);
        Some((trail.seat, from, scene.cards.iter().find(is_last_moved)?.rect.centre))
    }
}
