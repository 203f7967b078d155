//! The daily puzzle and its streak. Both go by calendar date, never by hours passed.

use super::puzzle::PuzzleId;

/// The grade for each day of the week, from Thursday, which 1970-01-01 was.
const WEEK: [usize; 7] = [2, 3, 3, 4, 1, 2, 2];

/// A calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

impl Day {
    pub fn before(self) -> Day {
        Day(self.0.saturating_sub(1))
    }

    pub fn puzzle(self) -> PuzzleId {
        format!("{}/DAY{}", WEEK[self.0 as usize % 7], self.0).parse().expect("a grade and a short code")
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
