//! The device's camera, which is on for as long as a [`Camera`] exists.

use leptos::prelude::window;
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlVideoElement, MediaStream, MediaStreamConstraints, MediaStreamTrack};

use super::bindings::{has, ignore, to_js};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoCamera {
    Refused,
    /// There is none, it is busy, or the page is not on HTTPS.
    Missing,
}

pub(crate) struct Camera(MediaStream);

impl Camera {
    /// The browser asks the player, so call it only after a tap.
    pub async fn open() -> Result<Camera, NoCamera> {
        let navigator = window().navigator();
        let devices = navigator.media_devices().ok().filter(|devices| has(devices, "getUserMedia"));
        let wanted = MediaStreamConstraints::new();
        // A whole game's code is over 80 modules wide, which the usual 640×480 does not resolve.
        wanted.set_video(&to_js(&json!({ "facingMode": "environment", "width": 1920, "height": 1080 })));
        let asking = devices.ok_or(NoCamera::Missing)?.get_user_media_with_constraints(&wanted).map_err(cause)?;
        JsFuture::from(asking).await.map(|stream| Camera(stream.unchecked_into())).map_err(cause)
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
        ignore(video.play());
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().into_iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

fn cause(error: JsValue) -> NoCamera {
    let is_refusal = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "NotAllowedError");
    if is_refusal { NoCamera::Refused } else { NoCamera::Missing }
}
