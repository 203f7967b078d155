//! The buttons for building a turn.

use leptos::prelude::*;

use crate::{
    session::board::{BoardEvent, BoardView},
    table::{Action, Key, SortBy},
    ui::{
        context::{phrase, t},
        widgets::{Button, Icon},
    },
    words::Msg,
};

#[component]
pub fn UndoAndRedo(board: Signal<BoardView>, on_event: Callback<BoardEvent>) -> impl IntoView {
    let act = move |action: Action| move || on_event.run(BoardEvent::Act(action.clone()));
    view! {
        <Button
            action="undo"
            label=t(Msg::Undo)
            class="tool"
            icon=Icon::Undo
            key=Key::UNDO
            disabled=move || !board.read().can_undo
            on_press=act(Action::Undo)
        />
        <Button
            action="redo"
            label=t(Msg::Redo)
            class="tool"
            icon=Icon::Redo
            key=Key::REDO
            disabled=move || !board.read().can_redo
            on_press=act(Action::Redo)
        />
    }
}

#[component]
pub fn Tools(board: Signal<BoardView>, on_event: Callback<BoardEvent>) -> impl IntoView {
    let act = move |action: Action| move || on_event.run(BoardEvent::Act(action.clone()));
    let hint = Memo::new(move |_| board.read().hint);
    let tidy = move || view! { <Button action="tidy" label=t(Msg::Tidy) class="tool" icon=Icon::Tidy key='T' on_press=act(Action::Tidy) /> };

    view! {
        <UndoAndRedo board on_event />
        <Button
            action="reset"
            label=t(Msg::Reset)
            class="tool"
            icon=Icon::Reset
            key='R'
            disabled=move || !board.read().can_reset
            on_press=act(Action::Reset)
        />
        <Button
            action="sort-colour"
            label=t(Msg::SortColour)
            class="tool"
            icon=Icon::Drop
            key='C'
            on_press=act(Action::Sort(SortBy::Colour))
        />
        <Button
            action="sort-shape"
            label=t(Msg::SortShape)
            class="tool"
            icon=Icon::Shapes
            key='S'
            on_press=act(Action::Sort(SortBy::Shape))
        />
        <Show when=move || hint.get().offers_best fallback=tidy>
            <Button
                action="hint-best"
                label=t(Msg::HintBest)
                class="tool lit"
                icon=Icon::Star
                key='B'
                on_press=move || on_event.run(BoardEvent::HintBest)
            />
        </Show>
        <Button
            action="hint"
            label=phrase(move |words| words.label(hint.get().next))
            class="tool"
            icon=Icon::Hint
            key='H'
            busy=move || hint.get().is_busy
            on_press=move || on_event.run(BoardEvent::Hint)
        />
    }
}

/// The primary button. It says what is missing, and still takes a tap so that it can point at the fault.
#[component]
pub fn EndTurnButton(board: Signal<BoardView>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let finished = Memo::new(move |_| board.read().now.finished());
    view! {
        <Button
            action="end-turn"
            label=phrase(move |words| words.end_turn(&finished.read()))
            class=move || if finished.read().is_ok() { "primary" } else { "waiting" }
            key='E'
            on_press
        />
    }
}
