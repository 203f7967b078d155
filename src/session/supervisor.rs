//! Keeps a worker running: starts it, restarts it when it fails, and says when a job has to do without it.

use std::collections::BTreeMap;

use super::{Awaited, Ticket};
use crate::{
    coach::jobs::{JobId, Report},
    store::Time,
};

/// A worker that the browser has killed sends no `error`, so silence counts as failure too.
const START_PATIENCE_MS: u32 = 10_000;
const ANSWER_PATIENCE_MS: u32 = 5000;
/// Failures in a row after which jobs are given up.
const MAX_FAILURES: u32 = 2;
/// Waiting on a silent worker is slow, so after that none is tried for this many seconds.
const REST: Time = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A job is likely to come.
    WarmUp,
    /// A request, as the text to post.
    Ask(JobId, String),
    Heard(String),
    Failed,
    Woke(Ticket),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Start,
    Stop,
    Post(String),
    /// After these milliseconds, answer with [`Event::Woke`].
    Wait(Ticket, u32),
    /// A job's output as JSON, or `None` when there will be none.
    Deliver(JobId, Option<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Worker {
    #[default]
    Down,
    Starting,
    Ready,
}

#[derive(Debug, Default)]
pub(crate) struct Supervisor {
    worker: Worker,
    jobs: BTreeMap<JobId, String>,
    failures: u32,
    resting_until: Time,
    patience: Awaited,
}

impl Supervisor {
    pub fn handle(&mut self, event: Event, now: Time) -> Vec<Effect> {
        // A clock that was set back must not make the rest longer.
        let is_resting = (1..=REST).contains(&self.resting_until.saturating_sub(now));
        match event {
            Event::WarmUp if self.worker == Worker::Down && !is_resting => self.start(),
            Event::WarmUp => Vec::new(),
            Event::Ask(id, _) if is_resting => vec![Effect::Deliver(id, None)],
            Event::Ask(id, request) => self.ask(id, request),
            Event::Heard(text) => match serde_json::from_str(&text) {
                Ok(report) => self.hear(report),
                Err(_) => self.fail(),
            },
            Event::Failed => self.fail(),
            Event::Woke(ticket) if self.patience.redeem(ticket) => {
                let effects = self.fail();
                if self.worker == Worker::Down {
                    self.resting_until = now + REST;
                }
                effects
            }
            Event::Woke(_) => Vec::new(),
        }
    }

    fn ask(&mut self, id: JobId, request: String) -> Vec<Effect> {
        self.jobs.insert(id, request.clone());
        match self.worker {
            Worker::Down => self.start(),
            Worker::Starting | Worker::Ready if self.patience.is_open() => {
                (self.worker == Worker::Ready).then_some(Effect::Post(request)).into_iter().collect()
            }
            Worker::Starting => vec![Effect::Wait(self.patience.issue(), START_PATIENCE_MS)],
            Worker::Ready => [Effect::Post(request)].into_iter().chain(self.watch(ANSWER_PATIENCE_MS)).collect(),
        }
    }

    fn start(&mut self) -> Vec<Effect> {
        self.worker = Worker::Starting;
        [Effect::Start].into_iter().chain(self.watch(START_PATIENCE_MS)).collect()
    }

    /// Times the worker, as long as anyone is waiting for it.
    fn watch(&mut self, milliseconds: u32) -> Option<Effect> {
        self.patience.cancel();
        (!self.jobs.is_empty()).then(|| Effect::Wait(self.patience.issue(), milliseconds))
    }

    fn hear(&mut self, report: Report) -> Vec<Effect> {
        let mut effects = Vec::new();
        match report {
            Report::Ready => {
                self.worker = Worker::Ready;
                effects.extend(self.jobs.values().cloned().map(Effect::Post));
            }
            Report::Done { id, output } => {
                self.failures = 0;
                effects.extend(self.jobs.remove(&id).map(|_| Effect::Deliver(id, Some(output.get().to_owned()))));
            }
        }
        effects.extend(self.watch(ANSWER_PATIENCE_MS));
        effects
    }

    fn fail(&mut self) -> Vec<Effect> {
        self.failures += 1;
        self.worker = Worker::Down;
        self.patience.cancel();
        let next = if self.failures < MAX_FAILURES {
            self.start()
        } else {
            std::mem::take(&mut self.jobs).into_keys().map(|id| Effect::Deliver(id, None)).collect()
        };
        [vec![Effect::Stop], next].concat()
    }
}
