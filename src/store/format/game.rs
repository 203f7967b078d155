//! A game as JSON. Loading replays it, so whatever loads is a legal game.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Document, packing};
use crate::{
    game::{Game, Series},
    random::fingerprint,
    rules::{
        Card, DealCode, Deck, HouseRule, NotationError, PLAYER_COUNTS, Rules, Seat, Turn, largest_set, notation,
        starter,
    },
    store::{
        Challenge, Damage, MAX_NAME_LENGTH, Maker, Player, Record, SavedGame, Time,
        desk::Desk,
        identify, only_person,
        record::{TakeBack, canonical, tie_order},
    },
};

/// In the year 9999.
const LATEST_TIME: Time = 253_400_000_000;

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct GameV1 {
    id: DealCode,
    started: Time,
    updated: Time,
    players: Vec<Player>,
    first: usize,
    #[serde(default)]
    deck: String,
    turns: Option<Vec<String>>,
    #[serde(default)]
    packed: String,
    #[serde(default)]
    hints: Vec<usize>,
    desk: Option<Box<RawValue>>,
}

impl Document for GameV1 {
    const VERSION: u32 = 1;
    type Previous = Self;
}

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct GameV2 {
    id: DealCode,
    started: Time,
    updated: Time,
    players: Vec<Player>,
    first: usize,
    #[serde(default)]
    deck: String,
    turns: Option<Vec<String>>,
    #[serde(default)]
    packed: String,
    makers: Option<Vec<Maker>>,
    #[serde(default)]
    hints: Vec<usize>,
    desk: Option<Box<RawValue>>,
}

/// It has either `deck` and `turns` in the notation, or both in `packed`.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct GameV3 {
    id: DealCode,
    started: Time,
    updated: Time,
    players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link_id: Option<DealCode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<Challenge>,
    first: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    deck: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    packed: String,
    /// Who made each turn. Without it, that follows from `players`.
    #[serde(skip_serializing_if = "Option::is_none")]
    makers: Option<Vec<Maker>>,
    #[serde(default)]
    hints: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    take_backs: Vec<TakeBack>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stopped: bool,
    /// In files only. It is read apart, so that damage to it spares the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    desk: Option<Box<RawValue>>,
}

impl Document for GameV2 {
    const VERSION: u32 = 2;
    type Previous = GameV1;
}

impl From<GameV1> for GameV2 {
    fn from(old: GameV1) -> GameV2 {
        let GameV1 { id, started, updated, players, first, deck, turns, packed, hints, desk } = old;
        GameV2 { id, started, updated, players, first, deck, turns, packed, makers: None, hints, desk }
    }
}

impl Document for GameV3 {
    const VERSION: u32 = 3;
    type Previous = GameV2;
}

impl From<GameV2> for GameV3 {
    fn from(old: GameV2) -> GameV3 {
        let GameV2 { id, started, updated, players, first, deck, turns, packed, makers, hints, desk } = old;
        let (rules, series, link_id, challenge, take_backs, stopped) = Default::default();
        GameV3 {
            id,
            started,
            updated,
            players,
            rules,
            series,
            link_id,
            challenge,
            first,
            deck,
            turns,
            packed,
            makers,
            hints,
            take_backs,
            stopped,
            desk,
        }
    }
}

impl GameV3 {
    /// What both forms share.
    fn without_turns(record: &Record) -> GameV3 {
        GameV3 {
            id: record.id.clone(),
            started: record.started,
            updated: record.updated,
            players: record.players.clone(),
            rules: Some(record.rules().clone()).filter(|rules| *rules != Rules::default()),
            series: record.series.clone(),
            link_id: record.link_id.clone(),
            challenge: record.challenge.clone(),
            first: record.open().first.index(),
            deck: String::new(),
            turns: None,
            packed: String::new(),
            makers: None,
            hints: record.hints.clone(),
            take_backs: record.take_backs.clone(),
            stopped: record.open().is_stopped,
            desk: None,
        }
    }

    /// The short form, for storage.
    pub fn packed(record: &Record) -> GameV3 {
        let is_usual = record.makers() == usual_makers(&record.players, record.game());
        GameV3 {
            packed: packing::pack(record.game().deck().cards(), record.history()),
            makers: (!is_usual).then(|| record.makers().to_vec()),
            ..GameV3::without_turns(record)
        }
    }

    /// The form for people and other programs.
    pub fn readable(record: &Record) -> GameV3 {
        GameV3 {
            deck: notation::write_cards(record.game().deck().cards().iter().copied()),
            turns: Some(record.history().iter().map(|played| played.turn.to_string()).collect()),
            makers: Some(record.makers().to_vec()),
            ..GameV3::without_turns(record)
        }
    }

    pub fn with_desk(self, desk: &Desk) -> GameV3 {
        GameV3 { desk: to_raw_value(desk).ok(), ..self }
    }

    pub fn replay(mut self) -> Result<SavedGame, Damage> {
        let desk = self.desk.take().map_or(Some(Desk::default()), |desk| serde_json::from_str(desk.get()).ok());
        let record = self.into_record()?;
        // Version 1 had one time for both.
        let dated = |desk: Desk| Desk {
            drafted: desk.draft.as_ref().map(|_| desk.drafted.unwrap_or(record.updated).min(LATEST_TIME)),
            ..desk
        };
        let desk = desk.map(dated);
        Ok(SavedGame::with_desk(record, desk))
    }

    /// When it was last played, and by whom, without the time that replaying takes.
    pub fn players(mut self) -> Result<(Time, Vec<Player>), Damage> {
        self.check_players()?;
        Ok((self.updated, self.players))
    }

    fn check_players(&mut self) -> Result<(), Damage> {
        if !PLAYER_COUNTS.contains(&self.players.len()) {
            return Err(Damage::Players);
        }
        self.players.iter().try_for_each(|player| check_name(&player.name))?;
        self.challenge.iter().try_for_each(|challenge| check_name(&challenge.showing.name))?;
        identify(&mut self.players);
        // Otherwise a seat could wait for a link that no device can send.
        self.players.iter_mut().for_each(|player| player.elsewhere &= self.link_id.is_some() && player.is_person());
        Ok(())
    }

    fn into_record(mut self) -> Result<Record, Damage> {
        self.check_players()?;
        let (seats, rules) = (self.players.len(), self.rules.take().unwrap_or_default());
        if let Some(rule) = rules.out_of_range(seats) {
            return Err(Damage::Rule(rule));
        }
        if self.series.as_ref().is_some_and(|series| !series.is_possible(seats)) {
            return Err(Damage::Series);
        }
        let (cards, turns) = self.cards_and_turns()?;
        let deck = Deck::new(cards).ok_or(Damage::Deck)?;
        let largest = Seat::all(seats).map(|seat| largest_set(deck.hand(seat))).fold(3, usize::max);
        let first = Seat::all(seats).nth(self.first).filter(|&first| largest_set(deck.hand(first)) == largest);
        let mut game = Game::from_deck(deck, seats, first.ok_or(Damage::Starter)?).under(rules);
        for (turn, number) in turns.zip(1..) {
            let turn = turn.map_err(|cause| Damage::Notation(number, cause))?;
            game.play(canonical(turn)).map_err(|cause| Damage::Turn(number, cause))?;
        }
        let makers = self.makers.unwrap_or_else(|| usual_makers(&self.players, &game));
        if makers.len() != game.open().history.len() {
            return Err(Damage::Turns);
        }
        if self.stopped {
            game.stop();
        }
        let [started, updated] = [self.started, self.updated].map(|time| time.min(LATEST_TIME));
        let GameV3 { id, players, hints, take_backs, series, link_id, challenge, .. } = self;
        let record =
            Record { id, players, hints, take_backs, series, link_id, challenge, started, updated, game, makers };
        broken_rule(&record).map_or(Ok(record), |rule| Err(Damage::Rule(rule)))
    }

    fn cards_and_turns(&self) -> Result<(Vec<Card>, Turns<'_>), Damage> {
        let Some(turns) = &self.turns else {
            let (cards, turns) = packing::unpack(&self.packed).ok_or(Damage::Turns)?;
            return Ok((cards, Box::new(turns.into_iter().map(Ok))));
        };
        let mut cards = Vec::new();
        notation::read_cards(&self.deck, &mut cards).map_err(|_| Damage::Deck)?;
        Ok((cards, Box::new(turns.iter().map(|turn| turn.parse()))))
    }
}

pub(in crate::store) fn check_name(name: &str) -> Result<(), Damage> {
    if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) { Ok(()) } else { Err(Damage::Name) }
}

/// A house rule that the game cannot have been played under, or that it needed and did not have.
fn broken_rule(record: &Record) -> Option<HouseRule> {
    let (rules, open) = (record.rules(), record.open());
    let is_untimed = |seat| rules.timer(seat).is_none() && record.makers_at(seat).any(|maker| maker == Maker::Timer);
    let may_take_back = rules.allows_take_back() && only_person(&record.players).is_some();
    if rules.youngest_starts && open.first != starter(record.game().deck(), &tie_order(&record.players, rules)) {
        Some(HouseRule::YoungestStarts)
    } else if open.seats().any(is_untimed) {
        Some(HouseRule::Timer)
    } else {
        record.take_backs.iter().any(|back| !may_take_back || back.to >= back.from).then_some(HouseRule::TakeBack)
    }
}

/// Read one at a time, so that the first fault is the one reported.
type Turns<'a> = Box<dyn Iterator<Item = Result<Turn, NotationError>> + 'a>;

fn usual_makers(players: &[Player], game: &Game) -> Vec<Maker> {
    game.open().history.iter().enumerate().map(|(turn, played)| players[played.seat].usual_maker(turn)).collect()
}

/// The same for two records exactly when they have the same deck and turns.
pub(in crate::store) fn turns_fingerprint(record: &Record) -> String {
    format!("{:x}", fingerprint(&packing::pack(record.game().deck().cards(), record.history())))
}
