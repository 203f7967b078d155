//! The spoken names of cards, groups and players.

use crate::{
    bot::Level,
    rules::{Card, Line, NotASet, Set, cards_of},
    store::Player,
    table::{Piece, mask_of},
    words::{Msg, isolated, list, say},
};

pub(super) fn card(card: Card) -> String {
    Msg::Cards.entry(card.index()).to_owned()
}

pub(super) fn cards(cards: impl Iterator<Item = Card>) -> String {
    list(cards.map(card).collect())
}

pub(super) fn player(player: &Player) -> String {
    isolated(&player.name)
}

pub(super) fn level(level: Level) -> String {
    Msg::Levels.entry(level as usize).to_owned()
}

/// "Person", and then each level.
pub(super) fn seat_kinds() -> Vec<String> {
    [say!(Person)].into_iter().chain(Level::ALL.map(|each| say!(ComputerAt, level(each)))).collect()
}

/// "red set"; for cards that are not on one line, the cards themselves.
pub(super) fn group(pieces: &[Piece]) -> String {
    match Line::holding(mask_of(pieces)).filter(|_| mask_of(pieces).count_ones() > 1) {
        Some(line) => Msg::Sets.entry(line.index()).to_owned(),
        None => cards(pieces.iter().map(|piece| piece.card)),
    }
}

pub(super) fn qwirkle(set: Set) -> String {
    say!(QwirkleOf, Msg::Sets.entry(set.line().index()))
}

/// "red set, 4 cards, missing star and cross".
pub(super) fn group_in_full(pieces: &[Piece]) -> String {
    let state = match Set::new(pieces.iter().map(|piece| piece.card)) {
        Ok(set) if set.is_qwirkle() => return qwirkle(set),
        Ok(set) => {
            let name = |card: Card| {
                if set.line().is_colour() { Msg::Shapes.entry(card.shape()) } else { Msg::Colours.entry(card.colour()) }
            };
            let missing: Vec<String> = cards_of(set.missing()).map(|card| name(card).to_owned()).collect();
            say!(Missing, missing.len(), list(missing.clone()))
        }
        Err(why) => flaw(why),
    };
    format!("{}, {}, {state}", group(pieces), say!(CardCount, pieces.len()))
}

/// The few words under a group that is not a set.
pub(super) fn flaw(why: NotASet) -> String {
    match why {
        NotASet::Mixed => say!(FlawMixed),
        NotASet::Duplicate(twice) => say!(FlawDuplicate, card(twice)),
        NotASet::TooFew { missing } => say!(FlawTooFew, missing),
    }
}

pub(super) fn percent(share: Option<usize>) -> String {
    share.map_or("–".to_owned(), |share| say!(Percent, share))
}
