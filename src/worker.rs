//! The Web Worker that does the thinking.

use gloo_worker::{HandlerId, Worker, WorkerScope};

use crate::coach::question::{Answer, Question};

/// Answers numbered questions.
pub(crate) struct Thinker;

impl Worker for Thinker {
    type Message = ();
    type Input = (u32, Question);
    type Output = (u32, Answer);

    fn create(_: &WorkerScope<Self>) -> Self {
        Thinker
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, (number, question): Self::Input, asker: HandlerId) {
        scope.respond(asker, (number, question.answer()));
    }
}

/// Runs the worker.
#[cfg(feature = "worker")]
pub fn run() {
    <Thinker as gloo_worker::Registrable>::registrar().register();
}
