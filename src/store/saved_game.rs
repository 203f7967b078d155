use serde::{Deserialize, Serialize};

use crate::{
    bot::Level,
    game::{Game, Played},
    rules::{Card, DealCode, IllegalTurn, Turn, largest_set},
    table::{Arrangement, Draft, SavedDraft, Side},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// The turn from which the computer played for this person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_at: Option<usize>,
    /// Place in the order of age, 1 for the oldest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_rank: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub colour_cues: bool,
    /// Gets only the hint that the must-play rule needs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub basic_hints: bool,
}

impl Player {
    /// Whether a person sat down here, even if they have left since.
    pub fn is_person(&self) -> bool {
        self.computer.is_none() || self.left_at.is_some()
    }

    fn seniority(&self) -> (bool, usize) {
        (!self.is_person(), self.age_rank.unwrap_or(usize::MAX))
    }
}

/// How the cards lie, which matters to people but not to the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Desk {
    /// The slot of each set on the table.
    places: Vec<usize>,
    /// The order in which each seat holds its cards.
    hands: Vec<Vec<Card>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<SavedDraft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartReason {
    LargestSet,
    Older,
    EarlierSeat,
}

/// A game with its people. Its layouts are always in canonical order, so equal games compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub id: DealCode,
    pub players: Vec<Player>,
    /// The turns in which a hint was taken.
    pub hints: Vec<usize>,
    /// Seconds since 1970.
    pub started: u64,
    pub updated: u64,
    pub(super) game: Game,
    pub(super) desk: Desk,
}

impl SavedGame {
    /// `players` has two to four entries.
    pub fn deal(id: DealCode, players: Vec<Player>, code: &DealCode, now: u64) -> SavedGame {
        let mut oldest_first: Vec<usize> = Vec::new();
        for (seat, player) in players.iter().enumerate() {
            let index = oldest_first.partition_point(|&other| players[other].seniority() <= player.seniority());
            oldest_first.insert(index, seat);
        }
        let game = Game::deal_by_age(&oldest_first.into_iter().map(crate::rules::Seat::new).collect::<Vec<_>>(), code);
        SavedGame { id, players, hints: Vec::new(), started: now, updated: now, game, desk: Desk::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &[Played] {
        &self.game.open().history
    }

    pub fn is_over(&self) -> bool {
        self.game.to_move().is_none()
    }

    /// The size of the starter's largest set, and what made them the starter.
    pub fn start_reason(&self) -> (usize, StartReason) {
        let first = self.game.open().first.index();
        let size = |seat| largest_set(self.game.deck().hand(crate::rules::Seat::new(seat)));
        let rivals = (0..self.players.len()).filter(|&seat| seat != first && size(seat) == size(first));
        let reason = match rivals.map(|seat| self.players[seat].seniority()).min() {
            None => StartReason::LargestSet,
            Some(rival) if rival > self.players[first].seniority() => StartReason::Older,
            Some(_) => StartReason::EarlierSeat,
        };
        (size(first), reason)
    }

    /// The table between turns, with the hand of `seat` if one is given.
    pub fn arrangement(&self, seat: Option<usize>) -> Arrangement {
        let hand = seat.map_or(&[][..], |seat| self.game.hand(crate::rules::Seat::new(seat)));
        let mut arrangement = Arrangement::new(&self.game.open().table, &self.desk.places, hand);
        let held = seat.and_then(|seat| self.desk.hands.get(seat));
        let mut order: Vec<Option<Card>> = held.into_iter().flatten().copied().map(Some).collect();
        arrangement.order_hand(|piece| {
            let index = order.iter().position(|&card| card == Some(piece.card));
            index.inspect(|&index| order[index] = None).unwrap_or(usize::MAX)
        });
        arrangement
    }

    /// The turn of the seat to move, as far as it has got.
    pub fn draft(&self) -> Draft {
        let start = self.arrangement(self.game.to_move());
        let restored = self.desk.draft.as_ref().and_then(|saved| Draft::restored(start.clone(), saved));
        restored.unwrap_or_else(|| Draft::new(start))
    }

    pub fn keep_draft(&mut self, draft: &Draft) {
        self.desk.draft = Some(draft.saved());
    }

    pub fn keep_hand_order(&mut self, seat: usize, cards: Vec<Card>) {
        self.desk.hands.resize(self.players.len(), Vec::new());
        self.desk.hands[seat] = cards;
    }

    pub fn note_hint(&mut self) {
        if !self.hints.contains(&self.history().len()) {
            self.hints.push(self.history().len());
        }
    }

    /// Takes a turn. `ended` is how the cards lay at its end; after a skip they lie as before.
    pub fn play(&mut self, turn: Turn, ended: &Arrangement) -> Result<(), IllegalTurn> {
        if let Turn::Play(layout) = turn {
            self.game.play(Turn::Play(layout.sorted()))?;
            self.desk.places = ended.places();
        } else {
            self.game.play(turn)?;
        }
        self.desk.draft = None;
        if self.is_over() {
            self.desk.hands.clear();
        }
        Ok(())
    }

    /// Gives a seat to the computer, or back to its person.
    pub fn set_computer(&mut self, seat: usize, level: Option<Level>) {
        let turn = self.history().len();
        let player = &mut self.players[seat];
        (player.computer, player.left_at) = (level, level.map(|_| player.left_at.unwrap_or(turn)));
        if self.game.to_move() == Some(seat) {
            self.desk.draft = None;
        }
    }

    /// Whether `earlier` is this game, at this turn or before it.
    pub(super) fn continues(&self, earlier: &SavedGame) -> bool {
        self.game.deck() == earlier.game.deck()
            && self.players.len() == earlier.players.len()
            && self.history().starts_with(earlier.history())
    }
}
