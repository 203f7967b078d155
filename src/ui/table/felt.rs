//! The middle of the table: a slot for each group, and bare felt.

use leptos::prelude::*;

use super::Table;
use crate::{
    browser::dom::SizeWatcher,
    rules::Set,
    table::{Grid, Piece, Point},
    ui::{
        app::assign,
        cards::{self, Held},
        icons, names,
        widgets::{div, group, keyed, live, nothing, span},
    },
    words::say,
};

pub(super) fn felt(table: Table) -> AnyView {
    let (size, element) = (RwSignal::new(Point::default()), NodeRef::<leptos::html::Div>::new());
    let watcher = StoredValue::new_local(None);
    element.on_load(move |felt| watcher.set_value(SizeWatcher::new(felt.into(), move |now| assign(size, now))));
    let grid = Memo::new(move |_| Grid::new(size.get(), table.draft.read().slots_needed()));
    // A slot outlives the redrawing of the grid, so it belongs to the screen.
    let screen = Owner::current().unwrap_or_default();
    let slots = live(move || {
        let (grid, screen) = (grid.read(), screen.clone());
        let slots = keyed(grid.rows.concat(), Box::new(move |index| screen.with(|| slot(table, index))));
        view! {
            <div
                class=if grid.scrolls { "slots scrolls" } else { "slots" }
                style:--columns=grid.rows[0].len().to_string()
                style:--card=format!("{}px", grid.card_width)
                style:--slot-width=format!("{}px", grid.slot_width)
                style:--slot-height=format!("{}px", grid.slot_height)
            >
                {slots}
            </div>
        }
        .into_any()
    });
    view! { <div class="felt" data-zone="table" role="group" aria-label=say!(Table) node_ref=element>{slots}</div> }
        .into_any()
}

/// All that a slot shows. It is drawn again only when this changes.
#[derive(PartialEq)]
struct Shown {
    cards: Vec<Held>,
    accepts: bool,
    is_hinted: bool,
    /// For the slot that offers a new set: whether that offer shows.
    offer: Option<bool>,
}

fn slot(table: Table, index: usize) -> AnyView {
    let shown = Memo::new(move |_| {
        let (draft, lifted) = (table.draft.read(), table.lifted.read());
        let (now, carried) = (draft.now(), if lifted.is_empty() { draft.selected() } else { &lifted });
        let is_first = now.groups().next().is_some_and(|(first, _)| first == index);
        let offers = index == now.free_slot() && table.unlocked.get();
        Shown {
            cards: table.cards(&draft, now.group(index), false, is_first),
            accepts: !now.group(index).is_empty() && now.accepts(index, carried),
            is_hinted: table.spotlight.read().slots.contains(&index),
            offer: offers.then_some(!carried.is_empty() || now.slots.is_empty()),
        }
    });
    live(move || {
        let shown = shown.read();
        let (class, content) = match shown.offer {
            _ if !shown.cards.is_empty() => ("slot", fan(&shown, index)),
            offer => ("slot free", offer.map_or_else(nothing, new_set)),
        };
        view! { <div class=class data-slot=index.to_string()>{content}</div> }.into_any()
    })
}

fn new_set(is_wanted: bool) -> AnyView {
    let (class, tabindex) = if is_wanted { ("place wanted", "0") } else { ("place", "-1") };
    let label = group(vec![icons::icon(icons::PLUS), span("", say!(NewSet))]);
    view! { <div class=class role="button" tabindex=tabindex>{label}</div> }.into_any()
}

/// A group, with the reason when it is not yet a set.
fn fan(shown: &Shown, slot: usize) -> AnyView {
    let pieces: Vec<Piece> = shown.cards.iter().map(|held| held.piece).collect();
    let set = Set::new(pieces.iter().map(|piece| piece.card));
    let is_qwirkle = set.is_ok_and(|set| set.is_qwirkle());
    let states = [(true, "group"), (is_qwirkle, " qwirkle"), (shown.accepts, " accepts"), (shown.is_hinted, " hinted")];
    let class: String = states.into_iter().filter(|state| state.0).map(|state| state.1).collect();
    let note = match set {
        Err(why) => span("note", names::flaw(why)),
        Ok(_) if is_qwirkle => span("note", say!(Qwirkle)),
        Ok(_) => span("grip", String::new()),
    };
    view! {
        <div
            class=class
            data-group=slot.to_string()
            data-valid=if set.is_ok() { "true" } else { "false" }
            role="group"
            aria-label=names::group_in_full(&pieces)
            style:--count=pieces.len().max(2).to_string()
        >
            {group(vec![div("fan", shown.cards.iter().map(cards::held).collect()), note])}
        </div>
    }
    .into_any()
}
