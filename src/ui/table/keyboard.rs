//! The keys, which work while focus is on the stage. `KeyList` in the catalogue lists them for players.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::{Table, pointer};
use crate::{
    browser::dom,
    table::{Action, Direction, PieceId, Place, Point, neighbour},
    ui::sheet::Sheet,
};

const STOPS: &str = ".felt [tabindex], .hand [tabindex]";

pub(super) fn on_key(table: Table, event: &KeyboardEvent) {
    let Some(focused) = dom::target(event).filter(|target| dom::closest(target, "input, select").is_none()) else {
        return;
    };
    let key = match (event.key().to_ascii_uppercase(), event.ctrl_key() || event.meta_key()) {
        (key, true) if key == "Y" || key == "Z" && event.shift_key() => "Y".to_owned(),
        (key, true) if key == "Z" => "U".to_owned(),
        (key, false) if !event.alt_key() => key,
        _ => return,
    };
    if press(table, &key, event.shift_key(), &focused).is_some() {
        event.prevent_default();
    }
}

/// `None` when the key means nothing here.
fn press(table: Table, key: &str, shift: bool, focused: &Element) -> Option<()> {
    let (draft, piece) = (table.draft.get_untracked(), dom::number(focused, "data-piece").map(|id| id as PieceId));
    let carried = if draft.selected().is_empty() { piece.into_iter().collect() } else { draft.selected().to_vec() };
    let action = match key {
        "ARROWLEFT" | "ARROWRIGHT" if shift => {
            let index = draft.now().hand.iter().position(|held| Some(held.id) == piece)?;
            Action::Move(vec![piece?], Place::Hand(if key == "ARROWLEFT" { index.checked_sub(1)? } else { index + 2 }))
        }
        "ARROWLEFT" => return step(table, focused, Direction::Left),
        "ARROWRIGHT" => return step(table, focused, Direction::Right),
        "ARROWUP" => return step(table, focused, Direction::Up),
        "ARROWDOWN" => return step(table, focused, Direction::Down),
        "ENTER" | " " => {
            pointer::grab(focused)?;
            pointer::activate(table, focused);
            let has_moved = table.draft.read_untracked().now() != draft.now();
            return follow(if has_moved { carried.first().copied() } else { piece });
        }
        "N" => Action::Move(carried.clone(), Place::Slot(draft.now().free_slot())),
        "P" => Action::Move(carried.clone(), Place::Slot(dom::number(focused, "data-group")?)),
        "BACKSPACE" | "DELETE" => Action::Move(carried.clone(), Place::END_OF_HAND),
        "A" => Action::SelectGroup(dom::number(focused, "data-group")?),
        "ESCAPE" => Action::Deselect,
        "?" => {
            Sheet::Keys.open();
            return Some(());
        }
        _ => {
            let buttons = dom::find_all(".stage [aria-keyshortcuts]");
            let button =
                buttons.iter().find(|button| button.get_attribute("aria-keyshortcuts").as_deref() == Some(key))?;
            return dom::call(button, "click", &[]).map(drop);
        }
    };
    let next = if let Action::Move(ids, _) = &action { ids.first().copied() } else { piece };
    table.act(action);
    follow(next)
}

/// Focus goes where the card went.
fn follow(piece: Option<PieceId>) -> Option<()> {
    if let Some(id) = piece {
        dom::once_drawn(move || dom::focus(&[&format!("[data-piece='{id}']")]));
    }
    dom::keep_focus();
    Some(())
}

fn step(table: Table, focused: &Element, direction: Direction) -> Option<()> {
    // Cards are measured where they will come to rest.
    super::glide::finish();
    let stops = dom::find_all(STOPS);
    let points: Vec<Point> = stops.iter().map(|stop| table.side.get_untracked().sees(dom::measure(stop).0)).collect();
    match stops.iter().position(|stop| stop == focused) {
        Some(from) => drop(neighbour(&points, from, direction).and_then(|next| dom::call(&stops[next], "focus", &[]))),
        None => dom::focus(&[".hand [tabindex]", STOPS]),
    }
    Some(())
}
