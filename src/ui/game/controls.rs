//! The buttons that move a game on. Ending the turn, passing and revealing each have a place of their own.

use leptos::prelude::*;

use crate::{
    session::{
        board::{BoardEvent, BoardView},
        game::{Command, Phase, View},
    },
    ui::{
        context::{phrase, t},
        table::{EndTurnButton, Spot, Spots, Tools},
        widgets::{Button, CardBack},
    },
    words::{Msg, isolated, say},
};

#[component]
pub fn TurnTools(
    game: Signal<View>,
    board: Signal<BoardView>,
    on_board: Callback<BoardEvent>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let pass = phrase(move |words| match game.read().next_person() {
        Some(next) => say!(words, PassTo, isolated(&next.name)),
        None => say!(words, HideCards),
    });
    view! {
        <Show when=move || matches!(game.read().phase, Phase::Acting(_))>
            <Tools board on_event=on_board />
        </Show>
        <Show when=move || matches!(game.read().phase, Phase::Drew(_))>
            <Button
                action="pass"
                label=pass
                class="primary pass"
                key='E'
                on_press=move || on_command.run(Command::Pass)
            />
        </Show>
    }
}

#[component]
pub fn PrimaryButton(game: Signal<View>, board: Signal<BoardView>, on_command: Callback<Command>) -> impl IntoView {
    let send = move |command| move || on_command.run(command);
    view! {
        <Show when=move || game.with(|game| matches!(game.phase, Phase::Acting(_)) && !game.is_stuck)>
            <EndTurnButton board on_press=send(Command::EndTurn) />
        </Show>
        <Show when=move || game.read().is_stuck>
            <Button action="skip" label=t(Msg::SkipTurn) class="primary" key='E' on_press=send(Command::Skip) />
        </Show>
        <Show when=move || matches!(game.read().phase, Phase::Watching(_))>
            <Button
                action="finish-playback"
                label=t(Msg::FinishPlayback)
                key='F'
                on_press=send(Command::FinishPlayback)
            />
        </Show>
    }
}

/// The backs of the next player's cards, and the button that turns them over.
#[component]
pub fn HandOver(game: Signal<View>, on_command: Callback<Command>) -> impl IntoView {
    let waiting = move || {
        game.with(|game| match game.phase {
            Phase::HandOver(seat) => Some((seat, game.players[seat].name.clone(), game.open.hand_sizes[seat])),
            _ => None,
        })
    };
    let cover = move |(_, name, cards): (_, String, usize)| {
        view! {
            <div class="cover">
                <div class="fan">
                    {(0..cards).map(|_| view! { <CardBack node_ref=Spots::mark(Spot::Covered) /> }).collect_view()}
                </div>
                <Button
                    action="reveal"
                    label=phrase(move |words| say!(words, Reveal, isolated(&name)))
                    class="primary"
                    on_press=move || on_command.run(Command::Reveal)
                />
            </div>
        }
    };
    // Keyed, so that the next player's button is another button.
    view! { <For each=waiting key=Clone::clone children=cover /> }
}
