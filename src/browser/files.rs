//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::{Blob, Element, Url};

use super::dom::{self, call, get, object, settle};
use crate::store::{ImportError, MAX_FILE_SIZE};

pub(crate) const EXPORT_NAME: &str = "qwirkle-rummy.json";

pub(super) fn download_link(name: &str, text: &str) -> Option<Element> {
    let kind = object(&[("type", "application/json".into())]).into();
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    Some(link)
}

pub(crate) fn download(name: &str, text: &str) {
    let Some(link) = download_link(name, text) else { return };
    call(&link, "click", &[]);
    // Safari reads the file only after asking where to put it.
    dom::after(120_000, move || drop(Url::revoke_object_url(&link.get_attribute("href").unwrap_or_default())));
}

/// Reads each file of a file input, a drop or a paste. Returns whether there were any.
pub(crate) fn read_each(holder: &JsValue, then: fn(Result<Vec<u8>, ImportError>)) -> bool {
    let files = get(holder, "files");
    let files = if files.is_truthy() { Array::from(&files) } else { Array::new() };
    for file in files.iter() {
        if get(&file, "size").as_f64() > Some(MAX_FILE_SIZE as f64) {
            then(Err(ImportError::TooLarge));
        } else {
            let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
            settle(call(&file, "arrayBuffer", &[]), move |buffer| then(Ok(buffer.map(bytes).unwrap_or_default())));
        }
    }
    files.length() > 0
}
