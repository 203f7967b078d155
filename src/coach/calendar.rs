//! The daily puzzle and its streak. Both go by calendar date, never by hours passed.

use super::puzzle::{Grade, PuzzleId};

/// A calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Day {
    pub fn before(self) -> Day {
        Day(self.0.saturating_sub(1))
    }

    pub fn puzzle(self) -> PuzzleId {
        let grade = match self.weekday() {
            Weekday::Monday => Grade::Easy,
            Weekday::Tuesday | Weekday::Wednesday | Weekday::Thursday => Grade::Medium,
            Weekday::Friday | Weekday::Saturday => Grade::Hard,
            Weekday::Sunday => Grade::Fiendish,
        };
        PuzzleId::new(grade, format!("DAY{}", self.0).parse().expect("a short code"))
    }

    fn weekday(self) -> Weekday {
        // 1970-01-01 was a Thursday.
        match self.0 % 7 {
            0 => Weekday::Thursday,
            1 => Weekday::Friday,
            2 => Weekday::Saturday,
            3 => Weekday::Sunday,
            4 => Weekday::Monday,
            5 => Weekday::Tuesday,
            _ => Weekday::Wednesday,
        }
    }

    /// The day whose puzzle this is.
    pub fn of(puzzle: &PuzzleId) -> Option<Day> {
        let day = Day(puzzle.code.as_str().strip_prefix("DAY")?.parse().ok()?);
        (day.puzzle() == *puzzle).then_some(day)
    }
}

/// Days in a row with the daily puzzle solved, through today or yesterday. It is derived afresh each time, so a wrong
/// clock can hide it but never erase it. Days that are ahead after flying west still count.
pub(crate) fn streak(solved: &[PuzzleId], today: Day) -> usize {
    let days: Vec<Day> = solved.iter().filter_map(Day::of).collect();
    let is_solved = |day: &u32| days.contains(&Day(*day));
    let Some(anchor) = [today.0, today.before().0, today.0 + 1].into_iter().find(is_solved) else { return 0 };
    (0..anchor).rev().take_while(is_solved).count() + (anchor..).take_while(is_solved).count()
}
