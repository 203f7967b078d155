//! The three levels that look only at the table and their own hand.

use rand::RngExt;

use crate::{
    random::Dice,
    rules::{Layout, Line, Mask, Pile},
    solver,
};

/// How often the beginner notices that a card fits.
const BEGINNER_NOTICES: f64 = 0.6;
/// On its best turns, the casual player moves this many table cards for a qwirkle.
const CASUAL_MOVES: usize = 3;

/// Lays and adds what it notices, and switches only when the rules force it.
pub(super) fn beginner(table: &Layout, hand: Pile, dice: &mut Dice) -> Option<Layout> {
    let mut sets = table.masks();
    let rest = lay_and_add(&mut sets, hand, 6, || dice.random_bool(BEGINNER_NOTICES));
    if rest == hand { solver::simplest(table, hand) } else { Some(Layout::from_masks(sets)) }
}

/// Finds the qwirkles that take a few moves, and then gets rid of cards without leaving a five on the table.
pub(super) fn casual(table: &Layout, hand: Pile, dice: &mut Dice) -> Option<Layout> {
    let start = solver::most_qwirkles_within(table, hand, dice.random_range(1..=CASUAL_MOVES));
    let mut sets = start.as_ref().unwrap_or(table).masks();
    let unplayed = start.map_or(hand, |layout| hand - (layout.pile() - table.pile()));
    let rest = lay_and_add(&mut sets, unplayed, 4, || true);
    if rest == hand { solver::simplest(table, hand) } else { Some(Layout::from_masks(sets)) }
}

pub(super) fn strong(table: &Layout, hand: Pile) -> Option<Layout> {
    solver::gentle_most_qwirkles(table, hand)
}

/// Lays sets and adds cards, up to `largest` cards a set. Returns the cards that stay in the hand.
fn lay_and_add(sets: &mut Vec<Mask>, mut hand: Pile, largest: usize, mut notices: impl FnMut() -> bool) -> Pile {
    for set in sets.iter_mut() {
        let missing = Line::holding(*set).map_or(Mask::EMPTY, Line::mask) - *set;
        for card in (missing & hand.distinct()).cards() {
            if set.len() < largest && notices() {
                *set |= card.into();
                hand -= card.into();
            }
        }
    }
    for line in Line::all() {
        let cards = hand.distinct() & line.mask();
        if (3..=largest).contains(&cards.len()) && notices() {
            sets.push(cards);
            hand -= Pile::of(cards);
        }
    }
    hand
}
