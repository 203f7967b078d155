use super::{
    calendar::{Day, streak},
    hint::advise,
    puzzle::{GRADES, PuzzleId},
    review::{Summary, running_score},
    tutorial::{LESSON_COUNT, lesson},
};
use crate::{
    bot::Level,
    game::tests::played_out,
    random::Random,
    rules::{Card, Layout, Position, notation},
    solver::{self, best_play, moved_cards, tests::score},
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
    let advice = advise(&position, &untouched(&position)).unwrap();
    assert_eq!((score(&position, &advice.simplest), score(&position, &advice.best)), ((0, 1), (1, 2)));
    assert_eq!(advise(&"Ro Rq Rd | Bx".parse().unwrap(), &groups("Ro Rq Rd")), None);
}

#[test]
fn hint_carries_on_from_a_half_built_turn() {
    let position = "Ro Rq Rd Rc | Rs Oo Yo".parse().unwrap();
    let advice = advise(&position, &groups("Ro Rq Rd Rc / Oo Yo")).unwrap();
    assert_eq!(advice.simplest.sorted(), sorted("Rq Rd Rc / Ro Oo Yo"));
}

#[test]
fn hint_takes_back_a_card_that_cannot_stay() {
    let position = "Ro Rq Rd | Rs Bx".parse().unwrap();
    assert_eq!(advise(&position, &groups("Ro Rq Rd Bx")).unwrap().simplest, sorted("Ro Rq Rd Rs"));
}

#[test]
fn hints_from_any_mess_are_legal_and_the_best_is_the_best() {
    let mut random = Random::new(3);
    for position in (0..4).flat_map(|seed| played_out(2, seed, Level::Casual).positions()) {
        let mut mess = untouched(&position);
        mess.push(Vec::new());
        for &card in position.hand().iter().take(random.below(4)) {
            let group = random.below(mess.len());
            mess[group].push(card);
        }
        let made = advise(&position, &mess).map(|advice| {
            assert!(score(&position, &advice.simplest) <= score(&position, &advice.best));
            assert_eq!(score(&position, &advice.scoring).0, score(&position, &advice.best).0);
            score(&position, &advice.best)
        });
        assert_eq!(made, best_play(&position).map(|play| (play.qwirkles, play.cards)), "{position}");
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
        assert_eq!(score(&puzzle.position, &solution).0, puzzle.goal);
        let moved = moved_cards(&table.masks(), &solution.masks());
        assert!(moved >= *GRADES[id.grade() - 1].moves.start(), "{id} moves {moved}");
        let plain = solver::tests::best_without_switch(&mut table.masks(), hand, 0).0;
        assert_eq!(plain == puzzle.goal, id.grade() == 1, "{id}");
        all += &puzzle.position.to_string();
    }
    assert_eq!(Random::from_text(&all).next(), 17_359_788_670_680_869_801);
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
    for index in 0..LESSON_COUNT {
        let lesson = lesson(index).unwrap();
        let solution = advise(&lesson.position, &untouched(&lesson.position)).unwrap().scoring;
        assert_eq!(score(&lesson.position, &solution).0, lesson.goal);
        assert_eq!(moved_cards(&lesson.position.table().masks(), &solution.masks()) > 0, index >= 4);
    }
}

#[test]
fn review_finds_no_miss_by_strong_and_some_by_beginner() {
    let found = |level| {
        let game = played_out(2, 1, level);
        let most = |position: &Position| best_play(position).map_or(0, |play| play.qwirkles);
        let summary = Summary::new(game.open(), &game.positions().iter().map(most).collect::<Vec<_>>(), 0);
        assert_eq!(running_score(game.open(), 0).pop(), Some(summary.taken));
        summary.percent_found().unwrap()
    };
    assert_eq!(found(Level::Strong), 100);
    assert!(found(Level::Beginner) < 50);
}
