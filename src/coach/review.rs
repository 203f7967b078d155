//! Rewinds a game.

use crate::{
    game::{Game, OpenState, Played},
    rules::{Position, Seat},
    table::Arrangement,
};

/// A seat's score before the first turn and after each.
pub(crate) fn running_score(open: &OpenState, seat: Seat) -> Vec<usize> {
    let mut scores = vec![open.rules.head_start(seat)];
    for played in &open.history {
        scores.push(scores[scores.len() - 1] + if played.seat == seat { played.qwirkles() } else { 0 });
    }
    scores
}

/// For each turn, how the cards lay before it and after each of its moves. Sets keep their places throughout.
pub(crate) fn frames(game: &Game) -> impl Iterator<Item = Vec<Arrangement>> {
    let mut places = Vec::new();
    let turn = move |(position, played): (Position, &Played)| {
        let start = Arrangement::new(position.table(), &places, position.hand());
        let frames = played.layout().map_or_else(|| vec![start.clone()], |layout| start.frames_to(layout));
        places = frames.last().unwrap_or(&start).places();
        frames
    };
    game.positions().into_iter().zip(&game.open().history).map(turn)
}
