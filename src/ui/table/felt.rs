//! The middle of the table: a slot for each group, and bare felt.

use leptos::prelude::*;

use super::Table;
use crate::{
    browser::dom::SizeWatcher,
    table::{Draft, Grid, Point},
    ui::{
        app::assign,
        icons, names,
        widgets::{div, group, live, nothing, span},
    },
    words::say,
};

pub(super) fn felt(table: Table) -> AnyView {
    let (size, element) = (RwSignal::new(Point::default()), NodeRef::<leptos::html::Div>::new());
    let watcher = StoredValue::new_local(None);
    element.on_load(move |felt| watcher.set_value(SizeWatcher::new(felt.into(), move |now| assign(size, now))));
    let grid = Memo::new(move |_| {
        // It does not shrink while a turn is being built.
        let slots = table.draft.with(|draft| draft.slots_needed().max(draft.start().slots.len()));
        Grid::new(size.get(), slots)
    });
    let slots = live(move || {
        let (grid, draft) = (grid.read(), table.draft.read());
        let order = grid.rows.concat();
        let is_used = |slot: &usize| !draft.now().group(*slot).is_empty();
        let tab_stop = order.iter().copied().find(is_used).unwrap_or_default();
        let slots: Vec<AnyView> = order.iter().map(|&index| slot(table, &draft, index, index == tab_stop)).collect();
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

fn slot(table: Table, draft: &Draft, index: usize, is_tab_stop: bool) -> AnyView {
    let is_free = draft.now().group(index).is_empty();
    let content = match is_free {
        false => fan(table, draft, index, is_tab_stop),
        true if index == draft.now().free_slot() && table.unlocked.get() => new_set(table, draft, is_tab_stop),
        true => nothing(),
    };
    view! { <div class=if is_free { "slot free" } else { "slot" } data-slot=index.to_string()>{content}</div> }
        .into_any()
}

fn new_set(table: Table, draft: &Draft, is_tab_stop: bool) -> AnyView {
    let is_wanted = !draft.selected().is_empty() || !table.lifted.read().is_empty() || draft.now().slots.is_empty();
    view! {
        <div class=if is_wanted { "place wanted" } else { "place" } role="button" tabindex=if is_tab_stop { "0" } else { "-1" }>
            {group(vec![icons::icon(icons::PLUS), span("", say!(NewSet))])}
        </div>
    }
    .into_any()
}

/// A group, with the reason when it is not yet a set.
fn fan(table: Table, draft: &Draft, slot: usize, has_tab_stop: bool) -> AnyView {
    let (pieces, set) = (draft.now().group(slot), draft.now().set_at(slot));
    let lifted = table.lifted.read();
    let carried = if lifted.is_empty() { draft.selected() } else { &lifted };
    let is_qwirkle = set.is_ok_and(|set| set.is_qwirkle());
    let states = [
        (true, "group"),
        (is_qwirkle, " qwirkle"),
        (draft.now().accepts(slot, carried), " accepts"),
        (table.spotlight.read().slots.contains(&slot), " hinted"),
    ];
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
            aria-label=names::group_in_full(pieces)
            style:--count=pieces.len().max(2).to_string()
        >
            {group(vec![div("fan", table.cards(draft, pieces, false, has_tab_stop)), note])}
        </div>
    }
    .into_any()
}
