use leptos::{html, prelude::*};

use crate::{
    browser::elements::bring_into_view,
    rules::Seat,
    session::game::{Command, View},
    ui::{
        context::{Navigator, SheetKind, phrase, t},
        screens::{PersonalOptions, PlayedBy},
        transfer::Transfer,
        widgets::{Button, Icon, Sheet},
    },
    words::{Msg, isolated, say},
};

#[component]
pub fn MenuSheet(game: Signal<View>, on_command: Callback<Command>) -> impl IntoView {
    let (navigator, transfer) = (Navigator::get(), Transfer::new());
    let open = move |kind| move || navigator.open_sheet(kind);
    let export = move || transfer.export_game(&game.get_untracked().id);
    // Closing the menu withdraws a question that it was asking.
    Effect::watch(move || navigator.sheet.get(), move |_, _, _| on_command.run(Command::CancelStandIn), false);

    view! {
        <Sheet kind=SheetKind::Menu title=Msg::Menu>
            <div class="tiles">
                <Button action="home" label=t(Msg::Home) icon=Icon::Home on_press=move || navigator.go_home() />
                <Button
                    action="settings"
                    label=t(Msg::Settings)
                    icon=Icon::Settings
                    on_press=open(SheetKind::Settings)
                />
                <Button action="rules" label=t(Msg::HowToPlay) icon=Icon::Book on_press=open(SheetKind::Rules) />
                <Button action="keys" label=t(Msg::Keyboard) icon=Icon::Keys on_press=open(SheetKind::Keys) />
                <Button action="export" label=t(Msg::ExportGame) icon=Icon::Download on_press=export />
            </div>
            <For each=move || game.read().adjustable_seats() key=|&seat| seat let:seat>
                <SeatOptions game seat on_command />
            </For>
        </Sheet>
    }
}

/// A person's options, among them handing their seat to the computer.
#[component]
fn SeatOptions(game: Signal<View>, seat: Seat, on_command: Callback<Command>) -> impl IntoView {
    let player = Memo::new(move |_| game.read().players[seat].clone());
    let name = move || player.read().name.clone();
    let asked = Memo::new(move |_| game.read().stand_in.filter(|&(other, _)| other == seat).map(|(_, level)| level));
    let question = phrase(move |words| {
        asked.get().map(|level| say!(words, StandInQuestion, isolated(&name()), words.label(level))).unwrap_or_default()
    });

    view! {
        <div class="box" role="group" aria-label=name>
            <h2>{name}</h2>
            <PlayedBy
                computer=move || asked.get().or(player.read().computer)
                on_change=move |level| on_command.run(Command::Assign(seat, level))
            />
            <div role="alert">
                <Show when=move || asked.get().is_some()>
                    <StandInQuestion question on_command />
                </Show>
            </div>
            <PersonalOptions
                player
                seat
                players=move || game.read().players.len()
                on_change=move |option| on_command.run(Command::SetOption(seat, option))
            />
        </div>
    }
}

#[component]
fn StandInQuestion(question: Signal<String>, on_command: Callback<Command>) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    node.on_load(|question| bring_into_view(&question));
    let send = move |command| move || on_command.run(command);

    view! {
        <div class="question" node_ref=node>
            <p>{question}</p>
            <div class="actions">
                <Button
                    action="confirm"
                    label=t(Msg::StandInConfirm)
                    class="primary"
                    on_press=send(Command::ConfirmStandIn)
                />
                <Button action="cancel" label=t(Msg::Cancel) on_press=send(Command::CancelStandIn) />
            </div>
        </div>
    }
}
