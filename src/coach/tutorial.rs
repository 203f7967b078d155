//! The tutorial's tables. Each is built so that any legal turn with enough qwirkles shows its idea.

use super::puzzle::Puzzle;

pub(crate) const LESSON_COUNT: usize = Lesson::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Lay,
    Add,
    NoDoubles,
    Qwirkle,
    Switch,
    SwitchToQwirkle,
}

impl Lesson {
    /// In the order taught.
    pub const ALL: [Lesson; 6] =
        [Lesson::Lay, Lesson::Add, Lesson::NoDoubles, Lesson::Qwirkle, Lesson::Switch, Lesson::SwitchToQwirkle];

    pub fn puzzle(self) -> Puzzle {
        let (position, goal) = match self {
            Lesson::Lay => ("- | Ro Bx Rq Gs Rd", 0),
            Lesson::Add => ("Ys Gs Bs | Ro Ps Oq", 0),
            Lesson::NoDoubles => ("Go Gq Gd | Gq Ro Gx", 0),
            Lesson::Qwirkle => ("Yo Yq Yd Yc | Ys Bo Yx", 1),
            Lesson::Switch => ("Ro Rq Rd Rc | Bo Px Go", 0),
            Lesson::SwitchToQwirkle => ("Bo Bq Bd Bc / Rx Yx Gx Bx | Oq Bs", 1),
        };
        Puzzle { position: position.parse().expect("a lesson is a position"), goal }
    }
}
