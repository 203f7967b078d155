use std::{fmt, str::FromStr};

use super::{Mask, NotationError, Pile, Set, notation};

/// Sets on a table, written `Ro Rq Rd / Gx Bx Px`, or `-` when there are none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Layout(Vec<Set>);

impl Layout {
    /// Fails when a card appears more than three times.
    pub fn new(sets: Vec<Set>) -> Result<Layout, NotationError> {
        sets.iter()
            .try_fold(Pile::EMPTY, |pile, set| pile.checked_add(set.mask()))
            .map_err(NotationError::FourthCopy)?;
        Ok(Layout(sets))
    }

    /// From text that has nothing but the layout in it.
    pub(super) fn read(content: &str) -> Result<Layout, NotationError> {
        let mut cards = Vec::with_capacity(6);
        let mut sets = Vec::with_capacity(16);
        for group in notation::groups(content) {
            sets.push(notation::read_set(group, &mut cards)?);
        }
        Layout::new(sets)
    }

    /// From the card masks of a search, which makes only sets, out of real cards.
    pub(crate) fn from_masks(masks: impl IntoIterator<Item = Mask>) -> Layout {
        Layout(masks.into_iter().map(|mask| Set::from_mask(mask).expect("the search made a set")).collect())
    }

    /// The sets, in the order given.
    pub fn sets(&self) -> &[Set] {
        &self.0
    }

    /// The sets of six.
    pub fn qwirkles(&self) -> impl Iterator<Item = Set> {
        self.0.iter().copied().filter(|set| set.is_qwirkle())
    }

    pub(crate) fn without_qwirkles(&self) -> Layout {
        Layout(self.0.iter().copied().filter(|set| !set.is_qwirkle()).collect())
    }

    /// The same sets in their canonical order.
    pub(crate) fn sorted(&self) -> Layout {
        let mut sets = self.0.clone();
        sets.sort_unstable();
        Layout(sets)
    }

    pub(crate) fn masks(&self) -> Vec<Mask> {
        self.0.iter().map(|set| set.mask()).collect()
    }

    pub(crate) fn pile(&self) -> Pile {
        self.0.iter().copied().collect()
    }

    pub(crate) fn write_to(&self, out: &mut String) {
        if self.0.is_empty() {
            out.push('-');
        }
        for (index, set) in self.0.iter().enumerate() {
            if index > 0 {
                out.push_str(" / ");
            }
            notation::push_cards(out, set.cards());
        }
    }
}

impl FromStr for Layout {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Layout::read(notation::content(text))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        out.write_str(&text)
    }
}

notation::written_as_notation!(Layout);
