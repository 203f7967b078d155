//! The engine's typed errors, in the player's language.

use super::names;
use crate::{
    rules::{HAND_SIZE, IllegalTurn, NotASet, NotationError, notation},
    store::{Damage, ImportError, MAX_FILE_SIZE, MAX_NAME_LENGTH},
    table::Fault,
    words::say,
};

/// Why the turn cannot end, and what would help.
pub(super) fn turn(fault: Fault) -> String {
    match fault {
        Fault::NoCardPlayed => say!(ExplainNoCard),
        Fault::NotASet { why: NotASet::Mixed, .. } => say!(ExplainMixed),
        Fault::NotASet { why: NotASet::Duplicate(card), .. } => say!(ExplainDuplicate, names::card(card)),
        Fault::NotASet { why: NotASet::TooFew { missing }, .. } => say!(ExplainTooFew, missing),
    }
}

pub(super) fn notation(error: &NotationError) -> String {
    match error {
        NotationError::UnknownCard(word) => say!(BadCard, word),
        NotationError::NotASet { group, why } => say!(BadSet, group, names::flaw(*why)),
        NotationError::FourthCopy(card) => say!(BadFourthCopy, names::card(*card)),
        NotationError::NoHand => say!(BadNoHand),
        NotationError::HandSize(size) => say!(BadHandSize, HAND_SIZE, size),
        NotationError::QwirkleOnTable(_) => say!(BadQwirkle),
        NotationError::TooLong => say!(BadLength, notation::MAX_LENGTH),
    }
}

fn illegal(cause: IllegalTurn) -> String {
    match cause {
        IllegalTurn::TableCardMissing(card) => say!(IllegalTaken, names::card(card)),
        IllegalTurn::NotInHand(card) => say!(IllegalNotInHand, names::card(card)),
        IllegalTurn::NoCardPlayed => say!(IllegalNoCard),
        IllegalTurn::MustPlay => say!(IllegalSkip),
        IllegalTurn::GameOver => say!(IllegalOver),
    }
}

pub(super) fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Unreadable(detail) => say!(DamageUnreadable, detail),
        Damage::Newer(_) => say!(DamageNewer),
        Damage::Players => say!(DamagePlayers),
        Damage::Name => say!(DamageName, MAX_NAME_LENGTH),
        Damage::Deck => say!(DamageDeck),
        Damage::Starter => say!(DamageStarter),
        Damage::Notation(turn, cause) => say!(DamageInTurn, turn, notation(cause)),
        Damage::Turn(turn, cause) => say!(DamageInTurn, turn, illegal(*cause)),
        Damage::Draft => say!(DamageDraft),
    }
}

pub(super) fn import(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => say!(ImportTooLarge, MAX_FILE_SIZE >> 20),
        ImportError::TooDeep => say!(ImportTooDeep),
        ImportError::File(cause) => damage(cause),
        ImportError::Game(number, cause) => say!(DamageInGame, number, damage(cause)),
        ImportError::NoRoom => say!(ImportNoRoom),
    }
}
