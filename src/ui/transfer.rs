//! Export, import and sharing.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{DataTransfer, Event, File};

use super::{
    apart::Inbox,
    context::{Navigator, Notices, Store},
    later::Later,
};
use crate::{
    browser::{
        elements::is_in_field,
        files, history,
        sharing::{self, Sharing},
        storage,
    },
    route::{Route, is_json},
    rules::DealCode,
    session::{ImportReport, Notice},
    store::{Archive, ImportError, Imported},
};

#[derive(Clone, Copy)]
pub(super) struct Transfer {
    store: Store,
    notices: Notices,
}

impl Transfer {
    pub fn new() -> Transfer {
        Transfer { store: Store::get(), notices: Notices::get() }
    }

    pub fn export_all(self) {
        self.save(files::EXPORT_NAME, &self.store.with(|library| library.export()).write());
    }

    pub fn export_game(self, id: &DealCode) {
        match self.store.with(|library| library.export_game(id)) {
            Some(archive) => self.save(&format!("qwirkle-rummy-{id}.json"), &archive.write()),
            None => self.notices.show(Notice::ExportFailed),
        }
    }

    pub fn save(self, name: &str, text: &str) {
        let saving = files::save(name, text);
        spawn_local(async move {
            if saving.await.is_err() {
                self.notices.show(Notice::ExportFailed);
            }
        });
    }

    pub fn import_files(self, picked: Vec<File>) {
        if picked.is_empty() {
            return;
        }
        spawn_local(async move {
            let mut report = ImportReport::default();
            for file in picked {
                let imported = async { self.import(&files::read(&file).await?) };
                report.add(Some(file.name()), imported.await);
            }
            self.finish(report);
        });
    }

    pub fn import_text(self, text: &str) {
        let mut report = ImportReport::default();
        report.add(None, self.import(text.as_bytes()));
        self.finish(report);
    }

    fn import(self, bytes: &[u8]) -> Result<Imported, ImportError> {
        self.store.with(|library| library.import(Archive::read(bytes)?))
    }

    fn finish(self, report: ImportReport) {
        if report.totals.is_some() {
            storage::ask_to_persist();
            self.store.refresh();
        }
        self.notices.show(Notice::Imported(report));
    }

    pub fn copy_link(self, route: &Route) {
        let link = history::link_to(route);
        spawn_local(async move {
            let is_copied = sharing::copy(&link).await;
            self.notices.show(if is_copied { Notice::LinkCopied(link) } else { Notice::CopyLink(link) });
        });
    }

    pub fn share_result(self, text: String) {
        spawn_local(async move { _ = self.hand_on(text, Notice::ResultCopied).await });
    }

    /// The link comes last, where nothing can stick to it.
    pub fn send(self, note: &str, link: &str, on_sent: impl FnOnce() + 'static) {
        let handing_on = self.hand_on(format!("{note}\n{link}"), Notice::MessageCopied);
        spawn_local(async move { _ = handing_on.await.then(on_sent) });
    }

    /// By the share sheet, or else the clipboard. Returns whether the player went through with it.
    async fn hand_on(self, text: String, copied: Notice) -> bool {
        match sharing::share(&text).await {
            Sharing::Done => {}
            Sharing::Cancelled => return false,
            Sharing::Unavailable if sharing::copy(&text).await => self.notices.show(copied),
            Sharing::Unavailable => self.notices.show(Notice::CopyResult(text)),
        }
        true
    }
}

/// A file or one of our links may be dropped or pasted anywhere. Left alone, the browser would leave the game to show it.
pub(super) fn accept_drops_and_pastes() {
    let (transfer, navigator, later, inbox) = (Transfer::new(), Navigator::get(), Later::get(), Inbox::get());
    let receive = move |event: &Event, data: Option<DataTransfer>| {
        let Some(data) = data else { return };
        let (picked, text) = (files::listed(data.files()), data.get_data("text").unwrap_or_default());
        let may_be_save = text.contains('{') || navigator.visit.read_untracked().route == Route::Games;
        let link = (!is_json(&text)).then(|| Route::in_message(&text)).flatten();
        if !picked.is_empty() {
            event.prevent_default();
            later.once_loaded(move |parts| (parts.import_files)(transfer, picked));
        } else if let Some(route) = link.filter(|_| !is_in_field(event)) {
            event.prevent_default();
            later.once_loaded(move |parts| (parts.follow_link)(inbox, route));
        } else if may_be_save && !is_in_field(event) {
            event.prevent_default();
            later.once_loaded(move |parts| (parts.import_text)(transfer, &text));
        }
    };
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| receive(&event, event.data_transfer()));
    window_event_listener(ev::paste, move |event| receive(&event, event.clipboard_data()));
}
