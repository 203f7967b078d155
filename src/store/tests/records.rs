use super::*;
use crate::{
    rules::Seat,
    store::records::{Tally, records},
};

const ANNA: Seat = Seat::new(0);
const BEN: Seat = Seat::new(1);

fn two_people(turns: usize) -> SavedGame {
    advanced(&dealt("A", vec![person("Anna"), person("Ben")]), turns, Level::Strong)
}

#[test]
fn records_add_up_finished_games() {
    let games = [game(1, 999), game(2, 999), game(3, 4)];
    let [record] = &records(&games)[..] else { panic!("one person played") };
    let tally =
        Tally { games: 2, wins: games.iter().filter(|game| game.record.open().winners().contains(&ANNA)).count() };
    assert_eq!((record.tally, &record.against[..]), (tally, &[(Level::Casual, tally)][..]));
    assert_eq!(record.qwirkles, games[..2].iter().map(|game| game.record.open().collected[ANNA].len()).sum::<usize>());
    assert_eq!(record.turns.taken, record.qwirkles);
}

#[test]
fn turns_of_a_stand_in_are_not_the_persons_even_after_they_take_the_seat_back() {
    let length = two_people(999).record.history().len();
    let mut saved = two_people(0);
    saved.set_computer(ANNA, Some(Level::Expert), 1);
    saved = advanced(&saved, length - 2, Level::Strong);
    saved.set_computer(ANNA, None, 1);
    saved = advanced(&saved, 2, Level::Strong);

    let device = FakeDevice::default();
    device.tab().add(&saved);
    let stored = Archive::read(device.tab().export().write().as_bytes()).unwrap().games;
    assert_eq!(stored[0].record.makers_at(ANNA).filter(|&maker| maker == Maker::Person).count(), 1);
    let [anna, ben] = &records(&stored)[..] else { panic!("two people played") };
    let last_turn = saved.record.history().iter().rfind(|played| played.seat == ANNA).unwrap();
    assert_eq!((anna.tally.games, anna.turns.taken), (0, last_turn.qwirkles()));
    assert!(anna.turns.taken < saved.record.open().collected[ANNA].len());
    assert_eq!((ben.tally.games, &ben.against[..]), (1, &[][..]));
}

#[test]
fn person_who_hands_over_their_last_turn_is_no_computer_opponent() {
    let mut saved = two_people(two_people(999).record.history().len() - 2);
    saved.set_computer(BEN, Some(Level::Expert), 1);
    let [anna, ben] = &records(&[advanced(&saved, 2, Level::Strong)])[..] else { panic!("two people played") };
    assert_eq!((anna.tally.games, &anna.against[..], ben.tally.games), (1, &[][..], 0));
}
