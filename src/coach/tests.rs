use rand::RngExt;

use super::{
    calendar::{Day, streak},
    hint::{Advice, Aim, advise, advise_quickly},
    puzzle::{Grade, PuzzleId},
    review::{Summary, running_score},
    tutorial::Lesson,
};
use crate::{
    bot::Level,
    game::tests::played_out,
    random::{Dice, Random, dice},
    rules::{Card, Layout, Position, Seat, notation},
    solver::{
        self, best_play, moved_cards,
        tests::{Score, Solved, best_score, score, solved_positions},
    },
};

fn groups(text: &str) -> Vec<Vec<Card>> {
    notation::groups(text).map(|group| group.split_whitespace().map(|card| card.parse().unwrap()).collect()).collect()
}

fn untouched(position: &Position) -> Vec<Vec<Card>> {
    groups(&position.table().to_string())
}

fn sorted(text: &str) -> Layout {
    text.parse::<Layout>().unwrap().sorted()
}

#[test]
fn hints_start_from_the_simplest_play_and_offer_the_best() {
    let position = "Ro Rq Rd / Gx Bx Px Rx | Rc Rs Yo".parse().unwrap();
    let advice = |aim| advise(&position, &untouched(&position), aim).unwrap();
    let (simplest, best) = (advice(Aim::Simplest), advice(Aim::Best));
    assert_eq!(score(&position, &simplest.layout), Score { qwirkles: 0, cards: 1 });
    assert_eq!(score(&position, &best.layout), Score { qwirkles: 1, cards: 2 });
    assert_eq!((simplest.most_qwirkles, simplest.can_do_better, best.can_do_better), (1, true, false));
    assert_eq!(advice(Aim::OnlyAPlay), simplest);
    assert_eq!(advise(&"Ro Rq Rd | Bx".parse().unwrap(), &groups("Ro Rq Rd"), Aim::Simplest), None);
}

#[test]
fn hint_carries_on_from_a_half_built_turn() {
    let position = "Ro Rq Rd Rc | Rs Oo Yo".parse().unwrap();
    let advice = advise(&position, &groups("Ro Rq Rd Rc / Oo Yo"), Aim::Simplest).unwrap();
    assert_eq!(advice.layout.sorted(), sorted("Rq Rd Rc / Ro Oo Yo"));
}

#[test]
fn hint_takes_back_a_card_that_cannot_stay() {
    let position = "Ro Rq Rd | Rs Bx".parse().unwrap();
    assert_eq!(advise(&position, &groups("Ro Rq Rd Bx"), Aim::Simplest).unwrap().layout, sorted("Ro Rq Rd Rs"));
}

/// The table with a few cards, its own and the hand's, put anywhere.
fn mess(position: &Position, dice: &mut Dice) -> Vec<Vec<Card>> {
    let mut groups = untouched(position);
    groups.push(Vec::new());
    let mut loose: Vec<Card> = position.hand().iter().copied().take(dice.random_range(0..4)).collect();
    loose.extend(groups.iter_mut().take(dice.random_range(0..3)).filter_map(Vec::pop));
    for card in loose {
        let group = dice.random_range(0..groups.len());
        groups[group].push(card);
    }
    groups
}

fn assert_meets(aim: Aim, advice: Option<Advice>, position: &Position, best: Option<Score>) {
    assert_eq!(advice.is_some(), best.is_some(), "{position}");
    let Some((advice, best)) = advice.zip(best) else { return };
    let made = score(position, &advice.layout);
    assert_eq!((advice.most_qwirkles, advice.can_do_better), (best.qwirkles, made < best), "{position}");
    match aim {
        Aim::OnlyAPlay | Aim::Simplest => {}
        Aim::MostQwirkles => assert_eq!(made.qwirkles, best.qwirkles, "{position}"),
        Aim::Best => assert_eq!(made, best, "{position}"),
    }
}

#[test]
fn hints_from_any_mess_are_legal_and_meet_their_aim() {
    let mut dice = dice(3, 0);
    for position in (0..4).flat_map(|seed| played_out(2, seed, Level::Casual).positions()) {
        let mess = mess(&position, &mut dice);
        for aim in [Aim::Simplest, Aim::MostQwirkles, Aim::Best] {
            assert_meets(aim, advise(&position, &mess, aim), &position, best_score(&position));
        }
    }
}

#[test]
fn quick_hints_meet_their_aim_however_crowded_the_table() {
    let mut dice = dice(4, 0);
    for Solved { position, best } in solved_positions() {
        let mess = mess(&position, &mut dice);
        for aim in [Aim::Simplest, Aim::MostQwirkles, Aim::Best] {
            assert_meets(aim, advise_quickly(&position, &mess, aim), &position, best);
        }
    }
}

#[test]
fn thousand_puzzles_are_solvable_graded_and_the_same_in_every_release() {
    let mut all = String::new();
    for number in 0..1000 {
        let id: PuzzleId = format!("{}/T{number}", number % 4 + 1).parse().unwrap();
        let puzzle = id.generate();
        let (table, hand) = (puzzle.position.table(), puzzle.position.hand_pile());
        assert_eq!(best_play(&puzzle.position).unwrap().qwirkles, puzzle.goal);
        let solution = solver::gentle_most_qwirkles(table, hand).unwrap();
        assert_eq!(score(&puzzle.position, &solution).qwirkles, puzzle.goal);
        let moved = moved_cards(&table.masks(), &solution.masks());
        assert!(moved >= *id.grade().recipe().moves.start(), "{id} moves {moved}");
        let plain = solver::tests::best_without_switch(&mut table.masks(), hand, 0).qwirkles;
        assert_eq!(plain == puzzle.goal, id.grade() == Grade::Easy, "{id}");
        all += &puzzle.position.to_string();
    }
    assert_eq!(Random::from_text(&all).next(), 17_359_788_670_680_869_801);
}

#[test]
fn daily_puzzles_get_harder_from_monday_to_sunday() {
    let week = (4..11).map(|day| Day(day).puzzle().to_string());
    assert!(week.eq(["1/DAY4", "2/DAY5", "2/DAY6", "2/DAY7", "3/DAY8", "3/DAY9", "4/DAY10"]));
}

#[test]
fn streak_survives_time_zones_and_clock_changes() {
    let solved = [100, 101, 102, 98].map(|day| Day(day).puzzle());
    let on = |today| streak(&solved, Day(today));
    assert_eq!([on(102), on(103), on(101), on(104), on(9000), on(102)], [3, 3, 3, 0, 0, 3]);
    assert_eq!(Day::of(&"4/DAY100".parse().unwrap()), None);
}

#[test]
fn every_lesson_can_be_solved_and_the_last_two_need_a_switch() {
    for step in Lesson::ALL {
        let lesson = step.puzzle();
        let solution = advise(&lesson.position, &untouched(&lesson.position), Aim::MostQwirkles).unwrap().layout;
        assert_eq!(score(&lesson.position, &solution).qwirkles, lesson.goal);
        assert_eq!(
            moved_cards(&lesson.position.table().masks(), &solution.masks()) > 0,
            matches!(step, Lesson::Switch | Lesson::SwitchToQwirkle)
        );
    }
}

#[test]
fn review_finds_no_miss_by_strong_and_some_by_beginner() {
    let found = |level| {
        let game = played_out(2, 1, level);
        let most = |position: &Position| best_play(position).map_or(0, |play| play.qwirkles);
        let (possible, seat) = (game.positions().iter().map(most).collect::<Vec<_>>(), Seat::new(0));
        let summary = Summary::of_turns(game.open(), &possible, |turn| game.open().seat_at(turn) == seat);
        assert_eq!(running_score(game.open(), seat).pop(), Some(summary.taken));
        summary.percent_found().unwrap()
    };
    assert_eq!(found(Level::Strong), 100);
    assert!(found(Level::Beginner) < 50);
}
