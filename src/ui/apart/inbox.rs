//! Opens turn links, however they arrive.

use leptos::prelude::*;

use crate::{
    browser::{install, storage},
    route::Route,
    rules::DealCode,
    session::{Notice, lineup::name_the_nameless},
    store::{
        Arrival, Backlog, Record,
        link::{self, LinkFault},
    },
    ui::{
        context::{Navigator, Notices, Phrasebook, Store},
        screens::RefusedLinkScreen,
    },
};

#[derive(Clone, Copy)]
pub(in crate::ui) struct Inbox {
    /// For the screen of the game that has just arrived.
    backlog: StoredValue<Option<(DealCode, Backlog)>>,
    pub(super) is_scanning: RwSignal<bool>,
    store: Store,
    navigator: Navigator,
    notices: Notices,
    phrasebook: Phrasebook,
}

impl Inbox {
    pub fn provide() {
        provide_context(Inbox {
            backlog: StoredValue::new(None),
            is_scanning: RwSignal::new(false),
            store: Store::get(),
            navigator: Navigator::get(),
            notices: Notices::get(),
            phrasebook: Phrasebook::get(),
        });
    }

    pub fn get() -> Inbox {
        expect_context()
    }

    pub fn take_backlog(self, game: &DealCode) -> Option<Backlog> {
        self.backlog.write_value().take().filter(|(id, _)| id == game).map(|(_, backlog)| backlog)
    }

    /// For a link that was pasted or scanned, with whatever came after it. One that is refused leads nowhere.
    pub(super) fn follow(self, route: Route) -> Result<(), LinkFault> {
        match route {
            Route::Turn(data) => self.receive(link::read_turn(link::without_trail(&data))?, Navigator::follow),
            Route::Challenge(data) => self.navigator.follow(Route::Challenge(link::without_trail(&data).to_owned())),
            route => self.navigator.follow(route),
        }
        Ok(())
    }

    /// The same, where there is no place to say why a link is refused but its own screen.
    pub fn follow_or_explain(self, route: Route) {
        if self.follow(route.clone()).is_err() {
            self.navigator.follow(route);
        }
    }

    /// With guests and computers named in this device's language.
    pub(super) fn translated(self, mut sent: Record) -> Record {
        self.phrasebook.with(|words| name_the_nameless(&mut sent.players, |name| words.default_name(name)));
        sent
    }

    fn receive(self, sent: Record, go: fn(Navigator, Route)) {
        let sent = self.translated(sent);
        let Arrival { id, backlog, differs_in } = self.store.with(|library| library.receive(sent.clone()));
        self.store.read_people();
        storage::ask_to_persist();
        self.backlog.set_value(backlog.clone().map(|backlog| (id.clone(), backlog)));
        go(self.navigator, Route::Game(id));
        match (differs_in, backlog) {
            (Some(turn), _) => {
                let player = &sent.players[sent.open().seat_at(turn - 1)];
                self.notices.show(Notice::Contradicted(turn, player.name.clone()));
            }
            (None, None) => self.notices.show(Notice::NothingNew),
            (None, Some(_)) => self.tell_of_safari(),
        }
    }

    pub(super) fn tell_of_safari(self) {
        if install::is_by_hand() && !self.store.settings.read_untracked().told_of_safari {
            self.store.change_settings(|settings| settings.told_of_safari = true);
            self.notices.show(Notice::OpenedInSafari);
        }
    }
}

/// It gives way to the game at once, so neither Back nor a reload opens the link again.
#[component]
pub fn TurnScreen(data: String) -> impl IntoView {
    let inbox = Inbox::get();
    match link::read_turn(&data) {
        Ok(sent) => {
            Effect::new(move || untrack(|| inbox.receive(sent.clone(), Navigator::go_instead)));
            view! { <main class="screen" aria-busy="true" /> }.into_any()
        }
        Err(fault) => view! { <RefusedLinkScreen fault /> }.into_any(),
    }
}
