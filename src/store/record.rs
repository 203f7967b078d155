//! A game as every device in it knows it.

use serde::{Deserialize, Serialize};

use super::{Challenge, Maker, People, Player, Time, identify, only_person};
use crate::{
    bot::Level,
    game::{Game, OpenState, Played, Series},
    rules::{DealCode, IllegalTurn, Rules, Seat, Turn, largest_set},
};

/// The rules, the players, the deck's order, and each turn with who made it. Layouts are in canonical order, so equal games
/// compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub id: DealCode,
    pub players: Vec<Player>,
    /// The turns in which a hint was taken.
    pub hints: Vec<usize>,
    pub take_backs: Vec<TakeBack>,
    /// The match or the rematches before this game.
    pub series: Option<Series>,
    /// What a game on separate devices is called on all of them. A copy has another `id`, and the same of this.
    pub link_id: Option<DealCode>,
    pub challenge: Option<Challenge>,
    pub started: Time,
    pub updated: Time,
    pub(super) game: Game,
    /// One for each turn.
    pub(super) makers: Vec<Maker>,
}

/// The game went back from this many turns to that many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TakeBack {
    pub from: usize,
    pub to: usize,
}

/// All that is settled before the cards are shuffled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    /// Two to four.
    pub players: Vec<Player>,
    pub rules: Rules,
    pub series: Option<Series>,
}

/// A turn on its way into the record. It names its seat and its number, so one that comes late or twice is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Submission {
    pub seat: Seat,
    /// How many turns came before it.
    pub number: usize,
    pub turn: Turn,
    pub maker: Maker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RefusedTurn {
    #[error("it is not that seat's turn, or not that turn")]
    OutOfTurn,
    #[error("the seat is played by someone else")]
    WrongMaker,
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartReason {
    LargestSet,
    Older,
    Younger,
    EarlierSeat,
}

impl Record {
    /// `code` names the shuffle, unless the game is part of a match.
    pub fn deal(id: DealCode, Terms { mut players, rules, series }: Terms, code: &DealCode, now: Time) -> Record {
        identify(&mut players);
        let code = series.as_ref().and_then(Series::shuffle).unwrap_or_else(|| code.clone());
        let game = Game::deal_with_tie_order(&tie_order(&players, &rules), &code).under(rules);
        let link_id = players.iter().any(|player| player.elsewhere).then(|| id.clone());
        Record { series, link_id, ..Record::of(id, players, game, now) }
    }

    /// For a game without turns.
    pub(super) fn of(id: DealCode, players: Vec<Player>, game: Game, now: Time) -> Record {
        let (hints, take_backs, series, link_id, challenge, makers) = Default::default();
        Record { id, players, hints, take_backs, series, link_id, challenge, started: now, updated: now, game, makers }
    }

    /// The id that other devices know this deal by. Computers take their chance from it, so they play alike on all.
    pub fn shared_id(&self) -> &DealCode {
        let challenged = self.challenge.as_ref().map(|challenge| &challenge.game);
        self.link_id.as_ref().or(challenged).unwrap_or(&self.id)
    }

    /// Whether it is played on separate devices.
    pub fn is_apart(&self) -> bool {
        self.link_id.is_some()
    }

    /// For showing, with today's names and looks.
    pub fn dressed(self, people: &People) -> Record {
        Record { players: people.dress(&self.players), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn open(&self) -> &OpenState {
        self.game.open()
    }

    pub fn rules(&self) -> &Rules {
        &self.open().rules
    }

    pub fn history(&self) -> &[Played] {
        &self.open().history
    }

    pub fn makers(&self) -> &[Maker] {
        &self.makers
    }

    pub fn is_over(&self) -> bool {
        self.open().to_move().is_none()
    }

    /// Who made each of a seat's turns.
    pub fn makers_at(&self, seat: Seat) -> impl Iterator<Item = Maker> {
        self.history().iter().zip(&self.makers).filter(move |(played, _)| played.seat == seat).map(|(_, &maker)| maker)
    }

    /// The size of the starter's largest set, and what made them the starter.
    pub fn start_reason(&self) -> (usize, StartReason) {
        let first = self.open().first;
        let size = |seat| largest_set(self.game.deck().hand(seat));
        let is_youngest_first = self.rules().youngest_starts;
        let precedence = |seat: Seat| self.players[seat].precedence(is_youngest_first);
        let rivals = self.open().seats().filter(|&seat| seat != first && size(seat) == size(first));
        let reason = match rivals.map(precedence).min() {
            None => StartReason::LargestSet,
            Some(rival) if rival <= precedence(first) => StartReason::EarlierSeat,
            Some((is_computer, _)) if is_youngest_first && !is_computer => StartReason::Younger,
            Some(_) => StartReason::Older,
        };
        (size(first), reason)
    }

    /// The one door for every turn. A refused one changes nothing.
    pub fn submit(&mut self, Submission { seat, number, turn, maker }: Submission) -> Result<(), RefusedTurn> {
        let mover = self.open().to_move().ok_or(IllegalTurn::GameOver)?;
        if seat != mover || number != self.history().len() {
            return Err(RefusedTurn::OutOfTurn);
        }
        let is_untimed = maker == Maker::Timer && self.rules().timer(seat).is_none();
        if is_untimed || maker.level().is_some() != self.players[seat].computer.is_some() {
            return Err(RefusedTurn::WrongMaker);
        }
        self.game.play(canonical(turn))?;
        self.makers.push(maker);
        // A hint taken before the seat was handed over played no part in the computer's turn.
        self.hints.retain(|&turn| turn != number || maker.level().is_none());
        Ok(())
    }

    pub fn note_hint(&mut self) {
        let turn = self.history().len();
        if !self.hints.contains(&turn) {
            self.hints.push(turn);
        }
    }

    /// The turn that the one person at the table could take back now.
    pub fn turn_to_take_back(&self) -> Option<usize> {
        let seat = only_person(&self.players).filter(|_| self.rules().allows_take_back() && !self.is_over())?;
        let last = self.history().iter().rposition(|played| played.seat == seat && played.turn != Turn::Skip)?;
        (self.players[seat].computer.is_none() && self.makers[last].level().is_none()).then_some(last)
    }

    /// Goes back to before that turn. The computers' answers go with it.
    pub(super) fn take_back(&mut self) {
        let Some(to) = self.turn_to_take_back() else { return };
        self.take_backs.push(TakeBack { from: self.history().len(), to });
        self.game = self.game.after(to);
        self.makers.truncate(to);
        self.hints.retain(|&turn| turn <= to);
    }

    /// The match or the rematches, with this game counted if it is over.
    pub fn standing(&self) -> Option<Series> {
        Some(self.series.as_ref()?.counting(self.open()))
    }

    /// Whether this game is over, and its match is not.
    pub fn has_sequel(&self) -> bool {
        self.is_over() && self.standing().is_some_and(|series| series.best_of.is_some() && !series.is_decided())
    }

    /// What follows a finished game: the next of its match, another match, or a rematch that keeps the tally. `id` and
    /// `code` are fresh; a match's next game needs neither, so it is the same whenever and wherever it is dealt. Nor does
    /// anything that follows a game on separate devices, since any of them may deal it.
    pub fn successor(&self, players: Vec<Player>, id: DealCode, code: DealCode, now: Time) -> Record {
        let (players, id, code) = match &self.link_id {
            Some(link) => (self.players.clone(), rematch_id(link), DealCode::derived(&format!("shuffle {link}"))),
            None => (players, id, code),
        };
        let standing = self.standing().unwrap_or_else(|| Series::rematches(players.len()).counting(self.open()));
        let last = self.link_id.as_ref().unwrap_or(&self.id);
        let (id, series) = match standing.best_of {
            Some(games) if standing.is_decided() => (id, Series::best_of(games, players.len(), code.clone())),
            Some(_) => (sequel_id(last), standing.next(last)),
            None => (id, standing.next(last)),
        };
        let (link_id, rules) = (self.is_apart().then(|| id.clone()), self.rules().clone());
        Record { link_id, ..Record::deal(id, Terms { players, rules, series: Some(series) }, &code, now) }
    }

    /// Gives a person's seat to the computer, or back to them.
    pub(super) fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        let turn = self.history().len();
        let player = &mut self.players[seat];
        player.left_at = level.map(|_| player.left_at.unwrap_or(turn));
        player.computer = level;
    }

    /// Whether `earlier` is this game, as it is now or as it once was.
    pub fn continues(&self, earlier: &Record) -> bool {
        let Some(since) = self.take_backs.strip_prefix(&earlier.take_backs[..]) else { return false };
        let turns = earlier.history().len();
        let kept = since.iter().map(|back| back.to).fold(turns, usize::min);
        self.game.deck() == earlier.game.deck()
            && self.players.len() == earlier.players.len()
            && self.open().first == earlier.open().first
            && self.rules() == earlier.rules()
            && since.first().is_none_or(|back| turns <= back.from)
            && self.history().starts_with(&earlier.history()[..kept])
            && (!earlier.open().is_stopped || self.progress() == earlier.progress())
    }

    /// It grows with everything that happens in a line of play.
    fn progress(&self) -> (usize, usize, bool) {
        (self.take_backs.len(), self.history().len(), self.open().is_stopped)
    }

    /// Whether either continues the other.
    pub(super) fn is_same_line(&self, other: &Record) -> bool {
        self.continues(other) || other.continues(self)
    }

    pub(super) fn is_ahead_of(&self, earlier: &Record) -> bool {
        self.progress() > earlier.progress() && self.continues(earlier)
    }
}

/// The order in which seats start when they tie for the largest set.
pub(super) fn tie_order(players: &[Player], rules: &Rules) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Seat::all(players.len()).collect();
    seats.sort_by_cached_key(|&seat| players[seat].precedence(rules.youngest_starts));
    seats
}

/// The id of the game that follows this one in its match.
pub(super) fn sequel_id(id: &DealCode) -> DealCode {
    DealCode::derived(&format!("after {id}"))
}

/// The id that another line of play takes when this one is in use. Every tab and device finds the same.
pub(super) fn copy_id(id: &DealCode) -> DealCode {
    DealCode::derived(id.as_str())
}

/// The id of the rematch of a game on separate devices.
pub(super) fn rematch_id(id: &DealCode) -> DealCode {
    DealCode::derived(&format!("rematch {id}"))
}

pub(super) fn canonical(turn: Turn) -> Turn {
    match turn {
        Turn::Play(layout) => Turn::Play(layout.sorted()),
        Turn::Skip => Turn::Skip,
    }
}
