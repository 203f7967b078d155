//! Rewinds a game.

use crate::{
    game::{Game, Played},
    rules::Position,
    table::Arrangement,
};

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
