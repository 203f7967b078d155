use leptos::prelude::*;

use crate::{
    store::records::{PersonalRecord, records},
    ui::{
        context::{Phrasebook, Store, t},
        widgets::Page,
    },
    words::Msg,
};

#[component]
pub fn RecordsScreen() -> impl IntoView {
    let store = Store::get();
    let records = Memo::new(move |_| records(&store.watch(|library| library.everything()).games));
    view! {
        <Page title=t(Msg::Records)>
            <Show when=move || records.read().is_empty()>
                <p class="muted">{t(Msg::NoRecords)}</p>
            </Show>
            {move || records.get().into_iter().map(|record| view! { <Person record /> }).collect_view()}
        </Page>
    }
}

#[component]
fn Person(record: PersonalRecord) -> impl IntoView {
    let (phrasebook, name) = (Phrasebook::get(), record.name.clone());
    let stat = |(name, value): (String, String)| {
        view! {
            <div class="stat">
                <span class="total">{value}</span>
                <span class="muted">{name}</span>
            </div>
        }
    };
    view! {
        <div class="box">
            <h2>{name}</h2>
            <div class="stats">
                {move || phrasebook.with(|words| words.record(&record)).into_iter().map(stat).collect_view()}
            </div>
        </div>
    }
}
