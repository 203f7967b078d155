//! One screen with no page scroll: a panel, the felt, and the dock with the hand.

use leptos::prelude::*;

use super::{Table, felt::felt, hand::hand, keyboard, pointer};
use crate::{
    browser::{dom, thinker},
    ui::{
        app::app,
        widgets::{div, group, live, nothing, span, when},
    },
};

/// What a screen puts round the table.
pub(in crate::ui) struct Stage {
    /// `layout` and the screen's own class.
    pub class: &'static str,
    pub panel: AnyView,
    pub tools: AnyView,
    pub primary: AnyView,
    /// Lies over the hand.
    pub cover: AnyView,
    /// Lies over the felt.
    pub overlay: AnyView,
    /// What to say while the table has nothing to say.
    pub idle_message: Box<dyn Fn() -> String + Send>,
    /// Whether the player at the table wants colour cues, whatever the setting.
    pub wants_cues: Box<dyn Fn() -> bool + Send>,
}

impl Stage {
    pub fn new(class: &'static str, panel: AnyView) -> Stage {
        let (idle_message, wants_cues) = (Box::new(String::new), Box::new(|| false));
        Stage {
            class,
            panel,
            tools: nothing(),
            primary: nothing(),
            cover: nothing(),
            overlay: nothing(),
            idle_message,
            wants_cues,
        }
    }

    pub fn view(self, table: Table) -> AnyView {
        let Stage { class, panel, tools, primary, cover, overlay, idle_message, wants_cues } = self;
        pointer::listen(table);
        dom::after(300, thinker::warm_up);
        let side = move || ["bottom", "left", "top", "right"][table.side.get() as usize];
        Effect::new(move || dom::set_on_root("data-facing", side()));
        on_cleanup(|| dom::set_on_root("data-facing", "bottom"));
        let message = live(move || {
            let message = table.message.get();
            if message.is_empty() { span("", idle_message()) } else { span("pointed", message) }
        });
        let dock = vec![
            view! { <div class="message" role="status">{message}</div> }.into_any(),
            div("tray", vec![hand(table), cover]),
            div("tools", vec![tools]),
            div("finish", vec![primary]),
        ];
        let layout = div(class, vec![div("panel", vec![panel]), felt(table), overlay, div("dock", dock)]);
        view! {
            <main class=move || if wants_cues() || app().settings.read().colour_cues { "viewport cues" } else { "viewport" }>
                <div
                    class="stage"
                    data-side=side
                    on:keydown=move |event| keyboard::on_key(table, &event)
                    on:contextmenu=|event| {
                        if dom::target(&event).and_then(|target| dom::closest(&target, "input")).is_none() {
                            event.prevent_default();
                        }
                    }
                >
                    {layout}
                </div>
                {pointer::ghost(table)}
            </main>
        }
        .into_any()
    }
}

/// Shapes that fly apart, with a word. It takes no taps and is gone in a moment.
pub(in crate::ui) fn burst(word: String) -> AnyView {
    let sparks = crate::rules::Card::all().step_by(7).cycle().take(18).map(crate::ui::cards::picture).collect();
    let parts = vec![group(sparks), when(!word.is_empty(), || span("word", word))];
    crate::ui::widgets::afresh(view! { <div class="burst" aria-hidden="true">{parts}</div> }.into_any())
}
