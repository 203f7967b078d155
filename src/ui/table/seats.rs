use std::sync::Arc;

use leptos::prelude::*;

use super::{Spot, Spots};
use crate::{
    game::OpenState,
    rules::{Seat, Set},
    store::Player,
    table::{strip_columns, strip_lines},
    ui::{
        context::phrase,
        widgets::{Glyph, Icon, Picture, SeatBadge},
    },
    words::say,
};

/// Everyone's name, cards and qwirkles.
#[component]
pub fn Seats(
    players: Memo<Vec<Player>>,
    open: Memo<Arc<OpenState>>,
    /// The seat that is lit.
    current: Memo<Option<Seat>>,
) -> impl IntoView {
    let strips = Memo::new(move |_| strip_columns(&open.read().scores()));
    let columns = move || strips.read().columns.iter().sum::<usize>();
    let lines = move |abreast| move || strip_lines(&open.read().scores(), abreast).to_string();
    let seat = move |seat: Seat| {
        let name = Memo::new(move |_| players.read()[seat].name.clone());
        let qwirkles = Memo::new(move |_| open.read().collected[seat].clone());
        let (score, held) = (move || qwirkles.read().len(), move || open.read().hand_sizes[seat]);
        let label = phrase(move |words| {
            format!("{}, {}, {}", name.get(), say!(words, QwirkleCount, score()), say!(words, CardCount, held()))
        });
        view! {
            <div
                node_ref=Spots::mark(Spot::Seat(seat))
                class="seat"
                data-seat=seat.index()
                role="group"
                aria-label=label
                aria-current=move || (current.get() == Some(seat)).then_some("true")
                style:--columns=move || strips.read().columns[seat].to_string()
            >
                <div class="who">
                    // The number is also on the cards that this seat has played.
                    <SeatBadge seat is_computer=false />
                    <Show when=move || players.read()[seat].computer.is_some()>
                        <Glyph icon=Icon::Robot />
                    </Show>
                    <span class="name">{name}</span>
                    <div class="counts">
                        <div class="score"><Glyph icon=Icon::Star /><span>{score}</span></div>
                        <div class="held"><Glyph icon=Icon::Cards /><span>{held}</span></div>
                    </div>
                </div>
                <Collected qwirkles />
            </div>
        }
    };

    view! {
        <div
            class="seats"
            style:--rows=move || strips.read().rows.to_string()
            style:--total=move || columns().to_string()
            style:--seats=open.read_untracked().players().to_string()
            style:--lines-of-one=lines(1)
            style:--lines-of-two=lines(2)
            style:--lines-of-three=lines(3)
        >
            {open.get_untracked().seats().map(seat).collect_view()}
        </div>
    }
}

/// Qwirkles that have left the table, and stay in view.
#[component]
pub fn Collected(qwirkles: Memo<Vec<Set>>) -> impl IntoView {
    let strip = |(_, qwirkle): (usize, Set)| {
        let card = |card| view! { <Picture card is_hooked=true node_ref=Spots::mark(Spot::Collected(card)) /> };
        view! {
            <div class="strip" role="img" aria-label=phrase(move |words| words.qwirkle(qwirkle))>
                {qwirkle.cards().map(card).collect_view()}
            </div>
        }
    };
    view! {
        <div class="collected" data-zone="collected">
            <For each=move || qwirkles.get().into_iter().enumerate() key=|&numbered| numbered children=strip />
        </div>
    }
}
