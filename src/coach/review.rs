//! Compares what each turn took with what it could have taken.

use crate::game::OpenState;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub taken: usize,
    pub possible: usize,
    pub best_turn: usize,
    /// Qwirkles that the next player could make after these turns.
    pub left: usize,
}

impl Summary {
    /// `possible` has the most qwirkles for every turn of the game.
    pub fn new(open: &OpenState, possible: &[usize], seat: usize) -> Summary {
        let mut summary = Summary::default();
        for (turn, played) in open.history.iter().enumerate().filter(|(_, played)| played.seat.index() == seat) {
            let [possible, left] = [turn, turn + 1].map(|turn| possible.get(turn).copied().unwrap_or(0));
            summary.add(Summary { taken: played.qwirkles(), possible, best_turn: played.qwirkles(), left });
        }
        summary
    }

    pub fn add(&mut self, other: Summary) {
        self.taken += other.taken;
        self.possible += other.possible;
        self.left += other.left;
        self.best_turn = self.best_turn.max(other.best_turn);
    }

    /// `None` when no qwirkle was possible.
    pub fn percent_found(&self) -> Option<usize> {
        (100 * self.taken + self.possible / 2).checked_div(self.possible)
    }
}

/// A seat's score before the first turn and after each.
pub(crate) fn running_score(open: &OpenState, seat: usize) -> Vec<usize> {
    let mut scores = vec![0];
    for played in &open.history {
        scores.push(scores[scores.len() - 1] + if played.seat.index() == seat { played.qwirkles() } else { 0 });
    }
    scores
}
