//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::{bindings::has, device, sharing::is_cancelled, timer};
use crate::store::{ImportError, MAX_FILE_SIZE};

pub(crate) const EXPORT_NAME: &str = "qwirkle-rummy.json";
/// Safari reads a download only after asking where to put it.
const DOWNLOAD_MS: u32 = 120_000;

pub(crate) struct NotSaved;

impl From<JsValue> for NotSaved {
    fn from(_: JsValue) -> NotSaved {
        NotSaved
    }
}

/// Hands JSON text to the player as a file. Call it within a tap: it starts at once, and the future only tells how it
/// went.
pub(crate) fn save(name: &str, text: &str) -> impl Future<Output = Result<(), NotSaved>> + use<> {
    // In an installed iOS app a download link saves nothing, or shows the file with no way back.
    let sharing = if device::is_ios() && device::is_installed() {
        share(name, text).map(Some)
    } else {
        download(name, text).map(|()| None)
    };
    async move {
        let Some(sharing) = sharing? else { return Ok(()) };
        match sharing.await {
            Err(error) if !is_cancelled(&error) => Err(NotSaved),
            _ => Ok(()),
        }
    }
}

fn file(name: &str, text: &str, kind: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

fn share(name: &str, text: &str) -> Result<JsFuture, NotSaved> {
    let navigator = window().navigator();
    if !has(&navigator, "share") {
        return Err(NotSaved);
    }
    // Some browsers share only a few types. Importing goes by the content, not the name.
    for (name, kind) in [(name.to_owned(), "application/json"), (format!("{name}.txt"), "text/plain")] {
        let data = ShareData::new();
        data.set_files(&[file(&name, text, kind)?].iter().collect::<Array>());
        if !has(&navigator, "canShare") || navigator.can_share_with_data(&data) {
            return Ok(navigator.share_with_data(&data).into());
        }
    }
    Err(NotSaved)
}

fn download(name: &str, text: &str) -> Result<(), NotSaved> {
    let address = Url::create_object_url_with_blob(&file(name, text, "application/json")?.into())?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    timer::after(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address));
    Ok(())
}

pub(crate) fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

pub(crate) async fn read(file: &File) -> Result<Vec<u8>, ImportError> {
    if file.size() > MAX_FILE_SIZE as f64 {
        return Err(ImportError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| ImportError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
