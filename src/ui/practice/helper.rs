//! For the printed game: enter the table and a hand, and learn the best play.

use leptos::prelude::*;

use super::position::verdict;
use crate::{
    browser::dom,
    coach::question::best_score,
    route::Route,
    rules::{Card, HAND_SIZE, NotationError},
    table::{Arrangement, Draft, EntryFault, Fault, Place},
    ui::{
        app::app,
        cards, faults, icons, names,
        table::{Spotlight, Table, stage::Stage, tools},
        transfer,
        widgets::{back_button, button, div, group, live, title},
    },
    words::say,
};

#[derive(Clone, Copy)]
struct Helper {
    table: Table,
    /// Where the picker puts cards.
    target: RwSignal<Place>,
}

pub(in crate::ui) fn screen(entered: &str) -> AnyView {
    let table = Table::new(Arrangement::default());
    let helper = Helper { table, target: RwSignal::new(Place::Slot(0)) };
    table.on_change(|draft| app().set_address(Route::Helper(draft.now().notation())));
    helper.read(entered, false);
    let idle_message = Box::new(move || match table.draft.read().now().position() {
        Ok(position) => verdict(best_score(&position)),
        Err(EntryFault::Group(fault)) => faults::turn(fault),
        Err(EntryFault::Position(NotationError::HandSize(0))) => say!(HelperTip),
        Err(EntryFault::Position(error)) => faults::notation(&error),
    });
    let primary = live(move || {
        let position = table.draft.read().now().position().ok().filter(|position| best_score(position).1 > 0);
        let solve = button("solve", say!(HelperSolve)).primary().key("E").enabled(position.is_some());
        solve.on(move || position.iter().for_each(|position| app().go(&Route::Solution(position.clone()))))
    });
    Stage { tools: live(move || helper.tools()), primary, idle_message, ..Stage::new("layout helper", helper.panel()) }
        .view(table)
}

impl Helper {
    fn replace(self, next: Arrangement, source: &str) {
        self.table.change(&|draft| draft.replace(next.clone()), source);
    }

    fn read(self, text: &str, is_typed: bool) {
        match Arrangement::entered(text) {
            Ok(entered) => {
                self.target.set(Place::Slot(entered.free_slot()));
                if is_typed {
                    self.replace(entered, "");
                } else {
                    let mut draft = Draft::default();
                    draft.replace(entered);
                    self.table.draft.set(draft);
                }
                self.table.message.set(String::new());
            }
            Err(error) => self.table.message.set(faults::notation(&error)),
        }
    }

    fn aim_at(self, target: Place) {
        let slots = if let Place::Slot(slot) = target { vec![slot] } else { Vec::new() };
        self.target.set(target);
        self.table.point_at(Spotlight { slots, ..Spotlight::default() }, String::new());
    }

    /// Adds a card to the target, or to the group whose cards are selected.
    fn pick(self, card: Card) {
        let mut next = self.table.now();
        let selected = self.table.draft.read_untracked().selected().first().copied();
        let target =
            selected.map_or(self.target.get_untracked(), |id| next.slot_of(id).map_or(Place::END_OF_HAND, Place::Slot));
        if next.copies(card) >= 3 {
            return self.table.message.set(faults::notation(&NotationError::FourthCopy(card)));
        }
        if target == Place::END_OF_HAND && next.hand.len() >= HAND_SIZE {
            return self.table.message.set(faults::notation(&NotationError::HandSize(next.hand.len() + 1)));
        }
        next.add(card, target);
        self.replace(next, &format!(".picker [data-face={card}]"));
        self.aim_at(target);
    }

    fn panel(self) -> AnyView {
        let field = view! {
            <input
                type="text"
                aria-label=say!(HelperNotation)
                placeholder=say!(HelperNotation)
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                on:input=move |event| self.read(&dom::value(&event), true)
            />
        };
        let targets = live(move || {
            let in_hand = self.target.get() == Place::END_OF_HAND;
            let style = |is_on| if is_on { "button lit" } else { "button" };
            let new_set = move || self.aim_at(Place::Slot(self.table.now().free_slot()));
            div(
                "targets",
                vec![
                    button("to-set", say!(NewSet))
                        .class(style(!in_hand))
                        .icon(icons::PLUS)
                        .pressed(!in_hand)
                        .on(new_set),
                    button("to-hand", say!(Hand))
                        .class(style(in_hand))
                        .icon(icons::CARDS)
                        .pressed(in_hand)
                        .on(move || self.aim_at(Place::END_OF_HAND)),
                ],
            )
        });
        let key = |card: Card| {
            view! { <button type="button" aria-label=names::card(card) on:click=move |_| self.pick(card)>{cards::face(card, true)}</button> }
                .into_any()
        };
        let keys: Vec<AnyView> = Card::all().map(key).collect();
        let picker = view! { <div class="picker" role="group" aria-label=say!(HelperPicker)>{keys}</div> }.into_any();
        group(vec![
            div("bar", vec![back_button(), div("headline", vec![title(say!(Helper))]), field.into_any()]),
            div("entry", vec![targets, picker]),
        ])
    }

    fn tools(self) -> AnyView {
        let draft = self.table.draft.read();
        let remove = move || {
            let mut next = self.table.now();
            next.take(self.table.draft.read_untracked().selected());
            self.replace(next, "");
        };
        let position = draft.now().position();
        let share = move || match &position {
            Ok(position) => transfer::share(&Route::Position(position.clone())),
            Err(EntryFault::Group(fault @ Fault::NotASet { .. })) => self.table.explain(*fault),
            Err(_) => self.table.message.set(say!(HelperTip)),
        };
        group(vec![
            tools::undo_and_redo(self.table),
            button("remove", say!(RemoveSelected))
                .tool(icons::BIN)
                .key("X")
                .enabled(!draft.selected().is_empty())
                .on(remove),
            button("reset", say!(Clear)).tool(icons::RESET).key("R").on(move || self.read("", true)),
            button("share", say!(Share)).tool(icons::SHARE).on(share),
        ])
    }
}
