use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    game::OpenState,
    session::{
        board::{BoardEvent, BoardView},
        game::{Command, View},
    },
    ui::{
        context::{Navigator, SheetKind, phrase, t},
        table::{LensRow, Seats, Spot, Spots},
        widgets::{Button, CardBack, Glyph, Icon, Title},
    },
    words::{Msg, say},
};

/// What is always in view: whose turn it is, the deck, and everyone's cards and qwirkles.
#[component]
pub fn Panel(
    game: Signal<View>,
    board: Signal<BoardView>,
    on_board: Callback<BoardEvent>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let navigator = Navigator::get();
    let open = Memo::new(move |_| Arc::clone(&game.read().open));
    let players = Memo::new(move |_| game.read().players.clone());
    let current = Memo::new(move |_| game.read().phase.seat());

    view! {
        <div class="bar">
            <div class="buttons">
                <Button
                    action="menu"
                    label=t(Msg::Menu)
                    class="bare"
                    icon=Icon::Menu
                    key='M'
                    on_press=move || navigator.open_sheet(SheetKind::Menu)
                />
                <Button
                    action="log"
                    label=t(Msg::Log)
                    class="bare"
                    icon=Icon::Log
                    key='L'
                    on_press=move || navigator.open_sheet(SheetKind::Log)
                />
                <Button
                    action="again"
                    label=t(Msg::ShowAgain)
                    class="bare"
                    icon=Icon::Replay
                    key='W'
                    disabled=move || !game.read().can_show_again
                    on_press=move || on_command.run(Command::ShowAgain)
                />
            </div>
            <div class="headline">
                <div aria-live="polite">
                    <Title text=phrase(move |words| words.headline(&game.read())) />
                </div>
                <LensRow board on_event=on_board />
            </div>
            <Deck open />
        </div>
        <Seats players open current />
    }
}

/// Behind it lies the tracker.
#[component]
fn Deck(open: Memo<Arc<OpenState>>) -> impl IntoView {
    let (navigator, count) = (Navigator::get(), move || open.read().deck_len);
    view! {
        <div class="deck">
            <Button
                action="tracker"
                label=phrase(move |words| format!("{}. {}", say!(words, DeckCount, count()), say!(words, Tracker)))
                class="bare"
                key='D'
                on_press=move || navigator.open_sheet(SheetKind::Tracker)
            >
                <div class="pile" class:empty=move || count() == 0 aria-hidden="true">
                    <CardBack node_ref=Spots::mark(Spot::Deck) />
                    <span class="count">{count}</span>
                    <Glyph icon=Icon::Tidy />
                </div>
            </Button>
            <Show when=move || open.read().is_last_round()>
                <span class="last-round">{t(Msg::LastRound)}</span>
            </Show>
        </div>
    }
}
