//! Motion. The page always shows the true state at once; each card is then animated in from where it was. Nothing
//! waits for an animation, and nothing depends on one.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Element;

use crate::{
    browser::dom::{self, call, object},
    table::{Point, Side},
};

const MOVE_MS: u32 = 200;
const FLIGHT_MS: u32 = 480;

thread_local! {
    static RUNNING: RefCell<Vec<JsValue>> = RefCell::default();
    static PENDING: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone)]
struct Seen {
    element: Element,
    parent: Option<Element>,
    face: Option<String>,
    centre: Point,
    width: f32,
}

fn see(element: Element) -> Seen {
    let (centre, size) = dom::measure(&element);
    Seen {
        face: element.get_attribute("data-face"),
        parent: element.parent_element(),
        element,
        centre,
        width: size.x.min(size.y),
    }
}

fn see_all(selector: &str) -> Vec<Seen> {
    dom::find_all(selector).into_iter().map(see).collect()
}

fn is_wanted() -> bool {
    !dom::media_matches("(prefers-reduced-motion: reduce)")
}

fn animate(element: &Element, transforms: &[&str], milliseconds: u32, delay: u32) -> Option<JsValue> {
    let frames: Array = transforms.iter().map(|&transform| object(&[("transform", transform.into())])).collect();
    let timing = [
        ("duration", milliseconds.into()),
        ("delay", delay.into()),
        ("easing", "cubic-bezier(.2,.7,.3,1)".into()),
        ("fill", "backwards".into()),
    ];
    call(element, "animate", &[frames.into(), object(&timing)])
}

/// Notes where the cards are. Call it just before changing them. Measuring is slow, so name the only `slots` that can
/// change, if they are known.
pub(super) fn from_here(side: Side, source: &str, slots: Option<Vec<usize>>) {
    if is_wanted() && !PENDING.replace(true) {
        let zones = slots.filter(|_| !is_running()).map_or(".stage".to_owned(), |slots| {
            slots.iter().fold(".hand".to_owned(), |zones, slot| format!("{zones},[data-slot='{slot}']"))
        });
        let cards = format!(":is({zones}) [data-card]:not(.lifted), .ghost .card");
        let (before, source) = (see_all(&cards), source.to_owned());
        dom::once_drawn(move || catch_up(before, &cards, side, &source));
    }
}

/// For a table that has just been set up: the hand comes from the deck.
pub(super) fn deal(side: impl Fn() -> Option<Side> + 'static) {
    if is_wanted() {
        dom::before_paint(move || {
            let (Some(deck), Some(side)) = (dom::find(".stage .deck .card").map(see), side()) else { return };
            for (card, order) in see_all(".tray .card").into_iter().zip(0..) {
                fly(&deck, &card, side, FLIGHT_MS, 25 * order);
            }
        });
    }
}

pub(super) fn shake(selector: &str) {
    if let Some(element) = dom::find(selector).filter(|_| is_wanted()) {
        animate(&element, &["none", "translateX(-9px)", "translateX(9px)", "translateX(-5px)", "none"], 450, 0);
    }
}

/// Puts every card where it belongs at once.
pub(super) fn finish() {
    for animation in RUNNING.take() {
        call(&animation, "cancel", &[]);
    }
}

pub(super) fn is_running() -> bool {
    RUNNING.with_borrow_mut(|running| {
        running.retain(|animation| dom::get(animation, "playState") != "finished");
        !running.is_empty()
    })
}

/// The element at a point once every card has landed, which is where a quick player aims.
pub(super) fn landing_at(point: Point) -> Option<Element> {
    RUNNING.with_borrow(|running| {
        let seek = |animation: &JsValue, time: &JsValue| dom::set(animation, "currentTime", time);
        let times: Vec<JsValue> = running.iter().map(|animation| dom::get(animation, "currentTime")).collect();
        running.iter().for_each(|animation| seek(animation, &(10 * FLIGHT_MS).into()));
        let element = leptos::prelude::document().element_from_point(point.x, point.y);
        running.iter().zip(&times).for_each(|(animation, time)| seek(animation, time));
        element
    })
}

fn catch_up(mut before: Vec<Seen>, cards: &str, side: Side, source: &str) {
    PENDING.set(false);
    finish();
    // Copies of a card look alike, so they are matched by face: first those that stayed, then the nearest.
    let mut moved = see_all(cards);
    for fan in moved.chunk_by_mut(|a, b| a.parent == b.parent) {
        slide_together(&before, fan, side);
    }
    moved.retain(|now| {
        let same = before.iter().position(|old| old.face == now.face && old.centre.distance(now.centre) < 1.0);
        same.map(|index| before.swap_remove(index)).is_none()
    });
    let source = (!source.is_empty()).then(|| dom::find(source)).flatten().map(see);
    let mut arrivals = 0;
    for now in moved {
        let is = |selector| now.element.matches(selector).unwrap_or(false);
        let is_drawn = is(".hand .fresh");
        if let Some(old) = nearest(&before, &now).map(|index| before.swap_remove(index)) {
            fly(&old, &now, side, if is(".collected *") { 2 * FLIGHT_MS } else { MOVE_MS }, 0);
        } else if let Some(source) = if is_drawn { dom::find(".deck .card").map(see) } else { source.clone() } {
            fly(&Seen { width: source.width.min(now.width), ..source }, &now, side, FLIGHT_MS, 30 * arrivals);
            arrivals = (arrivals + 1).min(8);
        } else if is(".hand *") {
            RUNNING
                .with_borrow_mut(|running| running.extend(animate(&now.element, &["scaleX(0)", "none"], MOVE_MS, 0)));
        }
    }
}

fn nearest(before: &[Seen], now: &Seen) -> Option<usize> {
    let alike = (0..before.len()).filter(|&index| before[index].face == now.face);
    alike.min_by_key(|&index| before[index].centre.distance(now.centre) as u32)
}

/// Most of a fan slides aside by the same distance, and one animation starts far sooner than one for each card. The
/// cards are then seen where that animation first puts them.
fn slide_together(before: &[Seen], fan: &mut [Seen], side: Side) {
    let shift = |now: &Seen| {
        let old = &before[nearest(before, now)?];
        ((old.width - now.width).abs() < 1.0).then(|| now.centre - old.centre)
    };
    let shifts: Vec<Point> = fan.iter().filter_map(shift).collect();
    let is_common = |one: &&Point| 2 * shifts.iter().filter(|other| one.distance(**other) < 1.0).count() > fan.len();
    let (Some(&shift), Some(parent)) = (shifts.iter().find(is_common), fan[0].parent.clone()) else { return };
    if shift.distance(Point::default()) >= 1.0 && parent.class_name() == "fan" {
        let whole = Seen { element: parent, ..fan[0].clone() };
        fan.iter_mut().for_each(|card| card.centre = card.centre - shift);
        fly(&fan[0], &whole, side, MOVE_MS, 0);
    }
}

fn fly(from: &Seen, to: &Seen, side: Side, milliseconds: u32, delay: u32) {
    let offset = side.sees(from.centre - to.centre);
    let percent = (100.0 * from.width / to.width.max(1.0)) as i32;
    let start = format!("translate({}px,{}px) scale({percent}e-2)", offset.x as i32, offset.y as i32);
    RUNNING.with_borrow_mut(|running| running.extend(animate(&to.element, &[&start, "none"], milliseconds, delay)));
}
