//! Keys and values that survive a failing backend: what cannot be written stays in memory.

/// The origin may be shared with other apps, whose keys are never touched.
pub(crate) const KEY_PREFIX: &str = "qwirkle-rummy:";

/// localStorage, or a stand-in.
pub(crate) trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub(super) struct Shelf {
    /// `None` when storage is blocked.
    backend: Option<Box<dyn Backend>>,
    unsaved: Vec<Unsaved>,
}

struct Unsaved {
    key: String,
    value: String,
    /// What the backend held at the time. If that changes, another tab has saved, and its value counts.
    replaces: Option<String>,
}

impl Shelf {
    pub fn new(backend: Option<Box<dyn Backend>>) -> Shelf {
        Shelf { backend, unsaved: Vec::new() }
    }

    pub fn is_blocked(&self) -> bool {
        self.backend.is_none()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.backend.as_ref()?.get(&[KEY_PREFIX, key].concat())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.stored(key);
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.key == key && unsaved.replaces == stored);
        unsaved.map(|unsaved| unsaved.value.clone()).or(stored)
    }

    /// Returns whether the value reached the backend.
    pub fn set(&mut self, key: &str, value: String) -> bool {
        self.unsaved.retain(|unsaved| unsaved.key != key);
        let written = self.write(key, &value);
        if written {
            self.retry();
        } else {
            self.unsaved.push(Unsaved { key: key.to_owned(), value, replaces: self.stored(key) });
        }
        written
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|unsaved| unsaved.key != key);
        if let Some(backend) = &mut self.backend {
            backend.remove(&[KEY_PREFIX, key].concat());
        }
        self.retry();
    }

    pub fn keys(&self) -> Vec<String> {
        let all = self.backend.iter().flat_map(|backend| backend.keys());
        let mut keys: Vec<String> = all.filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.to_owned())).collect();
        keys.extend(self.unsaved.iter().map(|unsaved| unsaved.key.clone()).filter(|key| self.stored(key).is_none()));
        keys
    }

    fn write(&mut self, key: &str, value: &str) -> bool {
        self.backend.as_mut().is_some_and(|backend| backend.set(&[KEY_PREFIX, key].concat(), value))
    }

    fn retry(&mut self) {
        for unsaved in std::mem::take(&mut self.unsaved) {
            if self.stored(&unsaved.key) == unsaved.replaces && !self.write(&unsaved.key, &unsaved.value) {
                self.unsaved.push(unsaved);
            }
        }
    }
}
