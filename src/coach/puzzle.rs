//! "Make N qwirkles this turn", generated from a code.
//!
//! A link must open the same puzzle in every release, so nothing here may change what it draws or accepts. A test
//! pins the results.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    random::Random,
    rules::{Card, DealCode, Layout, Line, Mask, Pile, Position},
    solver,
};

/// A set on the table has one of these sizes, each as likely.
const SET_SIZES: [usize; 6] = [3, 3, 3, 4, 4, 5];

/// Names a puzzle, as `GRADE/CODE`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleId {
    grade: Grade,
    pub code: DealCode,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The most qwirkles that can be made.
    pub goal: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

/// What the puzzles of one grade are like.
pub(super) struct Recipe {
    sets: usize,
    hand: usize,
    fewest_qwirkles: usize,
    /// How many table cards the gentlest solution moves.
    pub moves: RangeInclusive<usize>,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Fiendish];

    /// As written in a puzzle's name.
    pub fn number(self) -> usize {
        match self {
            Grade::Easy => 1,
            Grade::Medium => 2,
            Grade::Hard => 3,
            Grade::Fiendish => 4,
        }
    }

    pub(super) fn recipe(self) -> Recipe {
        match self {
            Grade::Easy => Recipe { sets: 3, hand: 5, fewest_qwirkles: 1, moves: 0..=0 },
            Grade::Medium => Recipe { sets: 4, hand: 5, fewest_qwirkles: 1, moves: 1..=2 },
            Grade::Hard => Recipe { sets: 6, hand: 6, fewest_qwirkles: 1, moves: 3..=4 },
            Grade::Fiendish => Recipe { sets: 8, hand: 7, fewest_qwirkles: 2, moves: 5..=8 },
        }
    }
}

impl PuzzleId {
    pub fn new(grade: Grade, code: DealCode) -> PuzzleId {
        PuzzleId { grade, code }
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn generate(&self) -> Puzzle {
        let recipe = self.grade.recipe();
        let mut random = Random::from_text(&self.to_string());
        loop {
            if let Some(puzzle) = recipe.draw(&mut random).and_then(|position| recipe.accept(position)) {
                return puzzle;
            }
        }
    }

    fn read(text: &str) -> Option<PuzzleId> {
        let (number, code) = text.split_once('/')?;
        let number: usize = number.trim().parse().ok()?;
        let grade = Grade::ALL.into_iter().find(|grade| grade.number() == number)?;
        Some(PuzzleId::new(grade, code.parse().ok()?))
    }
}

impl Recipe {
    fn draw(&self, random: &mut Random) -> Option<Position> {
        let mut deck = Pile::WHOLE_DECK;
        let mut sets = Vec::new();
        for _ in 0..self.sets {
            let mut cards: Vec<Card> =
                (deck.distinct() & Line::new(random.below(Line::COUNT)).mask()).cards().collect();
            random.shuffle(&mut cards);
            let size = SET_SIZES[random.below(SET_SIZES.len())];
            let set: Mask = cards.get(..size)?.iter().copied().collect();
            deck -= set.into();
            sets.push(set);
        }
        let mut rest: Vec<Card> = deck.cards().collect();
        random.shuffle(&mut rest);
        Position::new(Layout::from_masks(sets), rest[..self.hand].to_vec()).ok()
    }

    fn accept(&self, position: Position) -> Option<Puzzle> {
        let (table, hand, groups) = (position.table().pile(), position.hand_pile(), position.table().masks());
        let goal = solver::most_qwirkles(table, hand);
        if goal < self.fewest_qwirkles {
            return None;
        }
        let solution = solver::exactly_within(goal, position.table(), hand, *self.moves.end())?;
        self.moves.contains(&solver::moved_cards(&groups, &solution.masks())).then_some(Puzzle { position, goal })
    }
}

impl std::str::FromStr for PuzzleId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        PuzzleId::read(text).ok_or("a puzzle is named by a grade from 1 to 4, \"/\" and a code")
    }
}

impl std::fmt::Display for PuzzleId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}/{}", self.grade.number(), self.code)
    }
}

crate::rules::notation::written_as_notation!(PuzzleId);
