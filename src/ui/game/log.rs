//! What each player did, in words.

use leptos::prelude::*;

use super::{
    panel::seat_badge,
    session::{Phase, Session},
};
use crate::{
    solver::moved_cards,
    store::{SavedGame, StartReason},
    ui::{
        cards, names,
        sheet::Sheet,
        widgets::{div, element, live, paragraph},
    },
    words::{Msg, say},
};

fn opening(saved: &SavedGame) -> String {
    let (name, (size, reason)) = (names::player(&saved.players[saved.game().open().first]), saved.start_reason());
    match reason {
        StartReason::LargestSet => say!(StartsLargest, name, size),
        StartReason::Older => say!(StartsOlder, name, size),
        StartReason::EarlierSeat => say!(StartsEarlier, name, size),
    }
}

fn summary(saved: &SavedGame, turn: usize) -> String {
    let played = &saved.history()[turn];
    let name = names::player(&saved.players[played.seat]);
    match played.qwirkles() {
        _ if played.layout().is_none() => say!(LogSkipped, name),
        0 => say!(LogPlayed, name, played.cards.len()),
        qwirkles => say!(LogScored, name, played.cards.len(), qwirkles),
    }
}

/// The line beside the hand, while the table has nothing more to say.
pub(super) fn status(session: Session) -> String {
    let (phase, turns) = (session.phase.get(), session.open.read().history.len());
    let saved = session.saved.read_value();
    let latest = turns.checked_sub(1).map_or_else(|| opening(&saved), |turn| summary(&saved, turn));
    let last_round_begins = session.open.read().turns_left == Some(saved.players.len());
    match phase {
        Phase::Acting if session.is_stuck.get() => say!(Stuck),
        Phase::Watching(_) if turns < saved.history().len() => summary(&saved, turns),
        _ if last_round_begins => format!("{latest} {}", say!(LastRoundBegins)),
        Phase::Acting if turns < saved.players.len() && !session.table.draft.read().can_undo() => say!(FirstTurnTip),
        _ => latest,
    }
}

fn entry(saved: &SavedGame, turn: usize) -> AnyView {
    let played = &saved.history()[turn];
    let before = saved.game().open().table_before(turn).masks();
    let moved = played.layout().map_or(0, |layout| moved_cards(&before, &layout.masks()));
    let notes = [
        (true, summary(saved, turn)),
        (moved > 0, say!(LogSwitched, moved)),
        (saved.hints.contains(&turn), say!(LogHint)),
        (saved.players[played.seat].left_at.is_some_and(|left| left <= turn), say!(LogStandIn)),
    ];
    let text: Vec<String> = notes.into_iter().filter(|note| note.0).map(|note| note.1).collect();
    let mut parts = vec![paragraph("", text.join(" "))];
    parts.extend(played.layout().map(|_| cards::side_by_side(played.cards.cards().collect(), false)));
    parts.extend(played.layout().into_iter().flat_map(|layout| layout.qwirkles()).map(|set| cards::strip(set, false)));
    element("li", "", vec![seat_badge(played.seat, &saved.players[played.seat]), div("deed", parts)])
}

pub(super) fn sheet(session: Session) -> AnyView {
    let entries = move || {
        let (turns, saved) = (session.open.read().history.len(), session.saved.read_value());
        let mut entries: Vec<AnyView> = (0..turns).rev().map(|turn| entry(&saved, turn)).collect();
        entries.push(element("li", "", vec![paragraph("", opening(&saved))]));
        element("ol", "log", entries)
    };
    Sheet::Details.view(Msg::Log, move || vec![live(entries)])
}
