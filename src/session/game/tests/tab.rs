//! A page without a screen: it carries out a session's effects on a fake device.

use super::*;
use crate::{
    coach::jobs::Job,
    rules::{DealCode, Pile, Turn},
    session::board::BoardEffect,
    store::{Library, link},
    table::{Action, steps},
};

pub(super) struct Tab {
    pub session: Session,
    pub library: Library,
    /// Timers and answers that are on their way, oldest first.
    pub pending: Vec<Event>,
    /// The next second of the turn timer, which only [`Tab::pass_seconds`] lets pass.
    pub tick: Option<Event>,
    pub feedback: Vec<Feedback>,
    /// The record as each turn made in this tab left it.
    pub played: Vec<Record>,
    device: FakeDevice,
    number: usize,
}

impl Tab {
    pub fn open(device: &FakeDevice, id: &DealCode) -> Option<Tab> {
        Tab::open_with(device, id, None)
    }

    /// Opens a turn link.
    pub fn receive(device: &FakeDevice, data: &str) -> Tab {
        let arrival = device.tab().receive(link::read_turn(data).unwrap());
        assert_eq!(arrival.differs_in, None);
        Tab::open_with(device, &arrival.id, arrival.backlog).unwrap()
    }

    pub fn link(&self) -> Option<String> {
        self.view().dispatch.map(|_| link::write(self.session.record(), &self.library.people()))
    }

    fn open_with(device: &FakeDevice, id: &DealCode, backlog: Option<Backlog>) -> Option<Tab> {
        let (library, number) = device.numbered_tab();
        let session = Session::new(library.game(id).ok()?, &library.settings(), library.people(), true);
        let session = session.with_backlog(backlog);
        let (pending, feedback, played) = Default::default();
        let mut tab = Tab { session, library, pending, tick: None, feedback, played, device: device.clone(), number };
        tab.send(Event::Opened);
        Some(tab)
    }

    pub fn send(&mut self, event: Event) {
        let now = self.device.0.borrow().milliseconds / 1000;
        for effect in self.session.handle(event, now) {
            match effect {
                Effect::Save { before, saved } => {
                    if saved.record.history().len() > before.history().len() {
                        self.played.push(saved.record.clone());
                    }
                    let standing = self.library.save(&before, &saved);
                    self.send(Event::Saved(standing));
                }
                Effect::Follow(saved) => {
                    let standing = self.library.follow(&saved);
                    self.send(Event::Followed(standing));
                }
                Effect::ChooseTurn(ticket, job) => {
                    self.pending.push(Event::ComputerChose(ticket, Ok(job.run_quickly())));
                }
                Effect::ChooseQuickly(ticket, job) => self.send(Event::ChoseQuickly(ticket, job.run_quickly())),
                Effect::Board(BoardEffect::FindHintQuickly(ticket, job)) => {
                    self.send(Event::Board(BoardEvent::Advised(ticket, Ok(job.run_quickly()))));
                }
                Effect::Wait(ticket, _) => self.pending.push(Event::Woke(ticket)),
                Effect::Board(BoardEffect::FindHint(ticket, job)) => {
                    self.pending.push(Event::Board(BoardEvent::Advised(ticket, Ok(job.run()))));
                }
                Effect::Board(BoardEffect::After(_, event)) => self.pending.push(Event::Board(event)),
                Effect::Board(BoardEffect::Feedback(feedback)) => self.feedback.push(feedback),
                Effect::Tick(ticket, _) => self.tick = Some(Event::Ticked(ticket)),
                Effect::Referee(ticket, job) => self.pending.push(Event::Refereed(ticket, job.run())),
                Effect::RememberSort(player, sort) => {
                    self.library.change_people(|people| people.edit_player(&player, now, |person| person.sort = sort));
                }
                Effect::RememberOption(player, option) => {
                    self.library
                        .change_people(|people| people.edit_player(&player, now, |person| option.remember(person)));
                }
                Effect::Renamed(_) | Effect::Close => {}
            }
        }
    }

    pub fn command(&mut self, command: Command) {
        self.send(Event::Command(command));
    }

    pub fn act(&mut self, action: Action) {
        self.send(Event::Board(BoardEvent::Act(action)));
    }

    /// Lets every timer run out and every answer arrive.
    pub fn wait(&mut self) {
        while !self.pending.is_empty() {
            self.step();
        }
    }

    pub fn pass_seconds(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.tick.take().into_iter().for_each(|tick| self.send(tick));
        }
    }

    pub fn step(&mut self) {
        let event = self.pending.remove(0);
        self.send(event);
    }

    pub fn hear_journal(&mut self) {
        self.library.hear(self.device.take_unheard(self.number));
        self.send(Event::StorageChanged);
    }

    /// Builds the turn that `level` would, move by move, and ends it.
    pub fn play_like(&mut self, level: Level) {
        let Some(view) = self.session.record().game().mover_view() else { return };
        let Turn::Play(layout) = level.choose_quickly(&view, 1) else { return self.command(Command::Skip) };
        for step in steps(&self.board().now, &layout) {
            self.act(Action::Move(step.ids, step.to));
        }
        self.command(Command::EndTurn);
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn board(&self) -> BoardView {
        self.session.board()
    }

    pub fn phase(&self) -> Phase {
        self.view().phase
    }

    pub fn shown_hand(&self) -> Pile {
        self.board().now.hand_cards().into_iter().collect()
    }

    pub fn hand_of(&self, seat: Seat) -> Pile {
        self.session.record().game().view(seat).hand
    }

    pub fn notices(&self) -> Vec<Notice> {
        let notice =
            |feedback: &Feedback| if let Feedback::Notify(notice) = feedback { Some(notice.clone()) } else { None };
        self.feedback.iter().filter_map(notice).collect()
    }
}
