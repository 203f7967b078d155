//! A finished game, turn by turn.

use std::sync::Arc;

use leptos::prelude::*;

use super::chart::Chart;
use crate::{
    route::Route,
    rules::DealCode,
    session::{
        board::BoardView,
        review::{Effect as ReviewEffect, Event, Review, View},
    },
    store::Record,
    ui::{
        context::{Navigator, Phrasebook, SheetKind, Store, phrase, t},
        screens::{AbsentGameScreen, TooEarlyScreen},
        table::{Port, Seats, Stage, drive},
        widgets::{BackButton, Button, Figures, Icon, Sheet, Title},
    },
    words::{Msg, Words, say},
};

#[component]
pub fn ReviewScreen(id: DealCode, turn: usize, #[prop(optional)] plays_out: bool) -> impl IntoView {
    let (navigator, store) = (Navigator::get(), Store::get());
    let dressed = |record: Record| record.with_players(&store.people.read_untracked());
    let review = match store.with(|library| library.game(&id)).map(|saved| Review::new(dressed(saved.record), turn)) {
        Ok(Some(review)) => review,
        Ok(None) => return view! { <TooEarlyScreen /> }.into_any(),
        Err(absence) => return view! { <AbsentGameScreen id absence /> }.into_any(),
    };
    let (review, board, port) = drive(review, move |effect, port, host| match effect {
        ReviewEffect::Solve(job) => host.device.think(job, move |possible| port.send(Event::Solved(possible))),
        ReviewEffect::Wait(ticket, milliseconds) => port.send_after(milliseconds, Event::Woke(ticket)),
        ReviewEffect::SetAddress(route) => navigator.set_address(route),
    });
    port.send(Event::Opened);
    if plays_out {
        port.send(Event::PlayOut(store.settings.get_untracked().speed));
    }
    view! { <ReviewTable review board port /> }.into_any()
}

#[component]
fn ReviewTable(review: Signal<View>, board: Signal<BoardView>, port: Port<Event>) -> impl IntoView {
    let (navigator, phrasebook) = (Navigator::get(), Phrasebook::get());
    let status = phrase(move |words| {
        review.with(|review| {
            review.comment().map_or_else(|| say!(words, Analysing), |comment| words.comment(comment, &review.players))
        })
    });
    let try_again = move || navigator.go(review.with_untracked(|review| Route::Retry(review.id.clone(), review.turn)));
    let is_miss = move || review.with(|review| review.misses().contains(&review.turn));
    let primary = move || {
        view! {
            <Show when=is_miss>
                <Button action="try-again" label=t(Msg::TryItAgain) class="primary" key='E' on_press=try_again />
            </Show>
        }
    };

    view! {
        <Stage
            class=move || if is_miss() { "with-rail review" } else { "with-rail review idle" }
            board
            status
            players=review.get_untracked().players
            wants_cues=move || review.read().players.iter().any(|player| player.colour_cues)
            panel=move || view! { <Timeline review port /> }
            tools=move || view! { <ReviewTools review port /> }
            primary
        />
        <Sheet kind=SheetKind::Summary title=Msg::Summary>
            <Figures rows=move || phrasebook.with(|words| words.summary(&review.read())) />
        </Sheet>
    }
}

#[component]
fn Timeline(review: Signal<View>, port: Port<Event>) -> impl IntoView {
    let (turn, turns) = (Memo::new(move |_| review.read().turn), review.read_untracked().turns());
    let analysis = Memo::new(move |_| review.read().analysis.clone());
    let players = Memo::new(move |_| review.read().players.clone());
    let open = Memo::new(move |_| Arc::clone(&review.read().before));
    let current = Memo::new(move |_| open.read().to_move());

    view! {
        <div class="bar">
            <BackButton />
            <div class="headline">
                <Title text=phrase(move |words| say!(words, ReviewTurn, turn.get() + 1, turns)) />
            </div>
            <div class="timeline">
                <ShowLet some=analysis fallback=|| view! { <progress aria-label=t(Msg::Analysing) /> } let:analysis>
                    <Chart game=Arc::clone(&review.read_untracked().end) misses=analysis.misses.clone() turn />
                </ShowLet>
                <input
                    type="range"
                    min="1"
                    max=turns
                    aria-label=t(Msg::Turn)
                    prop:value=move || turn.get() + 1
                    on:input:target=move |event| {
                        port.send(Event::GoTo((event.target().value_as_number() as usize).saturating_sub(1)))
                    }
                />
            </div>
        </div>
        <Seats players open current name=Words::name />
    }
}

#[component]
fn ReviewTools(review: Signal<View>, port: Port<Event>) -> impl IntoView {
    let (navigator, store) = (Navigator::get(), Store::get());
    let step = move |action, label, icon, key, to: fn(&View) -> Option<usize>| {
        let go = move || _ = review.with_untracked(to).map(|turn| port.send(Event::GoTo(turn)));
        view! { <Button action label=t(label) class="tool" icon key disabled=move || review.with(to).is_none() on_press=go /> }
    };
    let play_out = move || port.send(Event::PlayOut(store.settings.get_untracked().speed));

    view! {
        {step("previous", Msg::Previous, Icon::Back, 'J', View::previous_turn)}
        {step("next", Msg::Next, Icon::Next, 'K', View::next_turn)}
        <Button action="again" label=t(Msg::PlayOut) class="tool" icon=Icon::Replay key='W' on_press=play_out />
        {step("next-miss", Msg::NextMiss, Icon::Star, 'M', View::next_miss)}
        <Button
            action="summary"
            label=t(Msg::Summary)
            class="tool"
            icon=Icon::Chart
            key='L'
            on_press=move || navigator.open_sheet(SheetKind::Summary)
        />
    }
}
