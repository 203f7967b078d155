//! Runs a game on the page: whose hand shows, when the computer plays, and saving after every action.

use leptos::prelude::*;

use super::playback::{self, Playback};
use crate::{
    browser::{device, dom, sound::Cue},
    coach::question::Question,
    game::OpenState,
    random::Random,
    rules::Position,
    solver,
    store::{Player, SavedGame},
    table::{Arrangement, Draft, Side},
    ui::{
        app::{app, assign},
        epoch::Epoch,
        notices,
        table::{
            Table,
            hints::{Aim, Hints},
        },
    },
    words::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// No hand is in the page until the next player reveals theirs.
    HandOver,
    Acting,
    /// This seat is looking at what it drew.
    Drew(usize),
    Thinking,
    /// A turn of this seat, already saved, is being played out.
    Watching(usize),
    Over,
}

#[derive(Clone, Copy)]
pub(super) struct Session {
    /// The only holder of hidden cards. Views draw from the signals below.
    pub saved: StoredValue<SavedGame>,
    /// What lies face up. It lags behind the game while a turn is played out.
    pub open: RwSignal<OpenState>,
    pub players: RwSignal<Vec<Player>>,
    pub phase: RwSignal<Phase>,
    pub is_stuck: RwSignal<bool>,
    pub celebration: RwSignal<Option<String>>,
    /// The last turns, for "show that again".
    pub recent: RwSignal<Vec<Playback>>,
    pub table: Table,
    pub hints: Hints,
    pub pending: Epoch,
    /// The turn whose player has revealed their hand.
    revealed: StoredValue<Option<usize>>,
}

impl Session {
    pub fn open(game: SavedGame) -> Session {
        let (table, this) = (Table::new(Arrangement::default()), StoredValue::new(None::<Session>));
        let session = Session {
            open: RwSignal::new(game.game().open().clone()),
            players: RwSignal::new(game.players.clone()),
            saved: StoredValue::new(game),
            phase: RwSignal::new(Phase::HandOver),
            is_stuck: RwSignal::new(false),
            celebration: RwSignal::new(None),
            recent: RwSignal::default(),
            table,
            hints: Hints::new(table, move || this.get_value()?.take_hint()),
            pending: Epoch::new(),
            revealed: StoredValue::new(None),
        };
        this.set_value(Some(session));
        table.on_change(move |draft| _ = session.change(&|saved| saved.keep_draft(draft)));
        session.enter();
        session.follow_the_device();
        playback::finish_on_tap(session);
        session
    }

    fn follow_the_device(self) {
        Effect::watch(|| app().library_changed.track(), move |(), _, _| _ = self.reload(), false);
        Effect::watch(|| app().visible.track(), move |(), _, _| self.conceal(), false);
        Effect::watch(|| app().settings.read().face_players, move |_, _, _| self.face_the_player(), false);
        let is_on = Memo::new(move |_| app().visible.get() && self.phase.get() != Phase::Over);
        Effect::new(move || device::stay_awake(is_on.get()));
        on_cleanup(|| device::stay_awake(false));
    }

    pub fn turn(self) -> usize {
        self.saved.read_value().history().len()
    }

    /// The player whose turn it is.
    pub fn mover(self) -> Option<Player> {
        self.players.read().get(self.open.read().to_move()?).cloned()
    }

    /// The seat of the only person at the table, who needs no hand-over.
    pub fn sole_person(self) -> Option<usize> {
        let saved = self.saved.read_value();
        let mut people = (0..saved.players.len()).filter(|&seat| saved.players[seat].computer.is_none());
        people.next().filter(|_| people.next().is_none())
    }

    /// The seat that the screen is about.
    pub fn seat_in_focus(self) -> Option<usize> {
        match self.phase.get() {
            Phase::Drew(seat) | Phase::Watching(seat) => Some(seat),
            _ => self.open.read().to_move(),
        }
    }

    /// While everyone is watching, cues show if anyone needs them.
    pub fn wants_cues(self) -> bool {
        let players = self.players.read();
        match (self.phase.get(), self.seat_in_focus()) {
            (Phase::Acting | Phase::Drew(_), Some(seat)) => players[seat].colour_cues,
            _ => players.iter().any(|player| player.colour_cues),
        }
    }

    /// Changes the game and saves it. If another tab has got there first, its game is shown instead.
    pub fn change(self, change: &dyn Fn(&mut SavedGame)) -> bool {
        let before = self.saved.get_value();
        let mut after = before.clone();
        change(&mut after);
        after.updated = device::seconds();
        if !app().library(|library| library.update(&before, &after)) && self.reload() {
            notices::mention(say!(ChangedElsewhere));
            return false;
        }
        assign(self.players, after.players.clone());
        self.saved.set_value(after);
        true
    }

    /// Returns whether the stored game differs from the one on screen.
    fn reload(self) -> bool {
        let id = self.saved.read_value().id.clone();
        match app().library(|library| library.game(&id)) {
            Some(Ok(stored)) if stored != *self.saved.read_value() => {
                assign(self.players, stored.players.clone());
                self.saved.set_value(stored);
                self.recent.set(Vec::new());
                self.enter();
            }
            Some(Err(_)) => app().route.notify(),
            _ => return false,
        }
        true
    }

    fn conceal(self) {
        self.revealed.set_value(None);
        self.enter();
    }

    pub fn reveal(self) {
        self.revealed.set_value(Some(self.turn()));
        self.enter();
        app().cue(Cue::Draw);
        dom::focus_next(&[".hand [tabindex='0']"]);
    }

    /// Shows the game as it stands, and lets the computer play if it is its turn.
    pub fn enter(self) {
        let saved = self.saved.get_value();
        let (open, sole) = (saved.game().open(), self.sole_person());
        let computer = open.to_move().and_then(|seat| saved.players[seat].computer);
        let phase = match open.to_move() {
            None => Phase::Over,
            Some(_) if computer.is_some() => Phase::Thinking,
            Some(_) if sole.is_some() || self.revealed.get_value() == Some(self.turn()) => Phase::Acting,
            Some(_) => Phase::HandOver,
        };
        let draft = match phase {
            Phase::Acting => saved.draft(),
            Phase::HandOver => saved.draft().without_hand(),
            Phase::Over => Draft::new(saved.arrangement(None)),
            _ => Draft::new(saved.arrangement(sole)),
        };
        self.present(phase, open, draft, "");
        if let (Phase::Acting | Phase::HandOver, Some(position)) = (phase, saved.game().position()) {
            let since = open.table_before((self.turn() + 1).saturating_sub(open.players()));
            self.table.fresh.set(saved.arrangement(None).changed_since(&since));
            assign(self.is_stuck, !solver::can_play(position.table().pile(), position.hand_pile()));
        }
        if let Some(seat) = if phase == Phase::Acting { open.to_move() } else { sole } {
            self.mark_drawn(seat);
        }
        self.face_the_player();
        if let (Some(level), Some(view), true) = (computer, saved.game().view(), app().visible.get_untracked()) {
            let seed = Random::from_text(saved.id.as_str()).next();
            self.pending.ask(Question::Turn { level, view, seed }, move |answer| self.computer_plays(answer));
        }
    }

    pub fn present(self, phase: Phase, open: &OpenState, draft: Draft, source: &str) {
        self.pending.advance();
        self.hints.clear();
        self.table.show(draft, phase == Phase::Acting, source);
        let (earlier, was) = (self.open.get_untracked(), self.phase.get_untracked());
        if phase == Phase::Over && earlier.ending().is_none() {
            self.celebrate(Cue::Win, String::new());
        } else if open.history.len() > earlier.history.len() && open.scores() != earlier.scores() {
            self.celebrate(Cue::Qwirkle, say!(Qwirkle));
        }
        assign(self.open, open.clone());
        assign(self.phase, phase);
        if phase != was && matches!(phase, Phase::HandOver | Phase::Drew(_) | Phase::Over) {
            // Never the button itself: a key held down must not reveal a hand.
            dom::focus_next(&["dialog h2", "[data-result] h2", "h1"]);
        }
        dom::keep_focus();
    }

    fn celebrate(self, cue: Cue, word: String) {
        app().cue(cue);
        self.celebration.set(Some(word));
    }

    pub fn mark_drawn(self, seat: usize) {
        let saved = self.saved.read_value();
        let drew = saved.history().iter().rev().find(|played| played.seat == seat).map_or(0, |played| played.drew);
        let hand = Arrangement::new(&Default::default(), &[], saved.game().hand(seat)).hand;
        self.table.fresh.update(|fresh| fresh.extend(hand.iter().rev().take(drew).map(|piece| piece.id)));
    }

    pub fn face_the_player(self) {
        let saved = self.saved.read_value();
        let seat = if let Phase::Drew(seat) = self.phase.get_untracked() { Some(seat) } else { saved.game().to_move() };
        if !app().settings.read_untracked().face_players || self.sole_person().is_some() {
            assign(self.table.side, Side::Bottom);
        } else if let Some(seat) = seat.filter(|&seat| saved.players[seat].computer.is_none()) {
            assign(self.table.side, saved.players[seat].side.unwrap_or(Side::usual(seat, saved.players.len())));
        }
    }

    fn take_hint(self) -> Option<(Position, Aim)> {
        let is_limited = untrack(|| self.mover())?.basic_hints;
        let position = self.change(&SavedGame::note_hint).then(|| self.saved.read_value().game().position())??;
        Some((position, if is_limited { Aim::OnlyAPlay } else { Aim::Simplest }))
    }
}
