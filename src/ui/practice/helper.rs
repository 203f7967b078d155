//! For the printed game: enter the table and a hand, and learn the best play.

use leptos::prelude::*;

use crate::{
    route::Route,
    rules::Card,
    session::{
        board::BoardEvent,
        helper::{Effect as HelperEffect, Event, Helper, View},
    },
    ui::{
        context::{Navigator, phrase, t},
        table::{Port, Spot, Spots, Stage, UndoAndRedo, drive},
        transfer::Transfer,
        widgets::{BackButton, Button, Icon, Picture, Title},
    },
    words::Msg,
};

#[component]
pub fn HelperScreen(entered: String) -> impl IntoView {
    let (navigator, transfer) = (Navigator::get(), Transfer::new());
    let (helper, board, port) = drive(Helper::new(&entered), move |effect, port, host| match effect {
        HelperEffect::Board(effect) => host.carry_out(effect, port, Event::Board),
        HelperEffect::SetAddress(route) => navigator.set_address(route),
        HelperEffect::Share(route) => transfer.share(&route),
    });
    let on_event = Callback::new(move |event| port.send(Event::Board(event)));
    let send = move |event: Event| move || port.send(event.clone());
    let status = phrase(move |words| match &helper.read().verdict {
        Ok((_, best)) => words.best_play(best.as_ref()),
        Err(remark) => words.remark(remark),
    });
    let playable = move || helper.read().playable().cloned();
    let solve = move || _ = untrack(playable).map(|position| navigator.go(Route::Solution(position)));
    let tools = move || {
        view! {
            <UndoAndRedo board on_event />
            <Button
                action="remove"
                label=t(Msg::RemoveSelected)
                class="tool"
                icon=Icon::Bin
                key='X'
                disabled=move || board.read().selected.is_empty()
                on_press=send(Event::RemoveSelected)
            />
            <Button
                action="reset"
                label=t(Msg::Clear)
                class="tool"
                icon=Icon::Reset
                key='R'
                on_press=send(Event::Typed(String::new()))
            />
            <Button action="share" label=t(Msg::Share) class="tool" icon=Icon::Share on_press=send(Event::Share) />
        }
    };

    view! {
        <Stage
            class="helper"
            board
            on_action=move |action| on_event.run(BoardEvent::Act(action))
            status
            panel=move || view! { <Entry helper port /> }
            tools
            primary=move || {
                view! {
                    <Button
                        action="solve"
                        label=t(Msg::HelperSolve)
                        class="primary"
                        key='E'
                        disabled=move || playable().is_none()
                        on_press=solve
                    />
                }
            }
        />
    }
}

/// The two ways to enter cards: as text, and by tapping them.
#[component]
fn Entry(helper: Signal<View>, port: Port<Event>) -> impl IntoView {
    let text = Memo::new(move |_| helper.read().text.clone());
    let target = move |action, label, icon, is_hand: bool, event: Event| {
        let is_chosen = move || helper.read().aims_at_hand == is_hand;
        view! {
            <Button
                action
                label=t(label)
                icon
                class=move || if is_chosen() { "lit" } else { "" }
                pressed=is_chosen
                on_press=move || port.send(event.clone())
            />
        }
    };
    let key = move |card: Card| {
        view! {
            <button
                type="button"
                aria-label=phrase(move |words| words.card(card))
                on:click=move |_| port.send(Event::Pick(card))
            >
                <Picture card is_hooked=true node_ref=Spots::mark(Spot::PickerKey(card)) />
            </button>
        }
    };

    view! {
        <div class="bar">
            <BackButton />
            <div class="headline">
                <Title text=t(Msg::Helper) />
            </div>
            // Not an input, which would join pasted lines into one.
            <textarea
                rows=move || text.read().split('\n').count()
                prop:value=text
                aria-label=t(Msg::HelperNotation)
                placeholder=t(Msg::HelperPaste)
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                on:input:target=move |event| port.send(Event::Typed(event.target().value()))
            />
        </div>
        <div class="entry">
            <div class="targets">
                {target("to-set", Msg::NewSet, Icon::Plus, false, Event::AimAtNewSet)}
                {target("to-hand", Msg::Hand, Icon::Cards, true, Event::AimAtHand)}
            </div>
            <div class="picker" role="group" aria-label=t(Msg::HelperPicker)>
                {Card::all().map(key).collect_view()}
            </div>
        </div>
    }
}
