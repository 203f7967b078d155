use serde::{Deserialize, Serialize};

use super::Card;

const FIRST_COLOUR: u64 = 0b11_1111;
const FIRST_SHAPE: u64 = 0x4104_1041;

/// The six cards of one colour (lines 0 to 5) or of one shape (6 to 11). Every set lies on one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line(u8);

impl Line {
    pub const COUNT: usize = 12;
    pub const COLOUR_BITS: u16 = 0b11_1111;

    pub fn all() -> impl Iterator<Item = Line> {
        (0..Self::COUNT).map(Line::new)
    }

    pub fn new(index: usize) -> Line {
        Line(index as u8)
    }

    /// The card's colour and its shape.
    pub fn through(card: Card) -> [Line; 2] {
        [Line::new(card.colour()), Line::new(6 + card.shape())]
    }

    /// The line that holds all of `mask`; the colour, for a single card.
    pub fn holding(mask: u64) -> Option<Line> {
        let card = super::cards_of(mask).next()?;
        Line::through(card).into_iter().find(|line| mask & !line.mask() == 0)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_colour(self) -> bool {
        self.0 < 6
    }

    pub fn mask(self) -> u64 {
        if self.is_colour() { FIRST_COLOUR << (6 * self.0) } else { FIRST_SHAPE << (self.0 - 6) }
    }

    /// One bit for each line that lies wholly within `mask`.
    pub fn complete_in(mask: u64) -> u16 {
        let pairs = mask & (mask >> 1);
        let colours = pairs & (pairs >> 2) & (pairs >> 4) & FIRST_SHAPE;
        let pairs = mask & (mask >> 6);
        let shapes = pairs & (pairs >> 12) & (pairs >> 24) & FIRST_COLOUR;
        // The multiplication gathers bits 0, 6, … 30 at 25 to 30.
        let colours = (colours * 0x0210_8421) >> 25 & FIRST_COLOUR;
        (colours | shapes << 6) as u16
    }

    /// One bit for each line that has a card of `mask`.
    pub fn meeting(mask: u64) -> u16 {
        !Line::complete_in(!mask) & ((1 << Line::COUNT) - 1)
    }

    /// The lines whose bits are set.
    pub fn each_of(mut bits: u16) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = (bits != 0).then(|| Line(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            line
        })
    }

    pub fn bit(self) -> u16 {
        1 << self.0
    }
}
