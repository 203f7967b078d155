//! Reading and replacing any document that has a key to itself, such as the settings.

use super::{Item, Library, keys};
use crate::store::{Settings, format::Document};

impl Library {
    pub fn settings(&self) -> Settings {
        self.read(keys::SETTINGS)
    }

    pub fn put_settings(&mut self, settings: &Settings) {
        self.change(|library| library.replace(keys::SETTINGS, settings));
    }

    pub(super) fn read<D: Document + Default>(&self, key: &str) -> D {
        self.shelf.get(key).and_then(|text| D::read(&text).ok()).unwrap_or_default()
    }

    /// The text under a key, if this release cannot read it.
    pub(super) fn unreadable<D: Document>(&self, key: &str) -> Option<String> {
        self.shelf.get(key).filter(|text| D::read(text).is_err())
    }

    /// Overwrites a document, first setting aside one that this release cannot read.
    pub(super) fn replace<D: Document>(&mut self, key: &str, document: &D) {
        if let Some(old) = self.unreadable::<D>(key) {
            self.shelf.set(Item::aside(&old).key(), old);
        }
        self.shelf.set(key, document.write());
    }
}
