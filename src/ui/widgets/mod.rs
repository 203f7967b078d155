//! The small parts that screens are made of.

mod button;
mod cards;
mod fields;
mod icon;
mod page;
mod seats;
mod sheet;

pub(super) use self::{
    button::{BackButton, Button, Shortcuts},
    cards::{CardBack, CardRow, Example, MarkKey, Picture, Sampler, Strip},
    fields::{Choice, Switch, labelled},
    icon::{Glyph, Icon},
    page::{Figures, Page, Title},
    seats::{DatedScores, Scores, SeatBadge, seat_class},
    sheet::Sheet,
};

/// A class attribute of the names that are on.
pub(super) fn classes(names: &[(bool, &str)]) -> String {
    names.iter().filter_map(|&(is_on, name)| is_on.then_some(name)).collect::<Vec<_>>().join(" ")
}
