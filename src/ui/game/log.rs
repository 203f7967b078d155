use leptos::prelude::*;

use crate::{
    session::game::{LogEntry, View},
    ui::{
        context::{SheetKind, phrase},
        widgets::{CardRow, SeatBadge, Sheet, Strip},
    },
    words::Msg,
};

/// What each player did, the latest first.
#[component]
pub fn LogSheet(game: Signal<View>) -> impl IntoView {
    let opening = phrase(move |words| game.with(|game| words.opening(game.opening, &game.players)));
    view! {
        <Sheet kind=SheetKind::Log title=Msg::Log>
            <ol class="log">
                <For each=move || game.read().log().into_iter().enumerate().rev() key=|&(turn, _)| turn let((_, entry))>
                    <Entry game entry />
                </For>
                <li>
                    <p>{opening}</p>
                </li>
            </ol>
        </Sheet>
    }
}

#[component]
fn Entry(game: Signal<View>, entry: LogEntry) -> impl IntoView {
    let (seat, is_computer) = (entry.played.seat, entry.is_by_computer);
    let pictures = entry.played.layout().map(|layout| {
        view! {
            <CardRow cards=entry.played.cards.cards().collect() />
            {layout.qwirkles().map(|qwirkle| view! { <Strip qwirkle /> }).collect_view()}
        }
    });
    view! {
        <li>
            <SeatBadge seat is_computer />
            <div class="deed">
                <p>{phrase(move |words| words.log_entry(&entry, &game.read().players))}</p>
                {pictures}
            </div>
        </li>
    }
}
