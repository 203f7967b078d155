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

    /// Wraps `then` so that it does nothing once the epoch has passed.
    fn guarded<T>(self, then: impl FnOnce(T)) -> impl FnOnce(T) {
        let epoch = self.0.try_get_value();
        move |value| {
            if epoch.is_some() && self.0.try_get_value() == epoch {
                then(value);
            }
        }
    }

    pub fn after(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        let then = self.guarded(|()| then());
        dom::after(milliseconds, || then(()));
    }

    pub fn ask(self, question: Question, then: impl FnOnce(Answer) + 'static) {
        thinker::ask(question, Box::new(self.guarded(then)));
    }
}
