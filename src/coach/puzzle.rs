//! "Make N qwirkles this turn", generated from a code.
//!
//! A link must open the same puzzle in every release, so nothing here may change what it draws or accepts. A test
//! pins the results.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    random::Random,
    rules::{Card, DealCode, Layout, Line, Pile, Position},
    solver::{self, Goal},
};

/// Names a puzzle, as `GRADE/CODE`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PuzzleId {
    grade: usize,
    pub code: DealCode,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// The most qwirkles that can be made.
    pub goal: usize,
}

pub(super) struct Grade {
    sets: usize,
    hand: usize,
    fewest_qwirkles: usize,
    /// How many table cards the gentlest solution moves.
    pub moves: RangeInclusive<usize>,
}

pub(super) const GRADES: [Grade; 4] = [
    Grade { sets: 3, hand: 5, fewest_qwirkles: 1, moves: 0..=0 },
    Grade { sets: 4, hand: 5, fewest_qwirkles: 1, moves: 1..=2 },
    Grade { sets: 6, hand: 6, fewest_qwirkles: 1, moves: 3..=4 },
    Grade { sets: 8, hand: 7, fewest_qwirkles: 2, moves: 5..=8 },
];

impl PuzzleId {
    pub fn new(grade: usize, code: DealCode) -> Option<PuzzleId> {
        (1..=GRADES.len()).contains(&grade).then_some(PuzzleId { grade, code })
    }

    pub fn grade(&self) -> usize {
        self.grade
    }

    pub fn generate(&self) -> Puzzle {
        let grade = &GRADES[self.grade - 1];
        let mut random = Random::from_text(&self.to_string());
        loop {
            if let Some(puzzle) = grade.draw(&mut random).and_then(|position| grade.accept(position)) {
                return puzzle;
            }
        }
    }
}

impl Grade {
    fn draw(&self, random: &mut Random) -> Option<Position> {
        let mut deck = Pile::WHOLE_DECK;
        let mut sets = Vec::new();
        for _ in 0..self.sets {
            let mut cards: Vec<Card> =
                (deck.distinct() & Line::new(random.below(Line::COUNT)).mask()).cards().collect();
            random.shuffle(&mut cards);
            let set: Pile = cards.get(..[3, 3, 3, 4, 4, 5][random.below(6)])?.iter().copied().collect();
            deck -= set;
            sets.push(set.distinct());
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
        let solution = solver::within_moves(&groups, &Goal::making(goal, table, hand), *self.moves.end())?;
        self.moves.contains(&solver::moved_cards(&groups, &solution.masks())).then_some(Puzzle { position, goal })
    }
}

impl std::str::FromStr for PuzzleId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/');
        let id = parts.and_then(|(grade, code)| PuzzleId::new(grade.trim().parse().ok()?, code.parse().ok()?));
        id.ok_or("a puzzle is named by a grade from 1 to 4, \"/\" and a code")
    }
}

impl std::fmt::Display for PuzzleId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}/{}", self.grade, self.code)
    }
}

crate::rules::notation::written_as_notation!(PuzzleId);
