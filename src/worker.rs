//! The Web Worker that does the thinking.

use gloo_worker::{Codec, HandlerId, Worker, WorkerScope};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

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

/// The default codec's error messages alone add 10 KB to the download.
pub(crate) struct Postcard;

impl Codec for Postcard {
    fn encode<I: Serialize>(message: I) -> JsValue {
        Uint8Array::from(&postcard::to_allocvec(&message).expect("a message is plain data")[..]).into()
    }

    fn decode<O: for<'a> Deserialize<'a>>(bytes: JsValue) -> O {
        postcard::from_bytes(&Uint8Array::from(bytes).to_vec()).expect("the page and the worker are built together")
    }
}

/// Runs the worker.
#[cfg(feature = "worker")]
pub fn run() {
    <Thinker as gloo_worker::Registrable>::registrar().encoding::<Postcard>().register();
}
