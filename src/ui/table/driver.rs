//! Connects a state machine to the page: events go in, its effects are carried out, and its view becomes a signal.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Spot, Spots, motion::Motion};
use crate::{
    browser::{device, frame::after_paint, timer},
    session::{
        Feedback, Focus, Machine,
        board::{BoardEffect, BoardEvent, BoardView},
    },
    ui::{
        context::{Device, Focuser, Navigator, Notices, Registry, assign},
        later::Later,
        widgets::Shortcuts,
    },
};

/// Where a machine's events go. Once its screen has closed they are dropped, so timers and answers may come late.
pub(in crate::ui) struct Port<E: 'static> {
    handler: StoredValue<Option<Handler<E>>, LocalStorage>,
    postponed: StoredValue<Option<Box<dyn FnOnce()>>, LocalStorage>,
}

type Handler<E> = Rc<dyn Fn(E)>;

impl<E> Clone for Port<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Port<E> {}

impl<E> Port<E> {
    pub fn send(self, event: E) {
        self.catch_up();
        if let Some(Some(handle)) = self.handler.try_get_value() {
            handle(event);
        }
    }

    pub fn send_after(self, milliseconds: u32, event: E) {
        timer::after(milliseconds, move || self.send(event));
    }

    /// Lets the picture go first. The work is still done before the next event, and before the screen closes.
    pub fn postpone(self, work: impl FnOnce() + 'static) {
        self.catch_up();
        self.postponed.set_value(Some(Box::new(work)));
        after_paint(move || self.catch_up());
    }

    /// Does what has been postponed.
    pub fn catch_up(self) {
        if let Some(work) = self.postponed.try_update_value(Option::take).flatten() {
            work();
        }
    }
}

/// Runs `machine` for the current screen, and provides the contexts of its table.
pub(in crate::ui) fn drive<M>(
    machine: M,
    carry_out: impl Fn(M::Effect, Port<M::Event>, BoardHost) + 'static,
) -> (Signal<M::View>, Signal<BoardView>, Port<M::Event>)
where
    M: Machine<View: PartialEq + Send + Sync> + 'static,
{
    let spots = Spots(Registry::new());
    let motion = Motion::new(spots);
    provide_context(spots);
    provide_context(motion);
    provide_context(Shortcuts::new());

    let host = BoardHost {
        device: Device::get(),
        later: Later::get(),
        focuser: Focuser::get(),
        navigator: Navigator::get(),
        notices: Notices::get(),
        motion,
    };
    let (view, board) = (RwSignal::new(machine.view()), RwSignal::new(machine.board()));
    let machine = StoredValue::new_local(machine);
    let port = Port { handler: StoredValue::new_local(None), postponed: StoredValue::new_local(None) };
    port.handler.set_value(Some(Rc::new(move |event| {
        let effects = machine.write_value().handle(event, device::now());
        let cards = machine.read_value().board();
        if *board.read_untracked() != cards {
            motion.expect_change();
            board.set(cards);
        }
        assign(view, machine.read_value().view());
        for effect in effects {
            carry_out(effect, port, host);
        }
    })));
    on_cleanup(move || port.catch_up());
    (view.into(), board.into(), port)
}

/// Carries out the effects that every table has.
#[derive(Clone, Copy)]
pub(in crate::ui) struct BoardHost {
    pub device: Device,
    pub later: Later,
    focuser: Focuser,
    navigator: Navigator,
    notices: Notices,
    motion: Motion,
}

impl BoardHost {
    /// `wrap` makes the board's answers events of the machine.
    pub fn carry_out<E>(self, effect: BoardEffect, port: Port<E>, wrap: fn(BoardEvent) -> E) {
        match effect {
            BoardEffect::Feedback(feedback) => self.give(feedback),
            BoardEffect::FindHint(ticket, job) => {
                self.device.think(job, move |advice| port.send(wrap(BoardEvent::Advised(ticket, advice))));
            }
            BoardEffect::FindHintQuickly(ticket, job) => self.later.once_loaded(move |parts| {
                port.send(wrap(BoardEvent::Advised(ticket, Ok((parts.advise_quickly)(&job)))));
            }),
            BoardEffect::After(milliseconds, event) => port.send_after(milliseconds, wrap(event)),
        }
    }

    fn give(self, feedback: Feedback) {
        match feedback {
            Feedback::Cue(cue) => self.device.cue(cue),
            Feedback::Announce(announcement) => after_paint(move || self.notices.announcement.set(Some(announcement))),
            Feedback::CloseSheet => self.navigator.close_sheet(),
            Feedback::ShakeGroup(slot) => self.motion.shake(Spot::Group(slot)),
            Feedback::ShakeHand => self.motion.shake(Spot::Hand),
            // Someone who is choosing from a list in a sheet keeps their place in it.
            Feedback::Focus(_) if self.navigator.sheet.get_untracked().is_some() => self.focuser.go_to(Focus::Stay),
            Feedback::Focus(focus) => self.focuser.go_to(focus),
            Feedback::Notify(notice) => self.notices.show(notice),
        }
    }
}
