//! How the strips of collected qwirkles share the room beside the seats.

/// How collected qwirkles are stacked where seats stand side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StripColumns {
    pub rows: usize,
    /// For each seat.
    pub columns: Vec<usize>,
}

/// The band keeps its height, so the strips are large while they are few.
pub(crate) fn strip_columns(scores: &[usize]) -> StripColumns {
    let columns = |rows: usize| scores.iter().map(move |score| score.div_ceil(rows).max(1));
    let rows = (2..6).find(|&rows| columns(rows).sum::<usize>() <= rows + 1).unwrap_or(6);
    StripColumns { rows, columns: columns(rows).collect() }
}

/// How many lines the strips take where seats stand one under the other, with this many strips in a line.
pub(crate) fn strip_lines(scores: &[usize], abreast: usize) -> usize {
    scores.iter().map(|score| score.div_ceil(abreast)).sum::<usize>().max(1)
}
