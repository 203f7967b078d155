//! The tutorial's tables. Each is built so that any legal turn with enough qwirkles shows its idea.

use super::puzzle::Puzzle;

const LESSONS: [(&str, usize); 6] = [
    ("- | Ro Bx Rq Gs Rd", 0),
    ("Ys Gs Bs | Ro Ps Oq", 0),
    ("Go Gq Gd | Gq Ro Gx", 0),
    ("Yo Yq Yd Yc | Ys Bo Yx", 1),
    ("Ro Rq Rd Rc | Bo Px Go", 0),
    ("Bo Bq Bd Bc / Rx Yx Gx Bx | Oq Bs", 1),
];

pub(crate) const LESSON_COUNT: usize = LESSONS.len();

pub(crate) fn lesson(index: usize) -> Option<Puzzle> {
    let &(position, goal) = LESSONS.get(index)?;
    Some(Puzzle { position: position.parse().ok()?, goal })
}
