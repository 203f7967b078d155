use leptos::prelude::*;

use crate::{
    bot::Level,
    store::records::{PersonalRecord, records},
    ui::{
        app::app,
        names,
        widgets::{div, document_screen, group, heading, live, paragraph, span},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn screen() -> AnyView {
    let content = live(|| {
        app().library_changed.track();
        let records = records(&app().library(|library| library.everything()).0);
        if records.is_empty() {
            paragraph("muted", say!(NoRecords))
        } else {
            group(records.iter().map(person).collect())
        }
    });
    document_screen(say!(Records), vec![content])
}

fn person(record: &PersonalRecord) -> AnyView {
    let tenths = (10 * record.turns.taken + record.games / 2) / record.games;
    let values = [
        record.games.to_string(),
        record.wins.to_string(),
        say!(Decimal, tenths / 10, tenths % 10),
        record.turns.best_turn.to_string(),
        names::percent(record.turns.percent_found()),
    ];
    let levels = Level::ALL.into_iter().zip(record.against).filter(|(_, (_, games))| *games > 0);
    let against =
        levels.map(|(level, (wins, games))| (say!(WinsAgainst, names::level(level)), say!(OutOf, wins, games)));
    let stat = |(name, value): (String, String)| div("stat", vec![span("total", value), span("muted", name)]);
    let stats = Msg::RecordNames.entries().map(str::to_owned).zip(values).chain(against).map(stat).collect();
    div("box", vec![heading(record.name.clone()), div("stats", stats)])
}
