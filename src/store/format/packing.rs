//! The short form of a deck and its turns, so that a thousand games fit in localStorage. A turn is stored as the sets
//! that leave the table and the sets that arrive.

use crate::{
    game::Played,
    rules::{Card, Layout, Line, Set, Turn},
};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn digit(value: usize) -> char {
    DIGITS[value].into()
}

fn value(digit: u8) -> Option<usize> {
    DIGITS.iter().position(|&other| other == digit)
}

pub(super) fn pack(deck: &[Card], history: &[Played]) -> String {
    let mut text: String = deck.iter().map(|card| digit(card.index())).collect();
    let mut table = Layout::default();
    for played in history {
        text.push(' ');
        let Some(layout) = played.layout() else { continue };
        let mut arrived = layout.sets().to_vec();
        for (index, set) in table.sets().iter().enumerate() {
            match arrived.iter().position(|other| other == set) {
                Some(stayed) => drop(arrived.remove(stayed)),
                None => text.push(digit(index)),
            }
        }
        text.push('+');
        for set in arrived {
            let has = set.line().mask().cards().map(|card| usize::from(set.mask().has(card)));
            text.extend([digit(set.line().index()), digit(has.enumerate().map(|(place, bit)| bit << place).sum())]);
        }
        table = layout.without_qwirkles();
    }
    text
}

pub(super) fn unpack(text: &str) -> Option<(Vec<Card>, Vec<Turn>)> {
    let mut words = text.split(' ');
    let deck = words.next()?.bytes().map(|digit| Card::from_index(value(digit)?)).collect::<Option<_>>()?;
    let mut table = Layout::default();
    let turn = |word: &str| {
        if word.is_empty() {
            return Some(Turn::Skip);
        }
        let (left, arrived) = word.split_once('+')?;
        let stayed = table.sets().iter().enumerate().filter(|(index, _)| !left.contains(digit(*index)));
        let sets = stayed.map(|(_, &set)| Some(set)).chain(arrived.as_bytes().chunks(2).map(unpack_set));
        let layout = Layout::new(sets.collect::<Option<_>>()?).ok()?.sorted();
        table = layout.without_qwirkles();
        Some(Turn::Play(layout))
    };
    Some((deck, words.map(turn).collect::<Option<_>>()?))
}

fn unpack_set(digits: &[u8]) -> Option<Set> {
    let line = Line::all().nth(value(digits[0])?)?;
    let has = value(*digits.get(1)?)?;
    Set::new(line.mask().cards().enumerate().filter(|(place, _)| has >> place & 1 == 1).map(|(_, card)| card)).ok()
}
