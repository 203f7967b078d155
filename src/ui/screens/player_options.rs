//! The choices for one seat, before a game and during it.

use leptos::prelude::*;

use crate::{
    bot::Level,
    rules::Seat,
    session::lineup::PersonalOption,
    store::Player,
    table::Side,
    ui::{
        context::{Phrasebook, Store, t},
        widgets::{Choice, Switch, labelled},
    },
    words::Msg,
};

#[component]
pub fn PlayedBy(
    #[prop(into)] computer: Signal<Option<Level>>,
    #[prop(into)] on_change: Callback<Option<Level>>,
) -> impl IntoView {
    let phrasebook = Phrasebook::get();
    let options = Signal::derive(move || {
        let kinds = [None].into_iter().chain(Level::ALL.map(Some));
        phrasebook.with(|words| kinds.map(|kind| (kind, words.seat_kind(kind))).collect())
    });
    view! { <Choice name="kind" label=t(Msg::PlayedBy) options chosen=computer on_change /> }
}

#[component]
pub fn PersonalOptions(
    player: Memo<Player>,
    #[prop(into)] seat: Signal<Seat>,
    /// How many are playing.
    #[prop(into)]
    players: Signal<usize>,
    #[prop(into)] on_change: Callback<PersonalOption>,
) -> impl IntoView {
    let store = Store::get();
    let side = Signal::derive(move || player.read().side.unwrap_or(Side::usual(seat.get(), players.get())));

    view! {
        <Switch
            label=t(Msg::CuesForPlayer)
            is_on=move || player.read().colour_cues
            on_change=move |on| on_change.run(PersonalOption::ColourCues(on))
        />
        <Switch
            label=t(Msg::BasicHints)
            is_on=move || player.read().basic_hints
            on_change=move |on| on_change.run(PersonalOption::BasicHints(on))
        />
        <Show when=move || store.settings.read().face_players>
            <Choice
                name="side"
                label=t(Msg::SitsAt)
                options=labelled(&Side::ALL)
                chosen=side
                on_change=Callback::new(move |side| on_change.run(PersonalOption::Side(side)))
            />
        </Show>
    }
}
