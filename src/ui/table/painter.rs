//! Brings the cards and groups in the page into line with the scene. It touches only those that have changed.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    Spot, Spots,
    card::{CardSignals, PlayingCard},
    group::{Group, GroupSignals},
    motion::Motion,
    pool::Pool,
    tabletop::Tabletop,
};
use crate::{
    session::{
        board::Origin,
        surface::{Changes, Home, Scene, Token},
    },
    table::Moment,
};

pub(super) struct Painter {
    spots: Spots,
    motion: Motion,
    groups: Pool<usize, GroupSignals>,
    cards: Pool<Token, CardSignals>,
    drawn: Arc<Scene>,
}

impl Painter {
    /// Paints every scene of the table until its screen closes.
    pub fn start(tabletop: Tabletop, moment: Signal<Option<Moment>>) {
        let (groups, cards) = (Pool::new(), Pool::new());
        let mut painter =
            Painter { spots: expect_context(), motion: Motion::get(), groups, cards, drawn: Arc::default() };
        Effect::new(move || {
            let scene = tabletop.scene.get();
            untrack(|| painter.paint(scene, tabletop.board.with(|board| board.origin), moment.get()));
        });
    }

    fn paint(&mut self, scene: Arc<Scene>, origin: Origin, moment: Option<Moment>) {
        let before = std::mem::replace(&mut self.drawn, Arc::clone(&scene));
        let changes = Changes::between(&before, &scene);
        let flights = self.motion.flights(&before, &scene, &changes, origin, moment);
        let reordered = self.paint_groups(&before, &scene, &changes.arrivals());
        let inserted = self.paint_cards(&before, &scene, &changes);
        for group in &scene.groups {
            if let Some(member) = self.groups.get(group.slot) {
                flights.fly_group(group, &member.element, reordered.contains(&group.slot));
            }
        }
        flights.fly_cards(|token| Some(&self.cards.get(token)?.element), &inserted);
    }

    /// Returns the slots whose groups had to be put in.
    fn paint_groups(&mut self, before: &Scene, scene: &Scene, arrivals: &[usize]) -> Vec<usize> {
        self.groups.retain(|slot| scene.group(slot).is_some());
        for group in &scene.groups {
            let has_arrivals = (!arrivals.is_empty()).then(|| arrivals.contains(&group.slot));
            match self.groups.get(group.slot) {
                Some(member) => member.props.set(group, has_arrivals),
                None => self.groups.add(group.slot, || {
                    let signals = GroupSignals::new(group);
                    (signals, view! { <Group slot_index=group.slot signals /> }.into_any())
                }),
            }
        }
        let slots = |scene: &Scene| scene.groups.iter().map(|group| group.slot).collect::<Vec<_>>();
        let parent = (slots(before) != slots(scene)).then(|| self.spots.find(Spot::Groups)).flatten();
        parent.map_or_else(Vec::new, |parent| self.groups.line_up(&parent, &slots(scene)))
    }

    /// Returns the cards that had to be put in.
    fn paint_cards(&mut self, before: &Scene, scene: &Scene, changes: &Changes) -> Vec<Token> {
        self.cards.retain(|token| changes.gone.iter().all(|card| card.token != token));
        for &(card, old) in &changes.cards {
            match self.cards.get(card.token) {
                Some(member) => {
                    member.props.set(card);
                    if old.is_some_and(|old| old.home != card.home) {
                        member.element.remove();
                    }
                }
                None => self.cards.add(card.token, || {
                    let signals = CardSignals::new(card);
                    (signals, view! { <PlayingCard token=card.token signals /> }.into_any())
                }),
            }
        }
        let homes = scene.groups.iter().map(|group| Home::Slot(group.slot)).chain([Home::Hand]);
        let line_up = |home: Home| {
            let tokens = scene.tokens_in(home);
            let fan = (tokens != before.tokens_in(home)).then(|| self.spots.find(Spot::Fan(home)))??;
            Some(self.cards.line_up(&fan, &tokens))
        };
        homes.filter(|&home| changes.touch(home)).filter_map(line_up).flatten().collect()
    }
}
