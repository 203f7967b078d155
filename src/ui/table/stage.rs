use leptos::prelude::*;

use super::{
    drag::{Drag, Ghost},
    felt::Felt,
    hand::Hand,
    keyboard::Keyboard,
    motion::Motion,
};
use crate::{
    browser::{
        elements::{is_in_field, set_on_root, target_of},
        timer,
    },
    rules::Card,
    session::board::BoardView,
    table::{Action, Side},
    ui::{
        context::{Device, phrase, t},
        widgets::Picture,
    },
    words::Msg,
};

/// The worker starts once the table has been drawn.
const WARM_UP_MS: u32 = 300;
const SPARKS: usize = 18;

/// One screen with no page scroll: a panel, the felt, and the dock with the hand.
#[component]
pub fn Stage(
    /// The screen's own layout, from the style sheets.
    class: &'static str,
    board: Signal<BoardView>,
    #[prop(into, default = Callback::new(drop))] on_action: Callback<Action>,
    /// What to say while the table has nothing to say.
    status: Signal<String>,
    /// Whether that is to stand out.
    #[prop(optional, into)]
    is_status_news: Signal<bool>,
    #[prop(optional, into)] side: Signal<Side>,
    /// Whether someone at the table wants colour cues, whatever the setting.
    #[prop(optional, into)]
    wants_cues: Signal<bool>,
    /// A tap anywhere but on a button.
    #[prop(optional, into)]
    on_tap: Option<Callback<()>>,
    #[prop(into)] panel: ViewFnOnce,
    #[prop(into)] tools: ViewFnOnce,
    #[prop(into)] primary: ViewFnOnce,
    /// Lies over the hand.
    #[prop(optional, into)]
    cover: ViewFnOnce,
    /// Lies over the felt.
    #[prop(optional, into)]
    overlay: ViewFnOnce,
) -> impl IntoView {
    Drag::provide(board, on_action);
    let (keyboard, motion, device) = (Keyboard::new(board, on_action), Motion::get(), Device::get());
    timer::after(WARM_UP_MS, move || device.warm_up_worker());
    request_animation_frame(move || motion.deal());
    let side = Memo::new(move |_| side.get());
    Effect::new(move || {
        motion.side.set_value(side.get());
        set_on_root("data-facing", side_name(side.get()));
    });
    on_cleanup(|| set_on_root("data-facing", side_name(Side::Bottom)));

    let remark = Memo::new(move |_| board.read().remark.clone());
    let message =
        phrase(move |words| remark.read().as_ref().map_or_else(|| status.get(), |remark| words.remark(remark)));
    let message = Memo::new(move |_| message.get());
    let tap = move |event: web_sys::MouseEvent| {
        let mut ancestors = std::iter::successors(target_of(&event), |element| element.parent_element());
        if let Some(on_tap) = on_tap.filter(|_| ancestors.all(|element| element.tag_name() != "BUTTON")) {
            on_tap.run(());
        }
    };
    let refuse_menu = |event: web_sys::MouseEvent| {
        if !is_in_field(&event) {
            event.prevent_default();
        }
    };

    view! {
        <main class="viewport" class:cues=move || wants_cues.get()>
            <div
                class="stage"
                data-side=move || side_name(side.get())
                data-control=move || if board.read().is_unlocked { "cards" } else { "table" }
                on:keydown=move |event| keyboard.on_key(&event)
                on:click=tap
                on:contextmenu=refuse_menu
            >
                <div class=format!("layout {class}")>
                    <div class="panel">{panel.run()}</div>
                    <Felt board />
                    {overlay.run()}
                    <div class="dock">
                        <div class="message" role="status">
                            <span class:pointed=move || remark.read().is_some() || is_status_news.get()>{message}</span>
                        </div>
                        <div class="tray">
                            <Hand board />
                            {cover.run()}
                        </div>
                        <div class="tools">{tools.run()}</div>
                        <div class="finish">{primary.run()}</div>
                    </div>
                </div>
            </div>
            <Ghost />
        </main>
    }
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Bottom => "bottom",
        Side::Left => "left",
        Side::Top => "top",
        Side::Right => "right",
    }
}

/// Shapes that fly apart. It takes no taps and is gone in a moment.
#[component]
pub fn Burst(is_qwirkle: bool) -> impl IntoView {
    view! {
        <div class="burst" aria-hidden="true">
            {Card::sampler().cycle().take(SPARKS).map(|card| view! { <Picture card /> }).collect_view()}
            {is_qwirkle.then(|| view! { <span class="word">{t(Msg::Qwirkle)}</span> })}
        </div>
    }
}
