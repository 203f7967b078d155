//! Rewinds a game, and compares what each turn took with what it could have taken.

use crate::{
    game::{Game, OpenState, Played},
    rules::{Position, Seat},
    table::Arrangement,
};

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
    pub fn of_turns(open: &OpenState, possible: &[usize], counts: impl Fn(usize) -> bool) -> Summary {
        let mut summary = Summary::default();
        for (turn, played) in open.history.iter().enumerate().filter(|&(turn, _)| counts(turn)) {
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
pub(crate) fn running_score(open: &OpenState, seat: Seat) -> Vec<usize> {
    let mut scores = vec![open.rules.head_start(seat)];
    for played in &open.history {
        scores.push(scores[scores.len() - 1] + if played.seat == seat { played.qwirkles() } else { 0 });
    }
    scores
}

/// The turns that took fewer qwirkles than were `possible`.
pub(crate) fn misses(open: &OpenState, possible: &[usize]) -> Vec<usize> {
    let turns = open.history.iter().zip(possible).enumerate();
    turns.filter(|&(_, (played, &most))| played.qwirkles() < most).map(|(turn, _)| turn).collect()
}

/// For each turn, how the cards lay before it and after each of its moves. Sets keep their places throughout.
pub(crate) fn frames(game: &Game) -> Vec<Vec<Arrangement>> {
    let mut places = Vec::new();
    let turn = |(position, played): (&Position, &Played)| {
        let start = Arrangement::new(position.table(), &places, position.hand());
        let frames = played.layout().map_or_else(|| vec![start.clone()], |layout| start.frames_to(layout));
        places = frames.last().unwrap_or(&start).places();
        frames
    };
    game.positions().iter().zip(&game.open().history).map(turn).collect()
}
