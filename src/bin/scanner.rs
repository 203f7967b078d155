//! The Web Worker that reads QR codes, for browsers without a `BarcodeDetector`. It answers each `ImageData` with the
//! text of a code in it, or with `null`. Its first `null` says that it is ready.

use gloo_events::EventListener;
use rqrr::PreparedImage;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let answer = move |event: &web_sys::Event| {
        let text = read(&event.unchecked_ref::<MessageEvent>().data().unchecked_into());
        page.post_message(&text.map_or(JsValue::NULL, JsValue::from)).expect_throw("text can be posted");
    };
    EventListener::new(&scope, "message", answer).forget();
    scope.post_message(&JsValue::NULL).expect_throw("null can be posted");
}

fn read(frame: &ImageData) -> Option<String> {
    let (width, height, pixels) = (frame.width() as usize, frame.height() as usize, frame.data());
    // A code is black and white, and green is a camera's sharpest channel.
    let green = |x: usize, y: usize| pixels[4 * (y * width + x) + 1];
    let mut image = PreparedImage::prepare_from_greyscale(width, height, green);
    image.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1))
}
