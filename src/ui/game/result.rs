use leptos::prelude::*;

use super::Dealer;
use crate::{
    route::Route,
    rules::Set,
    session::{Focus, game::View, lineup::Lineup},
    ui::{
        context::{Focuser, Landmark, Navigator, phrase, t},
        widgets::{Button, Icon, SeatBadge, Strip},
    },
    words::{Msg, say},
};

#[component]
pub fn GameResult(game: Signal<View>) -> impl IntoView {
    let (navigator, dealer, ended) = (Navigator::get(), Dealer::new(), game.get_untracked());
    Focuser::get().go_to(Focus::Heading);
    let standing = |seat| {
        let (player, qwirkles): (_, &Vec<Set>) = (&ended.players[seat], &ended.open.collected[seat]);
        let (score, is_winner) = (qwirkles.len(), ended.open.winners().contains(&seat));
        view! {
            <div class="standing" class:winner=is_winner>
                <div class="who">
                    <SeatBadge seat is_computer=player.computer.is_some() />
                    <span class="name">{player.name.clone()}</span>
                    <span class="total">{phrase(move |words| say!(words, QwirkleCount, score))}</span>
                </div>
                <div class="strips">{qwirkles.iter().map(|&qwirkle| view! { <Strip qwirkle /> }).collect_view()}</div>
            </div>
        }
    };
    let standings = ended.ranking().into_iter().map(standing).collect_view();
    let ending = ended.open.ending().map(|ending| phrase(move |words| words.ending(ending)));
    let rematch = move || dealer.deal(Lineup::rematch(&game.get_untracked().players), None);
    let review = move || navigator.go(Route::Review(game.get_untracked().id, 0));

    view! {
        <div class="result" data-result="">
            <div class="box">
                <h2 tabindex="-1" node_ref=Focuser::get().landmarks.mark(Landmark::ResultTitle)>
                    {phrase(move |words| words.winners(&ended))}
                </h2>
                <p class="muted">{ending}</p>
                <div class="actions">
                    <Button action="rematch" label=t(Msg::Rematch) class="primary" on_press=rematch />
                    <Button action="review" label=t(Msg::Review) icon=Icon::Chart on_press=review />
                    <Button action="home" label=t(Msg::Home) icon=Icon::Home on_press=move || navigator.go_home() />
                </div>
                <div class="standings">{standings}</div>
            </div>
        </div>
    }
}
