//! Games in progress, finished and deleted, saves that cannot be opened, and backups.

use leptos::{html, prelude::*};

use crate::{
    browser::files,
    route::Route,
    session::Notice,
    store::{Binned, Item, Scoreline, SetAside},
    ui::{
        context::{Focuser, Landmark, Navigator, Notices, Store, phrase, t},
        transfer::Transfer,
        widgets::{Button, DatedScores, Icon, Page},
    },
    words::{Msg, say},
};

/// Finished games shown at first, and how many each press adds.
const FIRST_PAGE: usize = 30;
const LATER_PAGE: usize = 90;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let (store, shown) = (Store::get(), RwSignal::new(FIRST_PAGE));
    let contents = Memo::new(move |_| {
        let contents = store.watch(|library| library.everything());
        (contents.games.iter().map(Scoreline::from).collect::<Vec<_>>(), contents.set_aside)
    });
    let games = move |is_over: bool| {
        Memo::new(move |_| {
            contents.with(|(games, _)| games.iter().filter(|game| game.is_over == is_over).cloned().collect::<Vec<_>>())
        })
    };
    let (playing, finished) = (games(false), games(true));
    let set_aside = Memo::new(move |_| contents.with(|(_, set_aside)| set_aside.clone()));
    let bin = Memo::new(move |_| store.watch(|library| library.bin()));

    view! {
        <Page title=t(Msg::Games)>
            <Backup />
            <Show when=move || playing.read().is_empty() && finished.read().is_empty()>
                <p class="muted">{t(Msg::NoGames)}</p>
            </Show>
            <List title=Msg::SetAside is_empty=move || set_aside.read().is_empty()>
                <For each=move || set_aside.get() key=|aside| aside.item.clone() let:aside>
                    <DamagedRow aside />
                </For>
            </List>
            <List title=Msg::InProgress is_empty=move || playing.read().is_empty()>
                <For each=move || playing.get() key=Clone::clone let:game>
                    <GameRow game />
                </For>
            </List>
            <List title=Msg::History is_empty=move || finished.read().is_empty()>
                <For each=move || finished.get().into_iter().take(shown.get()) key=Clone::clone let:game>
                    <GameRow game />
                </For>
            </List>
            <Show when=move || { finished.read().len() > shown.get() }>
                <Button action="more" label=t(Msg::ShowMore) on_press=move || *shown.write() += LATER_PAGE />
            </Show>
            <List title=Msg::Bin is_empty=move || bin.read().is_empty()>
                <For each=move || bin.get() key=|binned| (binned.item.clone(), binned.game.clone().ok()) let:binned>
                    <BinnedRow binned />
                </For>
            </List>
        </Page>
    }
}

#[component]
fn List(title: Msg, #[prop(into)] is_empty: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! {
        <Show when=move || !is_empty.get()>
            <div class="list">
                <h2>{t(title)}</h2>
                {children()}
            </div>
        </Show>
    }
}

#[component]
fn Backup() -> impl IntoView {
    let (transfer, picker) = (Transfer::new(), NodeRef::<html::Input>::new());
    let import = move |input: web_sys::HtmlInputElement| {
        transfer.import_files(files::listed(input.files()));
        // So that the same file can be picked again.
        input.set_value("");
    };

    view! {
        <div class="box">
            <p class="muted">{t(Msg::BackupNote)} " " {t(Msg::ExportNote)}</p>
            <div class="actions">
                <Button
                    action="export-all"
                    label=t(Msg::ExportAll)
                    icon=Icon::Download
                    on_press=move || transfer.export_all()
                />
                <Button
                    action="import"
                    label=t(Msg::Import)
                    icon=Icon::Share
                    on_press=move || _ = picker.get_untracked().map(|input| input.click())
                />
                <input
                    type="file"
                    hidden
                    multiple
                    node_ref=picker
                    on:change:target=move |event| import(event.target())
                />
            </div>
        </div>
    }
}

#[component]
fn GameRow(game: Scoreline) -> impl IntoView {
    let (navigator, transfer) = (Navigator::get(), Transfer::new());
    let (id, is_over) = (game.id.clone(), game.is_over);
    let (action, label, class, route) = if is_over {
        ("review", Msg::Review, "", Route::Review(id.clone(), 0))
    } else {
        ("continue", Msg::Continue, "primary", Route::Game(id.clone()))
    };
    let item = Item::game(&id);

    view! {
        <div class="box saved">
            <div class="about">
                <DatedScores game />
            </div>
            <div class="actions">
                <Button action label=t(label) class on_press=move || navigator.go(route.clone()) />
                <Button
                    action="export"
                    label=t(Msg::ExportGame)
                    class="bare"
                    icon=Icon::Download
                    on_press=move || transfer.export_game(&id)
                />
                <DeleteButton item />
            </div>
        </div>
    }
}

#[component]
fn DamagedRow(aside: SetAside) -> impl IntoView {
    let SetAside { item, text, damage } = aside;
    view! {
        <div class="box saved">
            <div class="about">
                <p>{phrase(move |words| words.damage(&damage))}</p>
            </div>
            <div class="actions">
                <DownloadButton text />
                <DeleteButton item />
            </div>
        </div>
    }
}

#[component]
fn BinnedRow(binned: Binned) -> impl IntoView {
    let Binned { item, days_left, game, .. } = binned;
    let what = match game {
        Ok(game) => view! { <DatedScores game /> }.into_any(),
        Err(damage) => view! { <p>{phrase(move |words| words.damage(&damage))}</p> }.into_any(),
    };
    view! {
        <div class="box binned">
            <div class="about">
                {what} <p class="muted">{phrase(move |words| say!(words, BinDaysLeft, days_left))}</p>
            </div>
            <RestoreButton item class="" />
        </div>
    }
}

#[component]
fn DeleteButton(item: Item) -> impl IntoView {
    let (store, notices, focuser) = (Store::get(), Notices::get(), Focuser::get());
    let delete = move || {
        store.change(|library| library.delete(&item));
        notices.show(Notice::Deleted(vec![item.clone()]));
        focuser.go_to_first(&[Landmark::UndoButton]);
    };
    view! { <Button action="delete" label=t(Msg::Delete) class="bare" icon=Icon::Bin on_press=delete /> }
}

#[component]
pub(super) fn RestoreButton(item: Item, class: &'static str) -> impl IntoView {
    let store = Store::get();
    let restore = move || store.change(|library| library.restore(&item));
    view! { <Button action="restore" label=t(Msg::Restore) class icon=Icon::Undo on_press=restore /> }
}

#[component]
pub(super) fn DownloadButton(text: String) -> impl IntoView {
    let transfer = Transfer::new();
    let download = move || transfer.save("qwirkle-rummy-set-aside.json", &text);
    view! { <Button action="download" label=t(Msg::Download) icon=Icon::Download on_press=download /> }
}
