use leptos::prelude::*;

use crate::{
    browser::{dom, thinker},
    coach::question::{Answer, Question},
};

/// Drops timers and answers that come after their screen has moved on or closed.
#[derive(Clone, Copy)]
pub(super) struct Epoch(StoredValue<u32>);

impl Epoch {
    pub fn new() -> Epoch {
        Epoch(StoredValue::new(0))
    }

    /// Cancels everything that is pending.
    pub fn advance(self) {
        self.0.update_value(|epoch| *epoch += 1);
    }

    fn still_current(self) -> impl Fn() -> bool {
        let epoch = self.0.try_get_value();
        move || epoch.is_some() && self.0.try_get_value() == epoch
    }

    pub fn after(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        let is_current = self.still_current();
        dom::after(milliseconds, move || is_current().then(then).unwrap_or_default());
    }

    pub fn ask(self, question: Question, then: impl FnOnce(Answer) + 'static) {
        let is_current = self.still_current();
        thinker::ask(question, Box::new(move |answer| is_current().then(|| then(answer)).unwrap_or_default()));
    }
}
