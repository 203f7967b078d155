use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::session::{Announcement, Notice};

const FLEETING_MS: u32 = 6000;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Notices {
    pub shown: RwSignal<Option<Notice>>,
    /// For screen readers only.
    pub announcement: RwSignal<Option<Announcement>>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Notices {
    pub(super) fn new() -> Notices {
        Notices { shown: RwSignal::new(None), announcement: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    pub fn get() -> Notices {
        expect_context()
    }

    pub fn show(self, notice: Notice) {
        self.timer.set_value(notice.is_fleeting().then(|| Timeout::new(FLEETING_MS, move || self.dismiss())));
        self.shown.update(|shown| *shown = Some(notice.after(shown.take())));
    }

    pub fn dismiss(self) {
        self.shown.set(None);
    }

    pub(super) fn leave_screen(self) {
        self.shown.maybe_update(|shown| shown.take_if(|notice| !notice.outlasts_screen()).is_some());
    }
}
