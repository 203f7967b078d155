//! The figures on the strategy page, in percent. A test measures each again; docs/coach.md has the method.

/// With all six of a colour or a shape on the table or in the hand, how often a qwirkle can be made.
pub(crate) const SIX_IN_VIEW_SCORES: usize = 94;
/// Of the turns in which a qwirkle can be made, those in which it takes a switch.
pub(crate) const NEEDS_A_SWITCH: usize = 55;
/// How often the next player can score, when the most of one colour or shape on the table is three, four or five.
pub(crate) const NEXT_SCORES: [usize; 3] = [5, 18, 37];
/// The games that someone who leaves little wins against someone who plays all the cards they can.
pub(crate) const SPARING_WINS: usize = 85;
/// The qwirkles that are made in the last round, and the turns that it has.
pub(crate) const LAST_ROUND_QWIRKLES: usize = 12;
pub(crate) const LAST_ROUND_TURNS: usize = 5;
