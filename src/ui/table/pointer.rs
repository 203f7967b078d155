//! Finger, pen and mouse. While a card is carried, only the ghost's transform changes.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use web_sys::{Element, Event};

use super::{Table, glide};
use crate::{
    browser::{
        device,
        dom::{self, Listener},
        sound::Cue,
    },
    table::{Action, Effect, Gesture, Gestures, Grab, Place, Point},
    ui::{
        app::app,
        cards,
        widgets::{div, live},
    },
};

/// Carrying a card this close to the top or bottom of a scrolling table scrolls it.
const SCROLL_EDGE: f32 = 36.0;
const SCROLL_STEP: i32 = 7;
const NEAR_MISS: f32 = 18.0;
/// A click this soon after a pointer went up is that pointer's own.
const ECHO_MS: f64 = 600.0;

#[derive(Default)]
struct Pointers {
    gestures: Gestures,
    ghost: Option<Element>,
    at: Point,
    released: f64,
}

type Shared = Rc<RefCell<Pointers>>;

/// The cards under the finger. It sits outside the stage, which may be rotated.
pub(super) fn ghost(table: Table) -> AnyView {
    let cards = live(move || {
        let (lifted, now) = (table.lifted.read(), table.now());
        div(
            "fan",
            now.pieces().filter(|piece| lifted.contains(&piece.id)).map(|piece| cards::picture(piece.card)).collect(),
        )
    });
    div("ghost", vec![cards])
}

/// Listens on the window, so a drag outlives any element.
pub(super) fn listen(table: Table) {
    let shared = Shared::default();
    let on = |name: &'static str, handle: fn(Table, &Shared, &Event)| {
        let shared = shared.clone();
        Listener::new(&window(), name, move |event| handle(table, &shared, &event))
    };
    let listeners = ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|name| on(name, track));
    let interruptions = ["resize", "blur"].map(|name| on(name, interrupt));
    StoredValue::new_local((listeners, interruptions, on("click", click), on("touchend", skip_click)));
}

pub(super) fn grab(element: &Element) -> Option<Grab> {
    let zone = dom::closest(element, ".felt, .hand")?;
    let card = dom::number(element, "data-piece").map(|id| Grab::Card(id as u8));
    let group = dom::number(element, "data-group").map(Grab::Group);
    Some(card.or(group).unwrap_or(if zone.class_name() == "hand" { Grab::Hand } else { Grab::Felt }))
}

/// Enter on an element, or a screen reader's click, is a tap at its centre.
pub(super) fn activate(table: Table, element: &Element) {
    if let Some(grab) = grab(element) {
        tap(table, grab, dom::measure(element).0);
    }
}

fn click(table: Table, shared: &Shared, event: &Event) {
    let is_echo = (0.0..ECHO_MS).contains(&(device::milliseconds() - shared.borrow().released));
    if let Some(element) = dom::target(event).filter(|_| !is_echo || dom::get(event, "isTrusted") == false) {
        activate(table, &element);
    }
}

/// The click that follows a touch would only make the browser lay the table out once more.
fn skip_click(table: Table, _: &Shared, event: &Event) {
    let on_cards = dom::target(event).and_then(|target| grab(&target)).is_some();
    if on_cards && event.cancelable() && table.unlocked.get_untracked() {
        event.prevent_default();
    }
}

fn interrupt(table: Table, shared: &Shared, _: &Event) {
    shared.borrow_mut().gestures = Gestures::default();
    put_back(table);
}

fn put_back(table: Table) {
    if !table.lifted.read_untracked().is_empty() {
        table.change(&|_| Effect::Nothing, "");
    }
}

fn track(table: Table, shared: &Shared, event: &Event) {
    let field = |name| dom::get(event, name).as_f64().unwrap_or_default();
    let (pointer, at) = (field("pointerId") as i32, Point { x: field("clientX") as f32, y: field("clientY") as f32 });
    let gesture = {
        let mut pointers = shared.borrow_mut();
        match event.type_().as_str() {
            "pointermove" => pointers.gestures.moved(pointer, at),
            "pointerdown" => {
                let landing = glide::is_running().then(|| grab(&glide::landing_at(at)?)).flatten();
                let grab = landing.filter(|grab| matches!(grab, Grab::Card(_))).or_else(|| grab(&dom::target(event)?));
                let usable = grab.filter(|_| field("button") == 0.0 && table.unlocked.get_untracked());
                usable.and_then(|grab| pointers.gestures.down(pointer, grab, at))
            }
            "pointerup" => {
                pointers.released = device::milliseconds();
                pointers.gestures.up(pointer)
            }
            _ => pointers.gestures.cancel(pointer),
        }
    };
    match gesture {
        Some(Gesture::Tap(grab)) => tap(table, grab, at),
        Some(Gesture::Lift(grab)) => {
            lift(table, shared, grab, dom::get(event, "pointerType") == "touch");
            carry(table, shared, at);
        }
        Some(Gesture::Carry) => carry(table, shared, at),
        Some(Gesture::Drop) => match place_at(table, at) {
            Some(place) => table.act(Action::Move(table.lifted.get_untracked(), place)),
            None => put_back(table),
        },
        Some(Gesture::Cancel) => put_back(table),
        None => {}
    }
}

fn tap(table: Table, grab: Grab, at: Point) {
    table.act(match grab {
        Grab::Card(id) => Action::TapCard(id),
        Grab::Group(slot) => Action::TapPlace(Place::Slot(slot)),
        Grab::Felt => Action::TapPlace(free_slot_near(at)),
        Grab::Hand => Action::TapPlace(gap_in_hand(table, at)),
    });
}

fn lift(table: Table, shared: &Shared, grab: Grab, by_finger: bool) {
    let lifted = table.draft.with_untracked(|draft| match grab {
        Grab::Card(id) => draft.lifted_with(id),
        Grab::Group(slot) => draft.now().group(slot).iter().map(|piece| piece.id).collect(),
        Grab::Felt | Grab::Hand => Vec::new(),
    });
    let (Some(ghost), Some(first), true) = (dom::find(".ghost"), lifted.first(), table.unlocked.get_untracked()) else {
        return;
    };
    let size = dom::find(&format!("[data-piece='{first}']")).map_or(Point::default(), |card| dom::measure(&card).1);
    dom::set_style(&ghost, "--card", &format!("{}px", (1.08 * size.x.min(size.y)).max(48.0) as i32));
    dom::set_style(&ghost, "--raise", if by_finger { "-100%" } else { "-55%" });
    shared.borrow_mut().ghost = Some(ghost);
    table.lifted.set(lifted);
    app().cue(Cue::Lift);
    if let Some(felt) = dom::find(".scrolls").and_then(|slots| slots.parent_element()) {
        scroll_near_edges(table, shared.clone(), dom::measure(&felt), felt, 0);
    }
}

fn carry(table: Table, shared: &Shared, at: Point) {
    let mut pointers = shared.borrow_mut();
    pointers.at = at;
    if let Some(ghost) = &pointers.ghost {
        let turn = 90 * table.side.get_untracked() as i32;
        dom::set_style(
            ghost,
            "transform",
            &format!("translate({}px,{}px) rotate({turn}deg)", at.x as i32, at.y as i32),
        );
    }
}

/// Runs every frame of a drag. A card must linger at the edge first, since every card from the hand crosses it.
fn scroll_near_edges(table: Table, shared: Shared, (centre, size): (Point, Point), felt: Element, lingered: u32) {
    dom::before_paint(move || {
        if table.lifted.try_with_untracked(Vec::is_empty) == Some(false) {
            let side = table.side.get_untracked();
            let (offset, half) = (side.sees(shared.borrow().at - centre).y, side.sees(size).y.abs() / 2.0);
            let at_edge =
                (half - SCROLL_EDGE..half + if offset < 0.0 { half } else { SCROLL_EDGE }).contains(&offset.abs());
            if at_edge && lingered > 12 {
                felt.set_scroll_top(felt.scroll_top() + SCROLL_STEP * offset.signum() as i32);
            }
            scroll_near_edges(table, shared, (centre, size), felt, if at_edge { lingered + 1 } else { 0 });
        }
    });
}

fn place_at(table: Table, at: Point) -> Option<Place> {
    let element = glide::landing_at(at)?;
    match grab(&element)? {
        _ if dom::closest(&element, ".hand").is_some() => Some(gap_in_hand(table, at)),
        Grab::Felt => Some(group_nearly_hit(table, &element, at).unwrap_or_else(|| free_slot_near(at))),
        _ => dom::number(&element, "data-group").map(Place::Slot),
    }
}

/// A card that lands just beside a set that would take it was meant for that set.
fn group_nearly_hit(table: Table, element: &Element, at: Point) -> Option<Place> {
    let slot = dom::number(element, "data-slot")?;
    let group = dom::find(&format!("[data-group='{slot}']"))?;
    let is_meant = dom::is_near(&group, at, NEAR_MISS) && table.now().accepts(slot, &table.lifted.read_untracked());
    is_meant.then_some(Place::Slot(slot))
}

fn free_slot_near(at: Point) -> Place {
    let nearest = dom::find_all(".slot.free").into_iter().min_by_key(|slot| dom::measure(slot).0.distance(at) as u32);
    Place::Slot(nearest.and_then(|slot| dom::number(&slot, "data-slot")).unwrap_or_default())
}

fn gap_in_hand(table: Table, at: Point) -> Place {
    let side = table.side.get_untracked();
    Place::Hand(dom::find_all(".hand .card").iter().filter(|card| side.sees(at - dom::measure(card).0).x > 0.0).count())
}
