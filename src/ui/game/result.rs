use leptos::prelude::*;

use super::{panel::seat_badge, session::Session};
use crate::{
    game::Ending,
    route::Route,
    store::{Player, SavedGame},
    ui::{
        app::app,
        cards, icons, names,
        widgets::{button, div, heading, paragraph, span},
    },
    words::{list, say},
};

fn rematch(saved: &SavedGame) -> Vec<Player> {
    let back_at_the_table = |player: &Player| Player {
        computer: player.computer.filter(|_| !player.is_person()),
        left_at: None,
        ..player.clone()
    };
    saved.players.iter().map(back_at_the_table).collect()
}

pub(super) fn result(session: Session) -> AnyView {
    let saved = session.saved.get_value();
    let (open, winners) = (saved.game().open(), saved.game().winners());
    let who = list(winners.iter().map(|&seat| names::player(&saved.players[seat])).collect());
    let why = if open.ending() == Some(Ending::Stalled) { say!(EndedStalled) } else { say!(EndedDeck) };
    let row = |seat: usize| {
        let (player, qwirkles) = (&saved.players[seat], &open.collected[seat]);
        let who = vec![
            seat_badge(seat, player),
            span("name", player.name.clone()),
            span("total", say!(QwirkleCount, qwirkles.len())),
        ];
        let strips = div("strips", qwirkles.iter().map(|&set| cards::strip(set, false)).collect());
        div(if winners.contains(&seat) { "standing winner" } else { "standing" }, vec![div("who", who), strips])
    };
    let ranked =
        (0..=18).rev().flat_map(|score| (0..open.players()).filter(move |&seat| open.collected[seat].len() == score));
    let players = rematch(&saved);
    let parts = vec![
        heading(if winners.len() == 1 { say!(Wins, who) } else { say!(ShareVictory, who) }),
        paragraph("muted", why),
        div(
            "actions",
            vec![
                button("rematch", say!(Rematch)).primary().on(move || super::start(players.clone(), None)),
                button("review", say!(Review)).icon(icons::CHART).to(Route::Review(saved.id.clone(), 0)),
                button("home", say!(Home)).icon(icons::HOME).on(|| app().go_home()),
            ],
        ),
        div("standings", ranked.map(row).collect()),
    ];
    view! { <div class="result" data-result="">{div("box", parts)}</div> }.into_any()
}
