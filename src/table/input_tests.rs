//! Repeats, drop targets, keys and flights.

use super::{
    flight::{Arrival, Sighting, arrivals, common_shift},
    repeat::{Means, Press, RepeatGuard},
    *,
};

fn at(x: f32) -> Point {
    Point { x, y: 0.0 }
}

fn area(x: f32, width: f32) -> Rect {
    Rect { centre: at(x), size: Point { x: width, y: 200.0 } }
}

fn tap(control: &'static str, x: f32, time: f64) -> Press<&'static str> {
    Press { control, means: Means::Pointer { kind: "touch".into(), at: at(x) }, began: time, ended: time + 60.0 }
}

fn key(control: &'static str, key: &str, is_held: bool, time: f64) -> Press<&'static str> {
    Press { control, means: Means::Key { key: key.into(), is_held }, began: time, ended: time }
}

/// Whether `second` counts after `first`, when `there` lies where the first one was.
fn counts(first: Press<&'static str>, second: Press<&'static str>, there: Option<&'static str>) -> bool {
    let mut guard = RepeatGuard::new();
    assert!(guard.admit(first, |_| None));
    guard.admit(second, |_| there)
}

#[test]
fn second_tap_never_presses_what_took_the_first_ones_place() {
    assert!(!counts(tap("finish", 0.0, 0.0), tap("end", 25.0, 500.0), Some("end")));
    assert!(!counts(tap("delete", 0.0, 0.0), tap("export", 15.0, 200.0), None));
}

#[test]
fn deliberate_quick_tap_counts() {
    assert!(counts(tap("undo", 0.0, 0.0), tap("undo", 0.0, 90.0), Some("undo")));
    assert!(counts(tap("undo", 0.0, 0.0), tap("redo", 8.0, 90.0), Some("undo")));
    assert!(counts(tap("finish", 0.0, 0.0), tap("end", 50.0, 90.0), Some("end")));
    assert!(counts(tap("finish", 0.0, 0.0), tap("end", 0.0, 570.0), Some("end")));
    assert!(counts(tap("finish", 0.0, 0.0), key("end", "e", false, 90.0), Some("end")));
}

#[test]
fn tapping_on_is_not_locked_out() {
    let mut guard = RepeatGuard::new();
    guard.admit(tap("finish", 0.0, 0.0), |_| None);
    assert_eq!(
        [200.0, 400.0, 600.0].map(|time| guard.admit(tap("end", 0.0, time), |_| Some("end"))),
        [false, false, true]
    );
}

#[test]
fn repeated_or_held_key_never_presses_the_next_control() {
    let end = || key("end", "e", false, 0.0);
    assert!(!counts(end(), key("pass", "e", false, 200.0), None));
    assert!(!counts(end(), key("pass", "e", true, 5000.0), None));
    assert!(counts(end(), key("pass", "e", false, 600.0), None));
    assert!(counts(key("undo", "u", false, 0.0), key("undo", "u", true, 30.0), None));
    let mut guard = RepeatGuard::new();
    guard.admit(key("start", "Enter", false, 0.0), |_| None);
    guard.note_key("Tab");
    assert!(guard.admit(key("reveal", "Enter", false, 50.0), |_| None));
}

#[test]
fn card_dropped_just_beside_a_set_joins_it_only_if_it_fits() {
    let now = Arrangement::entered("Gx Bx Px | Rx Bd").unwrap();
    let slots = vec![
        SlotArea { slot: 0, cell: area(100.0, 200.0), group: Some(area(100.0, 100.0)) },
        SlotArea { slot: 1, cell: area(300.0, 200.0), group: None },
    ];
    let hand_cards = vec![area(530.0, 40.0), area(570.0, 40.0)];
    let targets = Targets { side: Side::Bottom, felt: area(200.0, 400.0), slots, hand: area(550.0, 100.0), hand_cards };
    let drops = |x| [0, 1].map(|card| targets.drop_at(at(x), &now, &[now.hand[card].id]));
    assert_eq!(drops(140.0), [Some(Place::Slot(0)); 2]);
    assert_eq!(drops(160.0), [Some(Place::Slot(0)), Some(Place::Slot(1))]);
    assert_eq!(
        [drops(180.0), drops(450.0), drops(550.0)],
        [[Some(Place::Slot(1)); 2], [None; 2], [Some(Place::Hand(1)); 2]]
    );
    assert_eq!(card_at(&[(1, area(0.0, 40.0)), (2, area(30.0, 40.0))], at(15.0)), Some(2));
}

#[test]
fn felt_scrolls_only_under_a_card_that_lingers_at_its_edge() {
    let mut scroll = EdgeScroll::new(area(0.0, 400.0), Side::Bottom);
    let steps: Vec<_> = (0..14).map(|_| scroll.step(Point { x: 0.0, y: 90.0 })).collect();
    assert_eq!((steps[0], steps[13], scroll.step(at(0.0))), (None, Some(7), None));
}

#[test]
fn keys_carry_the_selection_or_else_the_focused_card() {
    let now = Arrangement::entered("Gx Bx Px | Rx Bd").unwrap();
    let (on_table, in_hand) = (now.group(0)[0].id, now.hand[0].id);
    let action = |name, selected: &[PieceId], focused| {
        Key::read(name, Modifiers::default())?.action(&now, selected, Some(Grab::Card(focused)))
    };
    assert_eq!(action("n", &[], in_hand), Some(Action::Move(vec![in_hand], Place::Slot(1))));
    assert_eq!(action("P", &[in_hand], on_table), Some(Action::Move(vec![in_hand], Place::Slot(0))));
    assert_eq!([action("p", &[], in_hand), action("F5", &[], in_hand)], [None, None]);
    let with_control = |name, shift| Key::read(name, Modifiers { shift, control: true, alt: false });
    assert_eq!(
        [with_control("z", false), with_control("Z", true), with_control("r", false)],
        [Some(Key::Letter(Key::UNDO)), Some(Key::Letter(Key::REDO)), None]
    );
}

#[test]
fn copy_that_stayed_is_not_taken_for_the_one_that_moved() {
    let seen = |cards: &[(&str, f32)]| -> Vec<Sighting> {
        cards.iter().map(|&(card, x)| Sighting { card: card.parse().unwrap(), rect: area(x, 40.0) }).collect()
    };
    let (before, after) = (seen(&[("Ro", 0.0), ("Ro", 500.0)]), seen(&[("Ro", 40.0), ("Ro", 0.0), ("Bx", 80.0)]));
    assert_eq!(arrivals(before, &after), [Arrival::From(area(500.0, 40.0)), Arrival::Stayed, Arrival::New]);
    let before = seen(&[("Ro", 0.0), ("Rq", 40.0)]);
    assert_eq!(common_shift(&before, &seen(&[("Ro", -20.0), ("Rq", 20.0), ("Rd", 60.0)])), Some(at(-20.0)));
    assert_eq!(common_shift(&before, &before), None);
}
