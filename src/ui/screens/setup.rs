//! Who is playing.

use leptos::prelude::*;

use super::{PersonalOptions, PlayedBy, settings::TableOptions};
use crate::{
    rules::{DealCode, Seat},
    session::lineup::{Lineup, PersonalOption, RowId},
    store::MAX_NAME_LENGTH,
    ui::{
        context::{Phrasebook, Store, phrase, t},
        game::Dealer,
        widgets::{Button, Choice, Icon, Page, SeatBadge},
    },
    words::{Msg, say},
};

#[component]
pub fn SetupScreen(code: Option<DealCode>, is_solo: bool) -> impl IntoView {
    let (store, phrasebook, dealer) = (Store::get(), Phrasebook::get(), Dealer::new());
    let last = store.settings.read_untracked().players.clone();
    let lineup = RwSignal::new(if is_solo { Lineup::against_computer(&last, None) } else { Lineup::new(&last) });
    let shuffle =
        code.clone().map(|code| view! { <p class="muted">{phrase(move |words| say!(words, DealNamed, code))}</p> });
    let deal = move || {
        let lineup = lineup.get_untracked();
        store.change_settings(|settings| (settings.players, settings.tutorial_offered) = (lineup.as_typed(), true));
        dealer.deal(phrasebook.with(|words| lineup.named(|name| words.default_name(name))), code.clone());
    };

    view! {
        <Page title=t(Msg::NewGame)>
            <div class="scroller">
                {shuffle} <For each=move || lineup.read().ids() key=|&id| id let:id>
                    <PlayerRow lineup id />
                </For> <Show when=move || lineup.read().can_add()>
                    <Button
                        action="add-player"
                        label=t(Msg::AddPlayer)
                        icon=Icon::Plus
                        on_press=move || lineup.write().add()
                    />
                </Show> <div class="box">
                    <TableOptions />
                </div>
            </div>
            <Button action="start" label=t(Msg::Deal) class="primary large" on_press=deal />
        </Page>
    }
}

#[component]
fn PlayerRow(lineup: RwSignal<Lineup>, id: RowId) -> impl IntoView {
    let phrasebook = Phrasebook::get();
    let seat = Memo::new(move |_| lineup.read().get(id).map_or(Seat::new(0), |(seat, _)| seat));
    let player = Memo::new(move |_| lineup.read().get(id).map(|(_, player)| player.clone()).unwrap_or_default());
    let (players, computer) = (move || lineup.read().len(), Memo::new(move |_| player.read().computer));
    let label = phrase(move |words| say!(words, PlayerNumber, seat.get().index() + 1));
    let ages = Signal::derive(move || {
        let ranks = [None].into_iter().chain((1..=players()).map(Some));
        phrasebook.with(|words| ranks.map(|rank| (rank, words.age_rank(rank))).collect())
    });
    let personal_options = move || {
        view! {
            <details>
                <summary>{t(Msg::MoreOptions)}</summary>
                <Choice
                    name="age"
                    label=t(Msg::AgeOrder)
                    options=ages
                    chosen=Signal::derive(move || player.read().age_rank)
                    on_change=Callback::new(move |rank| lineup.write().edit(id, |player| player.age_rank = rank))
                />
                <PersonalOptions
                    player
                    seat
                    players
                    on_change=move |option: PersonalOption| lineup.write().edit(id, |player| option.apply(player))
                />
            </details>
        }
    };

    view! {
        <div class="box" role="group" aria-label=label>
            <div class="player">
                <SeatBadge seat is_computer=move || computer.get().is_some() />
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    maxlength=MAX_NAME_LENGTH
                    aria-label=phrase(move |words| say!(words, NameOf, label.get()))
                    placeholder=phrase(move |words| words.default_name(lineup.read().default_name(seat.get())))
                    prop:value=move || player.read().name.clone()
                    on:input:target=move |event| lineup.write().edit(id, |player| player.name = event.target().value())
                />
                <PlayedBy computer on_change=move |level| lineup.write().edit(id, |player| player.computer = level) />
                <Button
                    action="remove-player"
                    label=phrase(move |words| say!(words, RemovePlayer, label.get()))
                    class="bare"
                    icon=Icon::Close
                    disabled=move || !lineup.read().can_remove()
                    on_press=move || lineup.write().remove(id)
                />
            </div>
            <ShowLet some=computer fallback=personal_options let:level>
                <p class="muted">{phrase(move |words| words.level_note(level))}</p>
            </ShowLet>
        </div>
    }
}
