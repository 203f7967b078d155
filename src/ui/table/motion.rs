//! The page always shows the true state at once; each card is then animated in from where it was. Nothing waits for an
//! animation, and nothing depends on one.

use std::collections::HashMap;

use leptos::prelude::*;
use web_sys::{Animation, AnimationPlayState, HtmlElement};

use super::{Spot, Spots};
use crate::{
    browser::{
        device,
        elements::{animate, rect},
    },
    session::board::{BoardView, CardKey, CardView, Origin},
    table::{
        PieceId, Rect, Side,
        flight::{self, Arrival, Sighting},
    },
    ui::context::{assign, once_drawn},
};

const MOVE_MS: u32 = 200;
const FLIGHT_MS: u32 = 480;
/// The delay from one arriving card to the next, and how many get one.
const STAGGER_MS: u32 = 30;
const MOST_STAGGERED: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// The cards being dragged.
    pub lifted: RwSignal<Vec<PieceId>>,
    /// The side that the table is turned to.
    pub side: StoredValue<Side>,
    spots: Spots,
    /// The board as it is drawn, or about to be.
    board: StoredValue<BoardView>,
    state: StoredValue<State, LocalStorage>,
}

#[derive(Default)]
struct State {
    running: Vec<Animation>,
    /// Where the cards were before the change that is being drawn.
    before: Option<Vec<Sighting>>,
    /// Measuring is slow, so this names the only slots that can change, if they are known.
    slots: Option<Vec<usize>>,
}

/// A card's element, with what it is in the game unless it is a collected one.
struct Seen {
    element: HtmlElement,
    card: Option<CardView>,
    sighting: Sighting,
}

fn is_wanted() -> bool {
    !device::media_matches("(prefers-reduced-motion: reduce)")
}

impl Motion {
    pub fn new(spots: Spots, board: &BoardView) -> Motion {
        Motion {
            lifted: RwSignal::default(),
            side: StoredValue::default(),
            spots,
            board: StoredValue::new(board.clone()),
            state: StoredValue::new_local(State::default()),
        }
    }

    pub fn get() -> Motion {
        expect_context()
    }

    /// Call it just before `next` is drawn.
    pub fn prepare_for(self, next: &BoardView) {
        let (has_moved, slots) = self.board.with_value(|board| {
            let has_moved = board.now != next.now || board.edition != next.edition;
            (has_moved, board.slots_stirred(next, &self.lifted.read_untracked()))
        });
        if has_moved {
            self.note_places(slots);
            assign(self.lifted, Vec::new());
        }
        self.board.set_value(next.clone());
    }

    /// Ends a drag that has moved nothing: the cards fly back to where they were.
    pub fn put_back(self) {
        if !self.lifted.read_untracked().is_empty() {
            self.note_places(self.board.with_value(|board| board.slots_stirred(board, &self.lifted.read_untracked())));
            self.lifted.set(Vec::new());
        }
    }

    /// For a table that has just been set up: the hand comes from the deck.
    pub fn deal(self) {
        let Some(deck) = self.spots.rect(Spot::Deck).filter(|_| is_wanted()) else { return };
        let in_hand = |spot| matches!(spot, Spot::Covered | Spot::Card(CardKey { slot: None, .. })).then_some(());
        let cards: Vec<_> = self.spots.0.find_all(in_hand).into_iter().map(|((), card)| (rect(&card), card)).collect();
        for ((place, card), order) in cards.into_iter().zip(0..) {
            self.fly(&card, deck, place, FLIGHT_MS, STAGGER_MS * order);
        }
    }

    pub fn shake(self, spot: Spot) {
        if let Some(element) = self.spots.find(spot).filter(|_| is_wanted()) {
            animate(&element, &["none", "translateX(-9px)", "translateX(9px)", "translateX(-5px)", "none"], 450, 0);
        }
    }

    pub fn is_running(self) -> bool {
        let running = &mut self.state.write_value().running;
        running.retain(|animation| {
            matches!(animation.play_state(), AnimationPlayState::Running | AnimationPlayState::Paused)
        });
        !running.is_empty()
    }

    /// Measures as if every card had landed, since that is where a quick player aims.
    pub fn at_rest<T>(self, measure: impl FnOnce() -> T) -> T {
        let running = if self.is_running() { self.state.read_value().running.clone() } else { Vec::new() };
        let times: Vec<Option<f64>> = running.iter().map(Animation::current_time).collect();
        running.iter().for_each(|animation| animation.set_current_time(Some(f64::from(10 * FLIGHT_MS))));
        let measured = measure();
        running.iter().zip(times).for_each(|(animation, time)| animation.set_current_time(time.or(Some(0.0))));
        measured
    }

    /// Every card on the table and in the hand, where it will land.
    pub fn landing_places(self) -> Vec<(PieceId, Rect)> {
        let seen = self.at_rest(|| self.see(None));
        seen.into_iter().filter_map(|seen| Some((seen.card?.piece.id, seen.sighting.rect))).collect()
    }

    fn note_places(self, slots: Option<Vec<usize>>) {
        if !is_wanted() || self.state.read_value().before.is_some() {
            return;
        }
        let slots = slots.filter(|_| !self.is_running());
        let in_place =
            self.see(slots.as_deref()).into_iter().filter(|seen| seen.card.is_none_or(|card| !card.is_lifted));
        let carried = self.spots.0.find_all(|spot| if let Spot::Carried(card) = spot { Some(card) } else { None });
        let carried = carried.into_iter().map(|(card, element)| Sighting { card, rect: rect(&element) });
        let before = in_place.map(|seen| seen.sighting).chain(carried).collect();
        self.state.update_value(|state| (state.before, state.slots) = (Some(before), slots));
        once_drawn(move || self.catch_up());
    }

    /// The cards in the hand and in these slots, or else all of them, the collected ones too.
    fn see(self, slots: Option<&[usize]>) -> Vec<Seen> {
        let keyed = self.spots.0.find_all(|spot| if let Spot::Card(key) = spot { Some(key) } else { None });
        let mut elements: HashMap<CardKey, HtmlElement> = keyed.into_iter().collect();
        let cards = self.board.with_value(|board| {
            let slots = slots.map_or_else(|| (0..board.now.slots.len()).collect(), <[usize]>::to_vec);
            board.cards_of(slots, &self.lifted.read_untracked())
        });
        let in_play =
            cards.into_iter().filter_map(|card| Some((card.key.card, Some(card), elements.remove(&card.key)?)));
        let collected = self.spots.0.find_all(|spot| match spot {
            Spot::Collected(card) if slots.is_none() => Some(card),
            _ => None,
        });
        let all = in_play.chain(collected.into_iter().map(|(face, element)| (face, None, element)));
        all.map(|(face, card, element)| Seen { sighting: Sighting { card: face, rect: rect(&element) }, card, element })
            .collect()
    }

    fn catch_up(self) {
        let Some(State { running, before: Some(before), slots }) = self.state.try_update_value(std::mem::take) else {
            return;
        };
        running.iter().for_each(Animation::cancel);
        // All measuring comes before the first animation, which would make the browser work out styles again.
        let mut seen = self.see(slots.as_deref());
        let origin = match self.board.read_value().origin {
            Origin::Nowhere => None,
            Origin::Seat(seat) => self.spots.rect(Spot::Seat(seat)),
            Origin::Picker(card) => self.spots.rect(Spot::PickerKey(card)),
        };
        let deck = self.spots.rect(Spot::Deck);
        let slot_of = |seen: &Seen| seen.card.and_then(|card| card.key.slot);
        for fan in seen.chunk_by_mut(|one, next| slot_of(one) == slot_of(next)) {
            if let Some(slot) = slot_of(&fan[0]) {
                self.slide_together(&before, slot, fan);
            }
        }

        let after: Vec<Sighting> = seen.iter().map(|seen| seen.sighting).collect();
        let mut arrived = 0;
        for (Seen { element, card, sighting }, arrival) in seen.into_iter().zip(flight::arrivals(before, &after)) {
            let is_in_hand = card.is_some_and(|card| card.key.slot.is_none());
            let source = if is_in_hand && card.is_some_and(|card| card.is_fresh) { deck } else { origin };
            match (arrival, source) {
                (Arrival::Stayed, _) => {}
                (Arrival::From(old), _) => {
                    self.fly(&element, old, sighting.rect, if card.is_some() { MOVE_MS } else { 2 * FLIGHT_MS }, 0);
                }
                (Arrival::New, Some(source)) => {
                    let size = if source.width() < sighting.rect.width() { source.size } else { sighting.rect.size };
                    self.fly(&element, Rect { size, ..source }, sighting.rect, FLIGHT_MS, STAGGER_MS * arrived);
                    arrived = (arrived + 1).min(MOST_STAGGERED);
                }
                (Arrival::New, None) if is_in_hand => self.start(&element, "scaleX(0)", MOVE_MS, 0),
                (Arrival::New, None) => {}
            }
        }
    }

    /// Slides a whole fan, whose cards are then taken to be where that animation first puts them.
    fn slide_together(self, before: &[Sighting], slot: usize, fan: &mut [Seen]) {
        let sightings: Vec<Sighting> = fan.iter().map(|seen| seen.sighting).collect();
        let Some(shift) = flight::common_shift(before, &sightings) else { return };
        let Some(element) = self.spots.find(Spot::Fan(slot)) else { return };
        for seen in fan.iter_mut() {
            seen.sighting.rect.centre = seen.sighting.rect.centre - shift;
        }
        self.fly(&element, fan[0].sighting.rect, sightings[0].rect, MOVE_MS, 0);
    }

    fn fly(self, element: &HtmlElement, from: Rect, to: Rect, duration: u32, delay: u32) {
        let offset = self.side.get_value().sees(from.centre - to.centre);
        let scale = from.width() / to.width().max(1.0);
        self.start(element, &format!("translate({}px,{}px) scale({scale})", offset.x, offset.y), duration, delay);
    }

    fn start(self, element: &HtmlElement, transform: &str, duration: u32, delay: u32) {
        self.state.write_value().running.extend(animate(element, &[transform, "none"], duration, delay));
    }
}
