//! One game on one device: whose hand shows, what happens next, and what to save.

mod apart;
mod clock;
mod coach;
mod event;
mod hands;
mod playback;
mod podium;
mod saving;
mod seats;
mod turns;
mod view;

use std::{collections::VecDeque, sync::Arc};

pub(crate) use self::{
    apart::Dispatch,
    event::{Command, Effect, Event, Preferences},
    podium::Step,
    view::{Caption, Deed, LogEntry, Opening, Phase, Status, View},
};
use self::{
    playback::{Playback, ShownTurn},
    seats::Reveal,
};
use super::{
    Awaited, Cue, Feedback, Focus, Machine, Notice,
    board::{Board, BoardEvent, BoardView, Origin},
};
use crate::{
    bot::Level,
    game::OpenState,
    rules::Seat,
    solver,
    store::{Backlog, People, Player, Record, SavedGame, Settings, Time},
    table::{Arrangement, Draft, Moment, Side, SortBy, Spotlight, news},
};

#[derive(Clone, Debug)]
pub(crate) struct Session {
    /// The only holder of hidden cards.
    saved: SavedGame,
    /// As they were when the game was opened, with what has been changed at this table.
    people: People,
    preferences: Preferences,
    is_visible: bool,
    phase: Phase,
    /// What lies face up. It lags behind the record while a turn is played out.
    shown: Arc<OpenState>,
    board: Board,
    revealed: Option<Reveal>,
    /// The seat whose hand is in view.
    holder: Option<Seat>,
    /// The order that each seat keeps its hand in.
    sorts: Vec<Option<SortBy>>,
    is_stuck: bool,
    /// In this turn.
    has_been_coached: bool,
    side: Side,
    /// The computer's or the referee's turn, or the next frame of a playback.
    awaited: Awaited,
    /// The next second of a timed turn.
    clock: Awaited,
    /// The last round of turns, for showing again and taking back.
    recent: VecDeque<ShownTurn>,
    playback: Option<Playback>,
    /// Other devices' turns that are still to be played out.
    backlog: Option<Backlog>,
    moment: Option<Moment>,
    /// How many turns have had their moment, so that showing one again is no new cause for it.
    celebrated: usize,
    /// What is left of a moment when the computer is asked, in milliseconds.
    lull: u32,
    /// Whether the result has been seen, and then left for a replay.
    has_seen_result: bool,
    /// A seat's hand-over to the computer that is still to be confirmed.
    pending_stand_in: Option<(Seat, Level)>,
    /// Whether the player has been told that the computer plays at a lower level for want of a worker.
    is_downgraded: bool,
    now: Time,
    effects: Vec<Effect>,
}

impl Machine for Session {
    type Event = Event;
    type Effect = Effect;
    type View = View;

    fn handle(&mut self, event: Event, now: Time) -> Vec<Effect> {
        self.now = now;
        match event {
            _ if self.phase == Phase::Closed => {}
            Event::Opened => self.open(),
            Event::Board(event) => self.work_on_turn(event),
            Event::Command(command) => self.obey(command),
            Event::ComputerChose(ticket, turn) => self.play_for_computer(ticket, turn),
            Event::ChoseQuickly(ticket, turn) => self.play_without_worker(ticket, turn),
            Event::Woke(ticket) => self.advance_playback(ticket),
            Event::Ticked(ticket) => self.tick(ticket),
            Event::Refereed(ticket, advice) => self.play_for_referee(ticket, advice),
            Event::Blurred => self.conceal(),
            Event::Hidden => self.pause(),
            Event::Shown => self.resume(),
            Event::PreferencesChanged(preferences) => {
                self.preferences = preferences;
                self.face_the_player();
            }
            Event::StorageChanged => self.effects.push(Effect::Follow(Box::new(self.saved.clone()))),
            Event::Saved(standing) => self.hear_of_save(standing),
            Event::Followed(standing) => self.follow(standing),
        }
        self.effects.drain(..).chain(self.board.take_effects().map(Effect::Board)).collect()
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn board(&self) -> BoardView {
        self.board.view()
    }
}

impl Session {
    /// It shows no card until [`Event::Opened`].
    pub fn new(saved: SavedGame, settings: &Settings, people: People, is_visible: bool) -> Session {
        let open = saved.record.open();
        Session {
            phase: open.to_move().map_or(Phase::Over, Phase::HandOver),
            shown: Arc::new(open.clone()),
            now: saved.updated(),
            sorts: saved.record.players.iter().map(|player| people.of(player)?.sort).collect(),
            celebrated: open.history.len(),
            saved,
            people,
            preferences: settings.into(),
            is_visible,
            board: Board::default(),
            revealed: None,
            holder: None,
            is_stuck: false,
            has_been_coached: false,
            side: Side::Bottom,
            awaited: Awaited::default(),
            clock: Awaited::default(),
            recent: VecDeque::new(),
            playback: None,
            backlog: None,
            moment: None,
            lull: 0,
            has_seen_result: false,
            pending_stand_in: None,
            is_downgraded: false,
            effects: Vec::new(),
        }
    }

    fn record(&self) -> &Record {
        &self.saved.record
    }

    /// With today's names, looks and options.
    fn players(&self) -> Vec<Player> {
        self.people.dress(&self.record().players)
    }

    /// How many turns have been taken.
    fn turn(&self) -> usize {
        self.record().history().len()
    }

    /// For a game that has just come from storage.
    fn open(&mut self) {
        if self.saved.lost_draft {
            self.change(|saved| saved.lost_draft = false);
            self.board.give(Feedback::Notify(Notice::DraftLost));
        }
        self.clock.cancel();
        self.catch_up();
    }

    fn obey(&mut self, command: Command) {
        match (command, self.phase) {
            (Command::Reveal, Phase::HandOver(seat)) if self.is_unseated() => self.move_seat(seat, true),
            (Command::Reveal, Phase::HandOver(seat)) => self.reveal(seat),
            (Command::EndTurn, Phase::Acting(seat)) if !self.awaited.is_open() => self.end_turn(seat),
            (Command::Skip, Phase::Acting(seat)) if !self.awaited.is_open() => self.skip(seat),
            (Command::LookAgain, _) if self.is_coach_asking() => self.board.point_at(Spotlight::default(), None),
            (Command::Pass, Phase::Drew(_)) | (Command::FinishPlayback, Phase::Watching(_)) => self.enter(),
            (Command::ShowAgain, _) if self.can_show_again() => self.show_again(),
            (Command::Hurry, _) if self.playback.as_ref().is_some_and(|playback| !playback.is_paused) => self.enter(),
            (Command::TogglePause, _) => self.toggle_pause(),
            (Command::StepBack | Command::StepForward, _) => self.step_playback(command == Command::StepForward),
            (Command::Assign(seat, level), _) => self.assign(seat, level),
            (Command::ConfirmStandIn, _) => self.confirm_stand_in(),
            (Command::CancelStandIn, _) => self.pending_stand_in = None,
            (Command::SetOption(seat, option), _) => self.set_option(seat, option),
            (Command::SitAt(seat, side), _) => self.sit_at(seat, side),
            (Command::TakeSeat(seat), _) => self.move_seat(seat, true),
            (Command::SwapSeat(seat), _) => self.swap_seat(seat),
            (Command::LeaveSeat(seat), _) => self.move_seat(seat, false),
            (Command::NoteSent, Phase::Waiting(_)) if !self.saved.is_sent() => self.change(SavedGame::note_sent),
            (Command::TakeBack, _) if self.can_take_back() => self.take_back(),
            (Command::Stop, _) if self.can_stop() => self.stop(),
            (Command::ShowBest, Phase::Over) => self.show_best(),
            _ => {}
        }
    }

    fn work_on_turn(&mut self, event: BoardEvent) {
        if self.record().rules().no_aids && matches!(event, BoardEvent::Look(_)) {
            return;
        }
        let doings = self.board.handle(event);
        self.note_sort();
        if doings.has_moved && !matches!(self.phase, Phase::Acting(_)) {
            return self.keep_hand_order();
        }
        let (draft, now) = (doings.has_moved.then(|| self.board.draft().clone()), self.now);
        if doings.has_moved || doings.took_hint {
            self.change(|saved| {
                draft.inspect(|draft| saved.keep_draft(draft, now));
                if doings.took_hint {
                    saved.record.note_hint();
                }
            });
        }
    }

    /// Nothing goes on unseen: the computer waits until the page is back.
    fn pause(&mut self) {
        self.is_visible = false;
        self.clock.cancel();
        self.conceal();
        if matches!(self.phase, Phase::Thinking(_) | Phase::Watching(_)) {
            self.enter();
        }
    }

    fn resume(&mut self) {
        self.is_visible = true;
        match self.phase {
            Phase::Thinking(_) => self.enter(),
            Phase::Acting(_) => self.start_clock(),
            _ => {}
        }
    }

    /// Shows the game as it stands, and lets the computer play if it is its turn.
    fn enter(&mut self) {
        self.playback = None;
        let open = self.record().open().clone();
        match open.to_move() {
            None => self.present(Phase::Over, open, Draft::new(self.final_table()), Origin::Nowhere, None),
            Some(seat) if self.record().players[seat].computer.is_some() => {
                self.present_to_onlooker(Phase::Thinking(seat), open);
                self.ask_computer();
            }
            Some(seat) if self.record().players[seat].elsewhere && !self.is_unseated() => {
                self.present_to_onlooker(Phase::Waiting(seat), open);
                // Moves can be tried. Nothing can end this turn, and only the hand's order is saved.
                if self.holder.is_some() {
                    self.board.unlock();
                }
                self.mark_news();
            }
            Some(seat) if self.may_show(seat) => {
                self.present(Phase::Acting(seat), open, self.saved.draft(), Origin::Nowhere, Some(seat));
                self.begin_turn(seat);
            }
            Some(seat) => {
                self.present(Phase::HandOver(seat), open, self.saved.draft().without_hand(), Origin::Nowhere, None);
                self.mark_news();
            }
        }
        self.face_the_player();
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.board.unlock();
        self.mark_news();
        if let Some(position) = self.record().game().position() {
            self.is_stuck = !solver::can_play(position.table().pile(), position.hand_pile());
            self.board.offer_hints(position, self.hint_aim(seat));
        }
        self.start_clock();
    }

    /// A finished game has no desk, but its sets should not jump as it ends.
    fn final_table(&self) -> Arrangement {
        let places = self.recent.back().map(|last| last.replay.ended().places()).unwrap_or_default();
        Arrangement::new(&self.record().open().table, &places, &[])
    }

    /// For a turn that nobody at this device makes.
    fn present_to_onlooker(&mut self, phase: Phase, open: OpenState) {
        let onlooker = self.onlooker();
        let draft = Draft::new(self.saved.arrangement(onlooker));
        self.present(phase, open, draft, Origin::Nowhere, onlooker);
    }

    /// `holder` is the seat whose hand `draft` has.
    fn present(&mut self, phase: Phase, open: OpenState, draft: Draft, origin: Origin, holder: Option<Seat>) {
        self.awaited.cancel();
        (self.is_stuck, self.has_been_coached) = (false, false);
        self.show_cards(draft, origin, holder);
        if !matches!(phase, Phase::Acting(_) | Phase::Watching(_)) {
            self.clock.cancel();
        }
        self.has_seen_result |= self.phase == Phase::Over && matches!(phase, Phase::Watching(_));
        self.celebrate(phase, &open);
        if phase != Phase::Over && open.begins_last_round() && self.shown.turns_left.is_none() {
            self.board.give(Feedback::Cue(Cue::LastRound));
        }
        let is_pause = matches!(phase, Phase::HandOver(_) | Phase::Drew(_) | Phase::Waiting(_) | Phase::Over);
        self.board.give(Feedback::Focus(if is_pause && phase != self.phase { Focus::Heading } else { Focus::Stay }));
        (self.phase, self.shown) = (phase, Arc::new(open));
    }

    /// Gives the latest turn its moment, and the end its fanfare, when they first come into view.
    fn celebrate(&mut self, phase: Phase, open: &OpenState) {
        let turns = open.history.len();
        let latest = open.history.last().filter(|played| turns > self.celebrated && played.qwirkles() > 0);
        let moment = latest.map(|played| Moment {
            number: self.moment.map_or(0, |last| last.number + 1),
            qwirkles: played.qwirkles(),
            is_own: self.record().makers()[turns - 1].level().is_none()
                && !self.record().players[played.seat].elsewhere,
        });
        self.celebrated = self.celebrated.max(turns);
        self.moment = moment.or(self.moment);
        if !matches!(phase, Phase::Watching(_)) {
            self.lull = moment.map_or(0, Moment::draws);
        }
        let is_new_end = phase == Phase::Over && self.phase != Phase::Over && !self.has_seen_result;
        let has_person_won = open.winners().iter().any(|&seat| self.record().players[seat].plays_here());
        let cue = match moment.map(|moment| (moment.is_own, moment.size())) {
            _ if is_new_end && has_person_won => Cue::Win,
            Some((true, 1)) => Cue::Qwirkle,
            Some((true, 2)) => Cue::Double,
            Some((true, _)) => Cue::Triple,
            None if !is_new_end => return,
            Some((false, _)) | None => Cue::Theirs,
        };
        self.board.give(Feedback::Cue(cue));
    }

    /// Marks the table cards that others have played or moved since the last turn of whoever is looking.
    fn mark_news(&mut self) {
        let is_waiting = matches!(self.phase, Phase::Waiting(_));
        let since =
            if is_waiting { self.after_own_turn() } else { (self.turn() + 1).saturating_sub(self.shown.players()) };
        self.board.mark_news(news(&self.shown, since, &self.saved.arrangement(None)));
    }
}

#[cfg(test)]
mod tests;
