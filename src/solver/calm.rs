//! Makes any layout gentler without a search, by handing cards back to the sets that they came from.

use super::align;
use crate::rules::{Card, Mask, Set};

/// Matching the sets to their origins afresh seldom gains anything after this many rounds.
const ROUNDS: usize = 3;

/// `layout` with more cards where they were in `groups`. Its qwirkles stay as they are.
pub(super) fn calm(groups: &[Mask], mut layout: Vec<Mask>) -> Vec<Mask> {
    for _ in 0..ROUNDS {
        let origins = align(groups, &layout).into_iter();
        let origins: Vec<Mask> = origins.map(|origin| origin.map_or(Mask::EMPTY, |index| groups[index])).collect();
        // Each pass leaves at least one more card in place, so this ends.
        while hand_back(&origins, &mut layout) {}
    }
    layout
}

/// One pass over the cards that have left each set's origin. Returns whether any came back.
fn hand_back(origins: &[Mask], layout: &mut [Mask]) -> bool {
    let mut changed = false;
    for home in 0..layout.len() {
        for card in (origins[home] - layout[home]).cards() {
            for away in 0..layout.len() {
                let is_stray = layout[away].has(card) && !origins[away].has(card);
                let strangers = layout[home] - origins[home];
                if is_stray && let Some(sets) = passing(card, layout[away], layout[home], strangers) {
                    [layout[away], layout[home]] = sets;
                    changed = true;
                    break;
                }
            }
        }
    }
    changed
}

/// The sets `from` and `to` once `card` has passed between them, if need be in exchange for one of `strangers`.
fn passing(card: Card, from: Mask, to: Mask, strangers: Mask) -> Option<[Mask; 2]> {
    let stays_a_set = |before: Mask, after: Mask| {
        Set::from_mask(before).is_ok_and(|set| !set.is_qwirkle())
            && Set::from_mask(after).is_ok_and(|set| !set.is_qwirkle())
    };
    let in_exchange = std::iter::once(Mask::EMPTY).chain((strangers - from).cards().map(Mask::from));
    in_exchange
        .map(|given| given | card.into())
        .map(|passed| [from ^ passed, to ^ passed])
        .find(|&[new_from, new_to]| stays_a_set(from, new_from) && stays_a_set(to, new_to))
}
