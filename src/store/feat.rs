//! Achievements. Each is something worth learning to do, and none can be had with help.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    bot::Level,
    game::OpenState,
    rules::{HAND_SIZE, Seat},
};

const BIG_SWITCH: usize = 5;
const COMEBACK: usize = 3;

/// A new one goes at the end: its number is its bit in stored digests, and its place in the message `FeatList`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    Qwirkle,
    Switch,
    SwitchToQwirkle,
    Double,
    Triple,
    BigSwitch,
    WholeHand,
    Win,
    NoMiss,
    Comeback,
    AboveStrong,
    MatchWin,
}

impl Feat {
    pub const ALL: [Feat; 12] = [
        Feat::Qwirkle,
        Feat::Switch,
        Feat::SwitchToQwirkle,
        Feat::Double,
        Feat::Triple,
        Feat::BigSwitch,
        Feat::WholeHand,
        Feat::Win,
        Feat::NoMiss,
        Feat::Comeback,
        Feat::AboveStrong,
        Feat::MatchWin,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Feats(u16);

impl Feats {
    pub fn has(self, feat: Feat) -> bool {
        self.0 & 1 << feat as u16 != 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn and(self, other: Feats) -> Feats {
        Feats(self.0 | other.0)
    }

    pub(super) fn of(conditions: &[(Feat, bool)]) -> Feats {
        Feats(conditions.iter().map(|&(feat, is_met)| u16::from(is_met) << feat as u16).sum())
    }

    pub(super) fn of_turn(open: &OpenState, turn: usize) -> Feats {
        let (played, switched) = (&open.history[turn], open.switched(turn));
        let qwirkles = played.qwirkles();
        Feats::of(&[
            (Feat::Qwirkle, qwirkles >= 1),
            (Feat::Switch, switched > 0),
            (Feat::SwitchToQwirkle, switched > 0 && qwirkles >= 1),
            (Feat::Double, qwirkles >= 2),
            (Feat::Triple, qwirkles >= 3),
            (Feat::BigSwitch, switched >= BIG_SWITCH),
            (Feat::WholeHand, played.cards.len() == HAND_SIZE),
        ])
    }

    /// For a game that `seat` has played to its end.
    pub(super) fn of_game(record: &Record, seat: Seat, has_missed: bool) -> Feats {
        let open = record.open();
        let (has_won, own) = (open.rank(seat) == 1, open.running_score(seat));
        let was_far_ahead =
            |other| open.running_score(other).iter().zip(&own).any(|(&theirs, &ours)| theirs >= ours + COMEBACK);
        let is_beaten_and_strong = |other| {
            open.score(other) < open.score(seat)
                && record.makers_at(other).all(|maker| maker.level() >= Some(Level::Strong))
        };
        Feats::of(&[
            (Feat::Win, has_won),
            (Feat::NoMiss, has_won && !has_missed),
            (Feat::Comeback, has_won && open.seats().any(was_far_ahead)),
            (Feat::AboveStrong, open.seats().any(is_beaten_and_strong)),
        ])
    }
}
