//! What a qwirkle or a victory is greeted with. It takes no taps, and is gone in a moment.

use leptos::prelude::*;

use super::{Spot, Spots};
use crate::{
    rules::Card,
    table::Moment,
    ui::{context::phrase, widgets::Picture},
};

const SPARKS_A_WAVE: usize = 6;

/// The word stands by the hand, where it covers no card. Only a person's qwirkle has sparks.
#[component]
pub fn Cheer(moment: Moment) -> impl IntoView {
    let class = format!("cheer size-{} {}", moment.size(), if moment.is_own { "own" } else { "theirs" });
    view! {
        {moment.is_own.then(|| view! { <Burst waves=2 * moment.size() as usize /> })}
        <div class=class node_ref=Spots::mark(Spot::Cheer) style:--lasts=format!("{}ms", moment.draws()) aria-hidden="true">
            <span>{phrase(move |words| words.cheer(moment))}</span>
        </div>
    }
}

/// Shapes that fly apart, from the qwirkle if there is one.
#[component]
pub fn Burst(waves: usize) -> impl IntoView {
    let spark = |(index, card): (usize, Card)| {
        view! {
            <div style:--spark=index.to_string() style:--wave=(index / SPARKS_A_WAVE).to_string()>
                <Picture card />
            </div>
        }
    };
    view! {
        <div class="burst" node_ref=Spots::mark(Spot::Burst) aria-hidden="true">
            {Card::sampler().cycle().take(waves * SPARKS_A_WAVE).enumerate().map(spark).collect_view()}
        </div>
    }
}
