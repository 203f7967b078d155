//! The buttons for building a turn.

use leptos::prelude::*;

use super::{Table, hints::Hints};
use crate::{
    table::{Action, Fault, SortBy},
    ui::{
        icons, names,
        widgets::{button, group},
    },
    words::say,
};

pub(in crate::ui) fn undo_and_redo(table: Table) -> AnyView {
    let [can_undo, can_redo, _] = table.can_go.get();
    group(vec![
        button("undo", say!(Undo)).tool(icons::UNDO).key("U").enabled(can_undo).on(move || table.act(Action::Undo)),
        button("redo", say!(Redo)).tool(icons::REDO).key("Y").enabled(can_redo).on(move || table.act(Action::Redo)),
    ])
}

pub(in crate::ui) fn tools(table: Table, hints: Hints) -> AnyView {
    let tool = |action, label, icon, key, act: Action| {
        button(action, label).tool(icon).key(key).on(move || table.act(act.clone()))
    };
    let [.., can_reset] = table.can_go.get();
    let reset = button("reset", say!(Reset)).tool(icons::RESET).key("R").enabled(can_reset);
    group(vec![
        undo_and_redo(table),
        reset.on(move || table.act(Action::Reset)),
        tool("sort-colour", say!(SortColour), icons::DROP, "C", Action::Sort(SortBy::Colour)),
        tool("sort-shape", say!(SortShape), icons::SHAPES, "S", Action::Sort(SortBy::Shape)),
        if hints.offers_best() {
            button("hint-best", say!(HintBest))
                .tool(icons::STAR)
                .class("button tool lit")
                .key("B")
                .on(move || hints.aim_for_best())
        } else {
            tool("tidy", say!(Tidy), icons::TIDY, "T", Action::Tidy)
        },
        button("hint", hints.label()).tool(icons::HINT).key("H").on(move || hints.next()),
    ])
}

/// The primary button. It says what is missing, and still takes a tap so that it can point at the fault.
pub(in crate::ui) fn end_turn(table: Table, on_end: impl Fn() + 'static) -> AnyView {
    let finished = table.draft.read().now().finished();
    let label = match &finished {
        Ok(layout) => match layout.qwirkles().count() {
            0 => say!(EndTurn),
            qwirkles => say!(Collect, qwirkles),
        },
        Err(Fault::NoCardPlayed) => say!(PlayACard),
        Err(Fault::NotASet { why, .. }) => say!(NotYet, names::flaw(*why)),
    };
    button("end-turn", label)
        .class(if finished.is_ok() { "button primary" } else { "button waiting" })
        .key("E")
        .on(on_end)
}
