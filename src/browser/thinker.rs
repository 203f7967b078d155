//! Asks the worker. If it cannot start or does not answer, the page answers for itself, so a game always goes on.

use std::cell::RefCell;

use gloo_worker::{Spawnable, WorkerBridge};

use super::dom;
use crate::{
    coach::question::{Answer, Question},
    worker::{Postcard, Thinker},
};

const PATIENCE_MS: u32 = 4000;
/// After this many failures in a row, no new worker is tried.
const MAX_FAILURES: u32 = 2;

type Reply = Box<dyn FnOnce(Answer)>;

#[derive(Default)]
struct Link {
    bridge: Option<WorkerBridge<Thinker>>,
    failures: u32,
    asked: u32,
    waiting: Vec<(u32, Question, Reply)>,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
}

fn spawn() -> Option<WorkerBridge<Thinker>> {
    let script = dom::find("meta[name=worker]")?.get_attribute("content")?;
    // gloo-worker panics where workers are forbidden, so try one first.
    web_sys::Worker::new(&script).ok()?.terminate();
    Some(Thinker::spawner().encoding::<Postcard>().callback(receive).with_loader(true).as_module(false).spawn(&script))
}

fn receive((number, answer): (u32, Answer)) {
    let waiting = LINK.with_borrow_mut(|link| {
        link.failures = 0;
        link.waiting.iter().position(|asked| asked.0 == number).map(|index| link.waiting.remove(index))
    });
    if let Some((_, _, reply)) = waiting {
        reply(answer);
    }
}

/// Starts the worker, so that it is ready for the first question.
pub(crate) fn warm_up() {
    LINK.with_borrow_mut(|link| {
        if link.bridge.is_none() && link.failures < MAX_FAILURES {
            link.bridge = spawn();
        }
    });
}

pub(crate) fn ask(question: Question, reply: Reply) {
    warm_up();
    LINK.with_borrow_mut(|link| {
        link.asked += 1;
        let number = link.asked;
        let sent = link.bridge.as_ref().map(|bridge| bridge.send((number, question.clone())));
        link.waiting.push((number, question, reply));
        dom::after(sent.map_or(0, |()| PATIENCE_MS), move || give_up_on(number));
    });
}

fn give_up_on(number: u32) {
    let abandoned = LINK.with_borrow_mut(|link| {
        if link.waiting.iter().all(|asked| asked.0 != number) {
            return Vec::new();
        }
        link.failures += 1;
        link.bridge = None;
        std::mem::take(&mut link.waiting)
    });
    for (_, question, reply) in abandoned {
        reply(question.answer_quickly());
    }
}
