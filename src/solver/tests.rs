use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::{
    bot::Level,
    game::tests::{played_out, seeded},
    random::Random,
    rules::{Card, Line, Mask, Pile, cards_added},
};

/// Tries every set for the first card, and so on: the most qwirkles among all ways to split `cards` into sets.
fn brute_force_split(cards: Pile, known: &mut HashMap<Pile, Option<usize>>) -> Option<usize> {
    let Some(first) = cards.cards().next() else { return Some(0) };
    if let Some(&answer) = known.get(&cards) {
        return answer;
    }
    let mut best = None;
    for line in Line::through(first) {
        for others in Pile::of((cards.distinct() & line.mask()) - first.into()).selections() {
            if others.len() >= 2 {
                let rest = brute_force_split(cards - others - first.into(), known);
                best = best.max(rest.map(|qwirkles| qwirkles + usize::from(others.len() == 5)));
            }
        }
    }
    known.insert(cards, best);
    best
}

/// Each playable choice of hand cards, with its most qwirkles.
fn brute_force(position: &Position) -> Vec<(usize, Pile)> {
    let mut known = HashMap::new();
    let with_qwirkles =
        |&played: &Pile| Some((brute_force_split(position.table().pile() + played, &mut known)?, played));
    position.hand_pile().selections()[1..].iter().filter_map(with_qwirkles).collect()
}

/// Drawn from few lines when `narrow`, where cards compete the most.
fn random_position(seed: u64, sets: usize, hand_size: usize, narrow: bool) -> Position {
    let mut random = Random::new(seed);
    let mut left = Pile::WHOLE_DECK.within(if narrow { Mask::from_bits(0b1111_001111_111111) } else { Mask::ALL });
    let mut masks = Vec::new();
    for _ in 0..sets {
        let mut cards: Vec<Card> = (left.distinct() & Line::new(random.below(12)).mask()).cards().collect();
        random.shuffle(&mut cards);
        cards.truncate(3 + random.below(3));
        if cards.len() >= 3 && left.len() >= cards.len() + hand_size {
            masks.push(cards.iter().copied().collect());
            left -= cards.into_iter().collect();
        }
    }
    let mut hand: Vec<Card> = left.cards().collect();
    random.shuffle(&mut hand);
    hand.truncate(hand_size);
    Position::new(Layout::from_masks(masks), hand).unwrap()
}

/// The qwirkles and hand cards of a layout, which must be legal.
pub(crate) fn score(position: &Position, layout: &Layout) -> (usize, usize) {
    let added = cards_added(position.table().pile(), layout.pile(), position.hand_pile()).unwrap();
    assert_eq!(layout.sets().iter().flat_map(|set| set.cards()).count(), layout.pile().len());
    (layout.qwirkles().count(), added.len())
}

fn gentle_best(table: &Layout, hand: Pile) -> Option<Layout> {
    gentlest(&table.masks(), &Goal::best(table.pile(), hand))
}

fn best_score(position: &Position) -> Option<(usize, usize)> {
    let play = best_play(position)?;
    assert_eq!(score(position, &play.layout), (play.qwirkles, play.cards));
    Some((play.qwirkles, play.cards))
}

/// The best score that leaves every table card in its set.
pub(crate) fn best_without_switch(sets: &mut [Mask], hand: Pile, played: usize) -> (usize, usize) {
    let Some((set, others)) = sets.split_first_mut() else {
        let lays = hand.selections().into_iter();
        let scored =
            lays.filter_map(|cards| Some((brute_force_split(cards, &mut HashMap::new())?, played + cards.len())));
        return scored.max().unwrap();
    };
    let fitting = Pile::of(Line::holding(*set).unwrap().mask() & !*set & hand.distinct());
    let scored = fitting.selections().into_iter().map(|added| {
        let (qwirkles, cards) = best_without_switch(others, hand - added, played + added.len());
        (qwirkles + usize::from(set.len() + added.len() == 6), cards)
    });
    scored.max().unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn solver_agrees_with_brute_force(seed: u64, sets in 0..7usize, hand_size in 1..7usize, narrow: bool) {
        let position = random_position(seed, sets, hand_size, narrow);
        let (table, hand) = (position.table().pile(), position.hand_pile());
        let plays = brute_force(&position);
        let best = plays.iter().map(|(qwirkles, played)| (*qwirkles, played.len())).max();
        prop_assert_eq!(best_score(&position), best);
        prop_assert_eq!(can_play(table, hand), best.is_some());
        prop_assert_eq!(most_qwirkles(table, hand), best.map_or(0, |best| best.0));
        let thrifty = thrifty_outcome(table, hand);
        prop_assert_eq!(thrifty.map(|play| play.qwirkles.len()), best.map(|best| best.0));
        prop_assert!(thrifty.is_none_or(|play| outcomes(table, hand, 0).contains(&play)));
        let mut all = HashMap::new();
        for outcome in outcomes(table, hand, 0) {
            let most = all.entry(outcome.played).or_default();
            *most = outcome.qwirkles.len().max(*most);
        }
        prop_assert_eq!(all, plays.into_iter().map(|(qwirkles, played)| (played, qwirkles)).collect());
    }

    #[test]
    fn no_table_card_moves_when_lays_and_adds_do_as_well(seed: u64, sets in 0..6usize, hand_size in 1..7usize) {
        let position = random_position(seed, sets, hand_size, false);
        let Some(layout) = gentle_best(position.table(), position.hand_pile()) else { return Ok(()) };
        let plain = best_without_switch(&mut position.table().masks(), position.hand_pile(), 0);
        prop_assert_eq!(Some(score(&position, &layout)), best_score(&position));
        prop_assert_eq!(moved_cards(&position.table().masks(), &layout.masks()) == 0, Some(plain) == best_score(&position));
    }
}

#[test]
fn gentle_layouts_are_legal_and_as_good_in_games_and_on_crowded_tables() {
    let games = (0..6).flat_map(|seed| played_out(2, seed, Level::Beginner).positions());
    for position in games.chain((0..10).map(|seed| random_position(seed, 40, 9, false))) {
        let (table, hand, best) = (position.table(), position.hand_pile(), best_score(&position));
        let scored = |layout: Option<Layout>| layout.map(|layout| score(&position, &layout));
        assert_eq!(scored(gentle_best(table, hand)), best, "{position}");
        assert_eq!(scored(gentle_most_qwirkles(table, hand)).map(|made| made.0), best.map(|best| best.0), "{position}");
        assert_eq!(scored(simplest(table, hand)).is_some(), best.is_some(), "{position}");
    }
}

#[test]
fn gentlest_switch_leaves_other_sets_whole() {
    let position: Position = "Bo Bq Bd / Ro Rq Rd Rc Rs / Bc Bs Bx / Rx Gx Yx | Px".parse().unwrap();
    let goal = Goal { qwirkles: Qwirkles::default().with(Line::new(0)), ..Goal::any_play(position.hand_pile()) };
    let layout = gentlest(&position.table().masks(), &[goal]).unwrap();
    assert_eq!(layout.to_string(), "Bo Bq Bd / Ro Rq Rd Rc Rs Rx / Bc Bs Bx / Yx Gx Px");
}

#[test]
fn alignment_keeps_the_most_cards_in_place() {
    let masks = |text: &str| text.parse::<Layout>().unwrap().masks();
    let (before, after) = (masks("Ro Rq Rd / Gx Bx Px"), masks("Yo Yq Yd / Gx Bx Px Rx / Ro Rq Rd"));
    assert_eq!(align(&before, &after), [None, Some(1), Some(0)]);
}

/// The folder of solved positions is optional; the brute-force tests stand without it.
#[test]
fn solver_matches_the_solved_positions_when_present() {
    for name in ["games", "tight", "crowded"] {
        let path = format!("{}/../shared/positions/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        for line in std::fs::read_to_string(path).unwrap_or_default().lines() {
            let expected: Vec<usize> = line.split('\t').skip(1).map(|field| field.parse().unwrap()).collect();
            assert_eq!(best_score(&line.parse().unwrap()).unwrap_or_default(), (expected[0], expected[1]), "{line}");
        }
    }
}
