use leptos::prelude::*;

use super::BackButton;
use crate::ui::context::{Focuser, Landmark};

/// A screen of text and controls, which may scroll.
#[component]
pub fn Page(title: Signal<String>, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <main class=format!("screen {class}")>
            <div class="column">
                <div class="top">
                    <BackButton />
                    <Title text=title />
                </div>
                {children()}
            </div>
        </main>
    }
}

/// Focus comes here when a screen opens.
#[component]
pub fn Title(text: Signal<String>) -> impl IntoView {
    view! {
        <h1 tabindex="-1" node_ref=Focuser::get().landmarks.mark(Landmark::Title)>
            {text}
        </h1>
    }
}

/// A table whose first row and first column are headings.
#[component]
pub fn Figures(#[prop(into)] rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    let row = |(row, cells): (usize, Vec<String>)| {
        let cell = |(column, text): (usize, String)| match (row, column) {
            (0, _) => view! {
                <th scope="col">
                    <span class="name">{text}</span>
                </th>
            }
            .into_any(),
            (_, 0) => view! {
                <th scope="row">
                    <span class="name">{text}</span>
                </th>
            }
            .into_any(),
            _ => view! {
                <td>
                    <span class="name">{text}</span>
                </td>
            }
            .into_any(),
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="figures">
            <tbody>{move || rows.get().into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
