use crate::{
    coach::jobs::{Job, JobId, PuzzleJob, Report, Request},
    session::supervisor::{Effect, Event, Supervisor},
};

fn job() -> PuzzleJob {
    PuzzleJob("1/A".parse().unwrap())
}

fn request(id: u32) -> String {
    serde_json::to_string(&Request { id: JobId(id), job: job().into_any() }).unwrap()
}

fn ask(id: u32) -> Event {
    Event::Ask(JobId(id), request(id))
}

fn heard(report: &Report) -> Event {
    Event::Heard(serde_json::to_string(report).unwrap())
}

/// Handles an event, and returns its effects without the timer, and the event that the timer would send.
fn handle(supervisor: &mut Supervisor, event: Event, now: u64) -> (Vec<Effect>, Option<Event>) {
    let mut effects = supervisor.handle(event, now);
    match effects.pop_if(|last| matches!(last, Effect::Wait(..))) {
        Some(Effect::Wait(ticket, _)) => (effects, Some(Event::Woke(ticket))),
        _ => (effects, None),
    }
}

#[test]
fn job_waits_for_the_worker_and_its_output_has_the_jobs_own_type() {
    let mut supervisor = Supervisor::default();
    assert_eq!(handle(&mut supervisor, ask(1), 0).0, [Effect::Start]);
    let (effects, timer) = handle(&mut supervisor, heard(&Report::Ready), 0);
    assert_eq!(effects, [Effect::Post(request(1))]);
    let report = serde_json::from_str::<Request>(&request(1)).unwrap().run().unwrap();
    let output = serde_json::to_string(&job().run()).unwrap();
    assert_eq!(supervisor.handle(heard(&report), 0), [Effect::Deliver(JobId(1), Some(output))]);
    assert_eq!(supervisor.handle(timer.unwrap(), 9), []);
}

#[test]
fn failed_worker_is_restarted_with_its_jobs_and_is_never_retired() {
    let mut supervisor = Supervisor::default();
    supervisor.handle(ask(1), 0);
    assert_eq!(handle(&mut supervisor, Event::Failed, 0).0, [Effect::Stop, Effect::Start]);
    assert_eq!(handle(&mut supervisor, heard(&Report::Ready), 0).0, [Effect::Post(request(1))]);
    assert_eq!(supervisor.handle(Event::Failed, 0), [Effect::Stop, Effect::Deliver(JobId(1), None)]);
    assert_eq!(handle(&mut supervisor, ask(2), 0).0, [Effect::Start]);
}

#[test]
fn silent_worker_is_given_up_for_a_minute() {
    let mut supervisor = Supervisor::default();
    let (_, timer) = handle(&mut supervisor, ask(1), 0);
    let (_, timer) = handle(&mut supervisor, timer.unwrap(), 10);
    assert_eq!(supervisor.handle(timer.unwrap(), 20), [Effect::Stop, Effect::Deliver(JobId(1), None)]);
    assert_eq!(supervisor.handle(ask(2), 79), [Effect::Deliver(JobId(2), None)]);
    assert_eq!(handle(&mut supervisor, ask(3), 80).0, [Effect::Start]);
}
