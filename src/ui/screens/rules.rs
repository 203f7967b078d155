//! How to play, illustrated with real cards.

use leptos::prelude::*;

use crate::{
    route::Route,
    ui::{
        cards, icons,
        widgets::{button, div, document_screen, element, group, heading, paragraph, span},
    },
    words::{Msg, say},
};

pub(in crate::ui) fn screen() -> AnyView {
    let tutorial =
        button("tutorial", say!(TutorialOffer)).class("button lit large").icon(icons::PLAY).to(Route::Tutorial(0));
    document_screen(say!(HowToPlay), vec![tutorial, group(content())])
}

fn figure(groups: &[&str], caption: Msg) -> AnyView {
    let part = |&text: &&str| {
        if text.len() < 2 || text == "→" { span("sign", text.to_owned()) } else { cards::example(text) }
    };
    div(
        "figure",
        vec![div("examples", groups.iter().map(part).collect()), paragraph("muted", caption.text().to_owned())],
    )
}

fn section(title: Msg, text: Msg, figures: Vec<AnyView>) -> AnyView {
    div(
        "box",
        vec![heading(title.text().to_owned()), paragraph("", text.text().to_owned()), div("figures-row", figures)],
    )
}

pub(super) fn content() -> Vec<AnyView> {
    let rulings = Msg::Rulings.entries().map(|ruling| element("li", "", vec![span("", ruling.to_owned())])).collect();
    vec![
        section(
            Msg::RulesSets,
            Msg::RulesSetsText,
            vec![
                figure(&["Ro Rd Rs"], Msg::RulesOneColour),
                figure(&["Oc Gc Bc Pc"], Msg::RulesOneShape),
                figure(&["Yq Yx Yx"], Msg::RulesNotASet),
            ],
        ),
        section(Msg::RulesQwirkles, Msg::RulesQwirklesText, vec![figure(&["Rs Os Ys Gs Bs Ps"], Msg::Qwirkle)]),
        section(Msg::RulesStart, Msg::RulesStartText, Vec::new()),
        section(
            Msg::RulesTurn,
            Msg::RulesTurnText,
            vec![
                figure(&["Go Gq Gd", "+", "Gx"], Msg::RulesAdd),
                figure(&["Ro Rq Rd Rc", "+", "Bo Po", "→", "Rq Rd Rc", "Ro Bo Po"], Msg::RulesSwitch),
            ],
        ),
        section(Msg::RulesEnd, Msg::RulesEndText, Vec::new()),
        section(Msg::RulesControls, Msg::RulesControlsText, Vec::new()),
        div("box", vec![heading(say!(RulesRulings)), element("ul", "", rulings)]),
        paragraph("muted", say!(Credit)),
    ]
}
