//! The page always shows the true state at once; each card is then animated in from where it was. Nothing waits for an
//! animation, and nothing depends on one. A card that stays in its fan slides by a CSS transition; the others fly.

use gloo_events::EventListener;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

use super::{Spot, Spots};
use crate::{
    browser::{
        device,
        elements::{animate, finish_animations, rect, wants_motion},
        frame::book_frame,
    },
    rules::Card,
    session::{
        board::Origin,
        surface::{CardScene, Changes, Frame, GroupScene, Home, Scene, Token},
    },
    table::{COLLECTING_MS, Fan, Moment, PieceId, Point, Rect, Side},
    ui::context::once_drawn,
};

/// As long as a group's transition in style/felt.css.
const SLIDE_MS: u32 = 120;
const MOVE_MS: u32 = 200;
const FLIGHT_MS: u32 = 480;
/// The delay from one arriving card to the next, and how many get one.
const STAGGER_MS: u32 = 30;
const MOST_STAGGERED: u32 = 8;
const CARDS_A_QWIRKLE: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// The side that the table is turned to.
    pub side: StoredValue<Side>,
    spots: Spots,
    frame: StoredValue<Frame>,
    is_ending_gesture: StoredValue<bool>,
    /// How many collected cards were in the page before the last change.
    collected: StoredValue<usize>,
    /// Cards that a finger has just let go of, and where.
    released: StoredValue<Vec<(PieceId, Rect)>>,
    /// The last one that was set in motion.
    moment: StoredValue<Option<Moment>>,
    /// When that was, until a tap has skipped it.
    moment_began: StoredValue<Option<u64>>,
}

impl Motion {
    pub fn new(spots: Spots) -> Motion {
        Motion {
            side: StoredValue::default(),
            spots,
            frame: StoredValue::default(),
            is_ending_gesture: StoredValue::default(),
            collected: StoredValue::default(),
            released: StoredValue::default(),
            moment: StoredValue::default(),
            moment_began: StoredValue::default(),
        }
    }

    pub fn get() -> Motion {
        expect_context()
    }

    /// Finds the felt and the hand. That is cheap before a change is drawn, and slow after it.
    pub fn measure(self) -> Frame {
        let scrolled = self.spots.find(Spot::Felt).map_or(0.0, |felt| felt.scroll_top() as f32);
        let [felt, hand] = [Spot::Felt, Spot::Hand].map(|spot| self.seen(spot).unwrap_or_default());
        self.frame.set_value(Frame { felt, scrolled, hand });
        self.frame()
    }

    /// Call it before the board changes.
    pub fn expect_change(self) {
        self.collected.set_value(self.spots.0.count(|spot| matches!(spot, Spot::Collected(_))));
        if !self.is_ending_gesture.get_value() {
            self.measure();
        }
    }

    /// Goes by what the gesture's press has measured. Measuring again would restyle every card that is making room.
    pub fn end_gesture(self, act: impl FnOnce()) {
        book_frame();
        self.is_ending_gesture.set_value(true);
        act();
        self.is_ending_gesture.try_set_value(false);
    }

    /// A wheel or a glide may scroll the felt in the middle of a gesture.
    pub fn note_scroll(self, scrolled: f32) {
        self.frame.update_value(|frame| frame.scrolled = scrolled);
    }

    /// As last measured.
    pub fn frame(self) -> Frame {
        self.frame.try_get_value().unwrap_or_default()
    }

    pub fn release(self, ids: &[PieceId], drawn: Rect, fan: Fan) {
        let place = |index: usize| {
            Rect::from_corner(drawn.corner() + Point { x: index as f32 * fan.step, y: 0.0 }, fan.card_size())
        };
        self.released.set_value(ids.iter().enumerate().map(|(index, &id)| (id, place(index))).collect());
    }

    /// For a table that has just been set up: the face-down hand comes from the deck.
    pub fn deal(self) {
        let covered = self.spots.0.find_all(|spot| (spot == Spot::Covered).then_some(()));
        let Some(deck) = self.spots.find(Spot::Deck).filter(|_| wants_motion()) else { return };
        let cards: Vec<_> = covered.into_iter().map(|((), card)| (self.seen_rect(&card), card)).collect();
        let deck = self.seen_rect(&deck);
        for ((place, card), order) in cards.into_iter().zip(0..) {
            fly(&card, deck, place, FLIGHT_MS, STAGGER_MS * order);
        }
    }

    pub fn shake(self, spot: Spot) {
        if let Some(element) = self.spots.find(spot).filter(|_| wants_motion()) {
            animate(&element, &["none", "translateX(-9px)", "translateX(9px)", "translateX(-5px)", "none"], 450, 0);
        }
    }

    /// The first tap or key during a moment ends it.
    pub fn let_input_skip(self) {
        let skip = move |_: &web_sys::Event| {
            let can_be_skipped = |began: &mut u64| Moment::can_be_skipped(*began, device::milliseconds());
            if self.moment_began.write_value().take_if(can_be_skipped).is_some() {
                let takes_part = |spot| {
                    matches!(spot, Spot::Seat(_) | Spot::DeckCount | Spot::Hand | Spot::Burst | Spot::Cheer)
                        .then_some(())
                };
                self.spots.0.find_all(takes_part).iter().for_each(|((), element)| finish_animations(element));
            }
        };
        StoredValue::new_local(["pointerdown", "keydown"].map(|event| EventListener::new(&window(), event, skip)));
    }

    /// Call it before `after` is painted.
    pub fn flights<'a>(
        self,
        before: &'a Scene,
        after: &'a Scene,
        changes: &Changes,
        origin: Origin,
        moment: Option<Moment>,
    ) -> Flights<'a> {
        let moment = moment.filter(|_| moment != self.moment.get_value());
        if moment.is_some() {
            self.moment.set_value(moment);
            self.moment_began.set_value(Some(device::milliseconds()));
        }
        let is_first = *before == Scene::default();
        let frame = if is_first { self.measure() } else { self.frame() };
        let has_new_cards = changes.has_new_cards();
        let source = |spot: Option<Spot>| self.seen(spot.filter(|_| has_new_cards)?);
        let origin = match origin {
            Origin::Nowhere => None,
            Origin::Seat(seat) => Some(Spot::Seat(seat)),
            Origin::Picker(card) => Some(Spot::PickerKey(card)),
        };
        let flights = Flights {
            before,
            after,
            frame,
            is_wanted: wants_motion(),
            is_first,
            draw_delay: moment.map_or(0, Moment::draws),
            released: std::mem::take(&mut self.released.write_value()),
            deck: source(Some(Spot::Deck)),
            origin: source(origin.filter(|_| !is_first)),
        };
        let gone = changes.gone.iter().filter(|card| card.home != Home::Hand);
        let gone: Vec<_> = gone.map(|card| (card.view.piece.card, flights.place(card))).collect();
        if flights.is_wanted && !gone.is_empty() {
            let earlier = self.collected.get_value();
            once_drawn(move || self.collect(gone, earlier, moment));
        }
        flights
    }

    /// Cards that have left the felt fly to the strips that have just appeared. In a `moment` they shine first.
    fn collect(self, mut gone: Vec<(Card, Rect)>, earlier: usize, moment: Option<Moment>) {
        let mut flights = Vec::new();
        for (card, element) in self.collected().into_iter().skip(earlier) {
            if let Some(index) = gone.iter().position(|&(other, _)| other == card) {
                flights.push((gone.swap_remove(index).1, self.seen_rect(&element), element));
            }
        }
        if let Some((burst, &(from, ..))) = self.spots.find(Spot::Burst).zip(flights.get(CARDS_A_QWIRKLE / 2)) {
            let Point { x, y } = from.centre - self.frame().felt.centre;
            _ = HtmlElement::style(&burst).set_property("--from", &format!("{x}px {y}px"));
        }
        for (index, (from, to, element)) in flights.into_iter().enumerate() {
            let shine = moment.map_or(0, |moment| moment.leaves(index / CARDS_A_QWIRKLE));
            _ = HtmlElement::style(&element).set_property("--shine", &format!("{shine}ms"));
            fly(&element, from, to, COLLECTING_MS, shine);
        }
    }

    /// In the order in which they appeared.
    fn collected(self) -> Vec<(Card, HtmlElement)> {
        self.spots.0.find_all(|spot| if let Spot::Collected(card) = spot { Some(card) } else { None })
    }

    fn seen(self, spot: Spot) -> Option<Rect> {
        self.spots.find(spot).map(|element| self.seen_rect(&element))
    }

    fn seen_rect(self, element: &Element) -> Rect {
        self.side.get_value().sees_rect(rect(element))
    }
}

/// The way from one scene to the next.
pub(super) struct Flights<'a> {
    before: &'a Scene,
    after: &'a Scene,
    frame: Frame,
    is_wanted: bool,
    is_first: bool,
    /// Cards are drawn once the qwirkles have been scored.
    draw_delay: u32,
    released: Vec<(PieceId, Rect)>,
    deck: Option<Rect>,
    origin: Option<Rect>,
}

impl Flights<'_> {
    /// An element that `was_inserted` has no transition to slide by.
    pub fn fly_group(&self, group: &GroupScene, element: &Element, was_inserted: bool) {
        let Some(old) = self.before.group(group.slot).filter(|_| self.is_wanted) else { return };
        let offset = if was_inserted { old.mat.corner() - group.mat.corner() } else { Point::default() };
        if offset != Point::default() || old.fan.card != group.fan.card {
            animate(element, &[&transform(offset, old.fan.card / group.fan.card), "none"], SLIDE_MS, 0);
        }
    }

    pub fn fly_cards<'a>(&self, element_of: impl Fn(Token) -> Option<&'a Element>, inserted: &[Token]) {
        let mut arrived = 0;
        for card in self.after.cards.iter().filter(|_| self.is_wanted) {
            let released = self.released.iter().find(|&&(id, _)| id == card.view.piece.id).map(|&(_, from)| from);
            let flies = released.is_some() || inserted.contains(&card.token);
            let Some(element) = flies.then(|| element_of(card.token)).flatten() else { continue };
            let (to, is_in_hand) = (self.start_of(card), card.home == Home::Hand);
            let source = if is_in_hand && (card.view.is_fresh || self.is_first) { self.deck } else { self.origin };
            match (released.or_else(|| self.before.card(card.token).map(|old| self.place(old))), source) {
                (Some(from), _) if from == to => {}
                (Some(from), _) => {
                    fly(element, from, to, if self.after.trail.is_some() { FLIGHT_MS } else { MOVE_MS }, 0)
                }
                (None, Some(source)) => {
                    let size = if source.size.x < to.size.x { source.size } else { to.size };
                    let delay = STAGGER_MS * arrived + if is_in_hand { self.draw_delay } else { 0 };
                    fly(element, Rect { size, ..source }, to, FLIGHT_MS, delay);
                    if is_in_hand && self.draw_delay > 0 {
                        // It would lie face up on the deck meanwhile.
                        animate(element, &["scale(0)", "scale(0)"], delay, 0);
                    }
                    arrived = (arrived + 1).min(MOST_STAGGERED);
                }
                (None, None) if is_in_hand && !self.is_first => animate(element, &["scaleX(0.01)", "none"], MOVE_MS, 0),
                (None, None) => {}
            }
        }
    }

    fn place(&self, card: &CardScene) -> Rect {
        card.rect.shifted(self.frame.origin(card.home))
    }

    /// Where a card would be without a flight of its own, as its group begins to slide.
    fn start_of(&self, card: &CardScene) -> Rect {
        let lag = self.before.corner_of(card.home).zip(self.after.corner_of(card.home)).map(|(old, new)| old - new);
        self.place(card).shifted(lag.unwrap_or_default())
    }
}

fn transform(offset: Point, scale: f32) -> String {
    format!("translate({}px,{}px) scale({scale})", offset.x, offset.y)
}

fn fly(element: &Element, from: Rect, to: Rect, duration: u32, delay: u32) {
    animate(element, &[&transform(from.centre - to.centre, from.size.x / to.size.x.max(1.0)), "none"], duration, delay);
}
