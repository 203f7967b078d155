//! The tutorial's tables. Each is built so that any turn that meets its goal shows its idea.

use super::{play_safe::Safety, puzzle::Puzzle, risk::Outlook};
use crate::rules::{Pile, Position};

/// The step that tells how the game ends. The lessons on the rules come before it, and those on strategy after.
pub(crate) const ENDING: usize = 6;
pub(crate) const STRATEGY_LESSONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Lay,
    Add,
    NoDoubles,
    Qwirkle,
    Switch,
    SwitchToQwirkle,
    CountToSix,
    MindWhatYouLeave,
}

impl Lesson {
    /// Steps count from 0.
    pub fn at(step: usize) -> Option<Lesson> {
        use Lesson::*;
        let rules = [Lay, Add, NoDoubles, Qwirkle, Switch, SwitchToQwirkle];
        let mut steps = rules.map(Some).into_iter().chain([None, Some(CountToSix), Some(MindWhatYouLeave)]);
        steps.nth(step)?
    }

    pub fn puzzle(self) -> Puzzle {
        let (position, goal) = match self {
            Lesson::Lay => ("- | Ro Bx Rq Gs Rd", 0),
            Lesson::Add => ("Ys Gs Bs | Ro Ps Oq", 0),
            Lesson::NoDoubles => ("Go Gq Gd | Gq Ro Gx", 0),
            Lesson::Qwirkle => ("Yo Yq Yd Yc | Ys Bo Yx", 1),
            Lesson::Switch => ("Ro Rq Rd Rc | Bo Px Go", 0),
            Lesson::SwitchToQwirkle => ("Bo Bq Bd Bc / Rx Yx Gx Bx | Oq Bs", 1),
            Lesson::CountToSix => ("Ro Yo Go Bo / Rc Gc Bc Pc / Gq Gd Gs | Oq Gx Pd", 1),
            Lesson::MindWhatYouLeave => ("Rc Oc Yc Gc / Po Pq Pd Ps | Pc Bo Bq Yx Bd", 0),
        };
        let position: Position = position.parse().expect("a lesson is a position");
        let outlook = (self == Lesson::MindWhatYouLeave).then(|| Outlook::around(&position, Pile::EMPTY));
        Puzzle { safety: outlook.and_then(|outlook| Safety::of(&position, outlook)), position, goal }
    }
}
