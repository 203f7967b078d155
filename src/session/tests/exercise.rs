//! The board and its hints, by way of an exercise.

use crate::{
    coach::{
        hint::Aim,
        jobs::{Job, NoWorker},
    },
    session::{
        Machine,
        board::{BoardEffect, BoardEvent, BoardView, Remark},
        exercise::{Effect, Event, Exercise, Task},
    },
    table::{Action, Place},
    words::tests::english,
};

const START: &str = "Ro Rq Rd / Rx Gx Bx Px | Rc Rs Yo";

fn practice(position: &str) -> Exercise {
    Exercise::new(Task { position: position.parse().unwrap(), goal: None, aim: Aim::Simplest, coaches: true })
}

/// What comes back for an event: the worker's answer, and then the timer.
fn replies(exercise: &mut Exercise, event: BoardEvent) -> Vec<BoardEvent> {
    let reply = |effect| match effect {
        Effect::Board(BoardEffect::FindHint(ticket, job)) => Some(BoardEvent::Advised(ticket, Ok(job.run()))),
        Effect::Board(BoardEffect::FindHintQuickly(ticket, job)) => {
            Some(BoardEvent::Advised(ticket, Ok(job.run_quickly())))
        }
        Effect::Board(BoardEffect::TimeHint(ticket, _)) => Some(BoardEvent::HintIsSlow(ticket)),
        _ => None,
    };
    exercise.handle(Event::Board(event), 0).into_iter().filter_map(reply).collect()
}

/// Returns what the table then says.
fn press(exercise: &mut Exercise, event: BoardEvent) -> String {
    for reply in replies(exercise, event) {
        replies(exercise, reply);
    }
    board(exercise).remark.map(|remark| english().remark(&remark)).unwrap_or_default()
}

fn board(exercise: &Exercise) -> BoardView {
    exercise.board()
}

fn put(exercise: &Exercise, card: &str, slot: usize) -> BoardEvent {
    let piece = board(exercise).now.hand.into_iter().find(|piece| piece.card.to_string() == card).unwrap();
    BoardEvent::Act(Action::Move(vec![piece.id], Place::Slot(slot)))
}

#[test]
fn hints_come_in_steps_offer_the_best_play_and_can_be_undone() {
    let mut exercise = practice(START);
    let told = [(); 4].map(|()| press(&mut exercise, BoardEvent::Hint));
    let moved = "Moved: red clover → red set. Keep it and end your turn, or undo.";
    assert_eq!(
        told,
        ["You have a play. 1 qwirkle is possible.", "From your hand: red clover.", "Look at: red set.", moved]
    );
    assert_eq!(press(&mut exercise, BoardEvent::HintBest), "From your hand: red star.");
    while board(&exercise).hint.has_moves_left {
        press(&mut exercise, BoardEvent::Hint);
    }
    assert_eq!(board(&exercise).now.notation(), "Ro Rq Rd Rc Rs Rx / Gx Bx Px | Yo");
    for _ in 0..3 {
        press(&mut exercise, BoardEvent::Act(Action::Undo));
    }
    assert_eq!(board(&exercise).now.notation(), START);
}

#[test]
fn slow_hint_shows_that_it_is_working_and_is_asked_for_once() {
    let mut exercise = practice(START);
    let [answer, timer] = replies(&mut exercise, BoardEvent::Hint).try_into().unwrap();
    assert!(board(&exercise).hint.is_busy);
    assert_eq!(replies(&mut exercise, BoardEvent::Hint), []);
    assert_eq!(press(&mut exercise, timer), "Looking for a play…");
    assert!(press(&mut exercise, answer).starts_with("You have a play.") && !board(&exercise).hint.is_busy);
}

#[test]
fn hint_for_a_table_that_has_changed_is_dropped() {
    let mut exercise = practice(START);
    let late = replies(&mut exercise, BoardEvent::Hint);
    let play = put(&exercise, "Rs", 0);
    press(&mut exercise, play);
    assert!(late.into_iter().all(|reply| press(&mut exercise, reply).is_empty()));
    assert!(press(&mut exercise, BoardEvent::Hint).starts_with("You could end your turn now."));
}

#[test]
fn hint_comes_without_a_worker_too() {
    let mut exercise = practice(START);
    let Some(BoardEvent::HintIsSlow(ticket)) = replies(&mut exercise, BoardEvent::Hint).pop() else {
        panic!("a timer")
    };
    assert_eq!(
        press(&mut exercise, BoardEvent::Advised(ticket, Err(NoWorker))),
        "You have a play. 1 qwirkle is possible."
    );
    assert_eq!(press(&mut practice("Ro Rq Rd | Bx"), BoardEvent::Hint), "There is no legal play.");
}

#[test]
fn tap_that_moves_nothing_says_why_until_the_next() {
    let mut exercise = practice("Ro Rq Rd / Gx Bx Px | Rq Yo");
    let [twin, loner] = [0, 1].map(|index| board(&exercise).now.hand[index].id);
    let actions = [Action::QuickPlay(loner), Action::Deselect, Action::TapCard(twin), Action::TapCard(1)];
    let remarks = actions.map(|action| press(&mut exercise, BoardEvent::Act(action)));
    let twice = "A set cannot have the same card twice: red square.";
    assert_eq!(remarks, ["Two taps play a card if exactly one set takes it.", "", "", twice]);
}

#[test]
fn learner_hears_of_a_wrong_card_but_not_of_a_short_group() {
    let mut exercise = practice(START);
    let [short, wrong] = [put(&exercise, "Rs", 2), put(&exercise, "Yo", 0)].map(|event| press(&mut exercise, event));
    assert_eq!([short, wrong], ["", "A set is all one colour or all one shape. No harm done: tap Undo."]);
}

#[test]
fn goal_must_be_met_and_is_met_once() {
    let mut exercise = Exercise::new(Task::with_goal(START.parse().unwrap(), 1));
    let play = put(&exercise, "Rs", 0);
    press(&mut exercise, play);
    assert!(!exercise.handle(Event::EndTurn, 0).contains(&Effect::Solved { qwirkles: 0 }));
    assert_eq!(board(&exercise).remark, Some(Remark::GoalMissed { made: 0, goal: 1 }));
    while board(&exercise).hint.has_moves_left {
        press(&mut exercise, BoardEvent::NextMove);
    }
    let solved = [(); 2].map(|()| exercise.handle(Event::EndTurn, 0).contains(&Effect::Solved { qwirkles: 1 }));
    assert_eq!((solved, board(&exercise).now.notation().as_str()), ([true, false], "Gx Bx Px | Yo"));
    exercise.handle(Event::StartAgain, 0);
    assert_eq!((board(&exercise).now.notation().as_str(), exercise.view().ended), (START, None));
}
