//! Splits cards into sets.
//!
//! Cards on one line form `k` sets exactly when none appears more than `k` times and there are at least `3k`. So a
//! layout is a number of sets for each of the 12 lines. More sets hold more cards, so the search starts from the most
//! that each line could have alone, and takes one away wherever lines compete for the same cards.

use crate::rules::{Card, Line, Pile, cards_of};

const COLOURS: usize = 0;
const SHAPES: usize = 1;

fn side(line: Line) -> usize {
    if line.is_colour() { COLOURS } else { SHAPES }
}

/// How many sets each line has, as the room that gives each cell on its colour's side and its shape's.
#[derive(Clone, Copy, Default)]
pub(super) struct Room([Pile; 2]);

impl Room {
    /// The most sets that each line could make if no other line took its cards.
    pub fn most_for(cards: Pile) -> Room {
        const FIELDS: u64 = 0x4104_1041;
        // Counts all six lines of a side at once, in six-bit fields.
        let per_colour = |plane: u64| {
            let pairs = plane - (plane >> 1 & (FIELDS * 0b01_0101));
            (pairs & (FIELDS * 3)) + (pairs >> 2 & (FIELDS * 3)) + (pairs >> 4 & (FIELDS * 3))
        };
        let mut room = Room::default();
        let mut colour_counts = 0;
        let mut shape_counts = [0; 6];
        for (plane, &bits) in cards.0.iter().enumerate() {
            let needed = 3 * (plane as u32 + 1);
            colour_counts += per_colour(bits);
            room.0[COLOURS].0[plane] = ((colour_counts + FIELDS * u64::from(32 - needed)) >> 5 & FIELDS) * 0b11_1111;
            let mut shapes = 0;
            for (shape, count) in shape_counts.iter_mut().enumerate() {
                *count += (bits & FIELDS << shape).count_ones();
                shapes |= u64::from(*count >= needed) << shape;
            }
            room.0[SHAPES].0[plane] = shapes * FIELDS;
        }
        room
    }

    /// The most copies of each card that these sets can hold.
    pub fn capacity(self) -> Pile {
        self.0[COLOURS] + self.0[SHAPES]
    }

    fn sets(self, line: Line) -> usize {
        self.0[side(line)].0.iter().filter(|&&plane| plane & line.mask() != 0).count()
    }

    fn one_fewer(mut self, line: Line) -> Room {
        self.0[side(line)] -= Pile::of(line.mask());
        self
    }
}

/// Cards shared out among lines so that every line's cards form sets.
#[derive(Clone, Copy, Default)]
pub(super) struct Cover {
    room: Room,
    shares: [Pile; 2],
}

impl Cover {
    pub fn cards(&self) -> Pile {
        self.shares[COLOURS] + self.shares[SHAPES]
    }

    /// The cards, without those beyond `required` that a line can spare.
    pub fn trimmed_towards(&self, required: Pile) -> Pile {
        let mut extra = self.cards() - required;
        let mut kept = self.cards();
        for line in Line::all() {
            let share = self.shares[side(line)].within(line.mask());
            let unwanted = share & extra;
            if unwanted.is_empty() {
                continue;
            }
            let spare = if unwanted == share { usize::MAX } else { share.len() - 3 * self.room.sets(line) };
            let dropped: Pile = unwanted.cards().take(spare).collect();
            extra -= dropped;
            kept -= dropped;
        }
        kept
    }

    /// Deals each line's cards round-robin, which keeps copies apart.
    pub fn masks(&self) -> Vec<u64> {
        let mut masks = Vec::with_capacity(24);
        for line in Line::all() {
            let (first, sets) = (masks.len(), self.room.sets(line));
            masks.resize(first + sets, 0);
            let mut next = first;
            for card in self.shares[side(line)].within(line.mask()).cards() {
                masks[next] |= card.bit();
                next = if next + 1 == masks.len() { first } else { next + 1 };
            }
        }
        masks
    }
}

/// Decides, for each card that both its lines want, which line does without it.
struct Sharing {
    /// Cards that each line can still give up.
    spare: [i32; Line::COUNT],
    given_up: [Pile; 2],
    visited: u16,
}

impl Sharing {
    /// Fails with a group of lines that together have too few cards.
    fn share(cards: Pile, room: Room) -> Result<Cover, u16> {
        let wanted = room.0.map(|side| cards & side);
        let mut contested = wanted[COLOURS] - (cards - wanted[SHAPES]);
        let mut sharing = Sharing { spare: [0; Line::COUNT], given_up: [Pile::EMPTY; 2], visited: 0 };
        // A line that can spare all its contested cards settles them at once.
        for line in Line::all() {
            let here = contested.within(line.mask());
            if here.is_empty() {
                continue;
            }
            let spare = wanted[side(line)].within(line.mask()).len() as i32 - 3 * room.sets(line) as i32;
            sharing.spare[line.index()] = spare;
            if spare >= here.len() as i32 {
                sharing.given_up[side(line)] += here;
                contested = contested.within(!line.mask());
            }
        }
        for card in contested.0.into_iter().flat_map(cards_of) {
            sharing.visited = 0;
            let line = Line::through(card).into_iter().find(|&line| sharing.make_spare(line, contested));
            sharing.given_up[side(line.ok_or(sharing.visited)?)] += card.into();
        }
        Ok(Cover { room, shares: [COLOURS, SHAPES].map(|side| wanted[side] - sharing.given_up[side]) })
    }

    /// Lets `line` give up one more card, if need be by taking an `open` one back from a line that can spare it.
    fn make_spare(&mut self, line: Line, open: Pile) -> bool {
        if self.visited & line.bit() != 0 {
            return false;
        }
        self.visited |= line.bit();
        if self.spare[line.index()] > 0 {
            self.spare[line.index()] -= 1;
            return true;
        }
        let (own, other) = (side(line), 1 - side(line));
        let mut returnable = cards_of(self.given_up[own].distinct() & open.distinct() & line.mask());
        let Some(card) = returnable.find(|&card: &Card| self.make_spare(Line::through(card)[other], open)) else {
            return false;
        };
        self.given_up[own] -= card.into();
        self.given_up[other] += card.into();
        true
    }
}

/// Looks for sets that hold all of `required` and leave out fewer than `limit` of `cards`.
pub(super) struct CoverSearch {
    pub cards: Pile,
    pub required: Pile,
    pub limit: usize,
    /// Whether any such cover will do, or the one that leaves out the fewest is wanted.
    pub any: bool,
}

impl CoverSearch {
    pub fn run(mut self, room: Room) -> Option<Cover> {
        let mut best = None;
        self.descend(room, 0, &mut best);
        best
    }

    fn descend(&mut self, room: Room, mut fixed: u16, best: &mut Option<Cover>) {
        let capacity = room.capacity();
        let left_out = self.cards.excess_over(capacity);
        if !capacity.holds(self.required) || left_out >= self.limit {
            return;
        }
        match Sharing::share(self.cards, room) {
            Ok(cover) => {
                *best = Some(cover);
                self.limit = if self.any { 0 } else { left_out };
            }
            Err(crowded) => {
                for line in Line::each_of(crowded & !fixed) {
                    self.descend(room.one_fewer(line), fixed, best);
                    if left_out >= self.limit {
                        return;
                    }
                    fixed |= line.bit();
                }
            }
        }
    }
}
