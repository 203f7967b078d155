//! What is always in view: whose turn it is, the deck, and everyone's cards and qwirkles.

use leptos::prelude::*;

use super::{
    playback,
    session::{Phase, Session},
};
use crate::{
    game::OpenState,
    store::Player,
    table::strip_columns,
    ui::{
        cards, icons, names,
        sheet::Sheet,
        widgets::{button, div, group, live, span, title, when},
    },
    words::say,
};

pub(super) fn panel(session: Session) -> AnyView {
    let again = live(move || {
        let at_rest = matches!(session.phase.get(), Phase::Acting | Phase::HandOver | Phase::Over);
        let again = button("again", say!(ShowAgain)).icon_only(icons::REPLAY).key("W");
        again
            .enabled(at_rest && !session.recent.read().is_empty())
            .on(move || playback::run(session, session.recent.get_untracked()))
    });
    let buttons = vec![
        button("menu", say!(Menu)).icon_only(icons::MENU).key("M").on(|| Sheet::Menu.open()),
        button("log", say!(Log)).icon_only(icons::LOG).key("L").on(|| Sheet::Details.open()),
        again,
    ];
    let headline =
        view! { <div class="headline" aria-live="polite">{live(move || title(headline(session)))}</div> }.into_any();
    group(vec![
        div("bar", vec![div("buttons", buttons), headline, live(move || deck(&session.open.read()))]),
        live(move || seats(&session.players.read(), &session.open.read(), session.seat_in_focus())),
    ])
}

fn headline(session: Session) -> String {
    let Some(seat) = session.seat_in_focus() else { return say!(GameOver) };
    let name = names::player(&session.players.read()[seat]);
    match session.phase.get() {
        Phase::Drew(_) => say!(Drew, name, session.open.read().history.last().map_or(0, |played| played.drew)),
        _ if session.open.read().turns_left.is_some() => say!(LastTurnOf, name),
        _ => say!(TurnOf, name),
    }
}

fn deck(open: &OpenState) -> AnyView {
    let is_last_round = open.turns_left.is_some_and(|turns| turns > 0);
    let parts = vec![
        div(
            if open.deck_len == 0 { "pile empty" } else { "pile" },
            vec![cards::back(), span("count", open.deck_len.to_string())],
        ),
        when(is_last_round, || span("last-round", say!(LastRound))),
    ];
    view! { <div class="deck" role="img" aria-label=say!(DeckCount, open.deck_len)>{parts}</div> }.into_any()
}

/// Tells players apart even when their names are the same.
pub(in crate::ui) fn seat_badge(seat: usize, player: &Player) -> AnyView {
    let class = ["badge seat-0", "badge seat-1", "badge seat-2", "badge seat-3"][seat];
    let mark = if player.computer.is_some() { icons::icon(icons::ROBOT) } else { span("", (seat + 1).to_string()) };
    view! { <span class=class aria-hidden="true">{mark}</span> }.into_any()
}

pub(in crate::ui) fn seats(players: &[Player], open: &OpenState, current: Option<usize>) -> AnyView {
    let (rows, columns) = strip_columns(&open.scores());
    let seat = |(seat, player): (usize, &Player)| {
        let (qwirkles, held) = (&open.collected[seat], open.hand_sizes[seat]);
        let label = format!("{}, {}, {}", player.name, say!(QwirkleCount, qwirkles.len()), say!(CardCount, held));
        let counts = vec![
            div("score", vec![icons::icon(icons::STAR), span("", qwirkles.len().to_string())]),
            div("held", vec![icons::icon(icons::CARDS), span("", held.to_string())]),
        ];
        let who = div("who", vec![seat_badge(seat, player), span("name", player.name.clone()), div("counts", counts)]);
        view! {
            <div
                class="seat"
                data-seat=seat.to_string()
                role="group"
                aria-label=label
                aria-current=(current == Some(seat)).then_some("true")
                style:--columns=columns[seat].to_string()
            >
                {vec![who, cards::collected(qwirkles)]}
            </div>
        }
        .into_any()
    };
    let seats: Vec<AnyView> = players.iter().enumerate().map(seat).collect();
    let [rows, columns, strips] =
        [rows, columns.iter().sum(), open.scores().iter().sum::<usize>().max(1)].map(|count| count.to_string());
    view! { <div class="seats" style:--rows=rows style:--total=columns style:--strips=strips>{seats}</div> }.into_any()
}
