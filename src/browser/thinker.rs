//! Sends jobs to the worker, as the [`Supervisor`] says.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::channel::oneshot;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::{device, site};
use crate::{
    coach::jobs::{Job, JobId, NoWorker, Request},
    session::supervisor::{Effect, Event, Supervisor},
};

#[derive(Clone, Default)]
pub(crate) struct Thinker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    supervisor: Supervisor,
    worker: Option<(Worker, Vec<EventListener>)>,
    patience: Option<Timeout>,
    last_id: JobId,
    askers: BTreeMap<JobId, oneshot::Sender<Option<String>>>,
}

impl Thinker {
    /// Starts the worker, so that it is ready for the first job.
    pub fn warm_up(&self) {
        self.handle(Event::WarmUp);
    }

    pub fn ask<J: Job>(&self, job: J) -> impl Future<Output = Result<J::Output, NoWorker>> + use<J> {
        let output = self.send(|id| Request { id, job: job.into_any() });
        async move {
            let text = output.await.ok().flatten().ok_or(NoWorker)?;
            serde_json::from_str(&text).map_err(|_| NoWorker)
        }
    }

    fn send(&self, request: impl FnOnce(JobId) -> Request) -> oneshot::Receiver<Option<String>> {
        let (asker, output) = oneshot::channel();
        let id = {
            let mut state = self.0.borrow_mut();
            let id = JobId(state.last_id.0 + 1);
            state.last_id = id;
            state.askers.insert(id, asker);
            id
        };
        self.handle(Event::Ask(id, serde_json::to_string(&request(id)).unwrap_or_default()));
        output
    }

    fn handle(&self, event: Event) {
        let effects = self.0.borrow_mut().supervisor.handle(event, device::now());
        let mut has_failed = false;
        for effect in effects {
            has_failed |= self.carry_out(effect).is_none();
        }
        if has_failed {
            self.handle(Event::Failed);
        }
    }

    /// `None` when the worker could not be started or reached.
    fn carry_out(&self, effect: Effect) -> Option<()> {
        let mut state = self.0.borrow_mut();
        match effect {
            Effect::Start => state.worker = Some(self.spawn()?),
            Effect::Stop => drop(state.worker.take().inspect(|(worker, _)| worker.terminate())),
            Effect::Post(text) => state.worker.as_ref()?.0.post_message(&text.into()).ok()?,
            Effect::Wait(ticket, milliseconds) => {
                let thinker = self.clone();
                state.patience = Some(Timeout::new(milliseconds, move || thinker.handle(Event::Woke(ticket))));
            }
            Effect::Deliver(id, output) => drop(state.askers.remove(&id).map(|asker| asker.send(output))),
        }
        Some(())
    }

    fn spawn(&self) -> Option<(Worker, Vec<EventListener>)> {
        let worker = Worker::new(&site::worker_script()?).ok()?;
        let on = |name: &'static str, meaning: fn(&web_sys::Event) -> Event| {
            let thinker = self.clone();
            EventListener::new(&worker, name, move |event| thinker.handle(meaning(event)))
        };
        let listeners = vec![
            on("message", |event| {
                Event::Heard(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default())
            }),
            on("error", |_| Event::Failed),
            on("messageerror", |_| Event::Failed),
        ];
        Some((worker, listeners))
    }
}
