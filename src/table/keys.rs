//! What the keys do while focus is on the table. Buttons name their own keys.

use super::{Action, Arrangement, Grab, PieceId, Place, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Where an arrow key leads among `points`, which are in reading order.
pub(crate) fn neighbour(points: &[Point], from: usize, direction: Direction) -> Option<usize> {
    let sign = match direction {
        Direction::Left => return from.checked_sub(1),
        Direction::Right => return (from + 1 < points.len()).then_some(from + 1),
        Direction::Up => -1.0,
        Direction::Down => 1.0,
    };
    let offsets = points.iter().map(|&point| point - points[from]).enumerate();
    // A selected card is raised a little; that is not another row.
    let ahead = offsets.filter(|(_, offset)| sign * offset.y > 30.0);
    ahead.min_by_key(|(_, offset)| (offset.x.abs() + 20.0 * offset.y.abs()) as u32).map(|(index, _)| index)
}

/// A key, whatever the modifiers that spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Direction),
    ShiftArrow(Direction),
    /// Enter or the space bar.
    Press,
    ShiftPress,
    Erase,
    Escape,
    /// In upper case.
    Letter(char),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    pub shift: bool,
    /// Control or Command.
    pub control: bool,
    pub alt: bool,
}

impl Key {
    pub const UNDO: char = 'U';
    pub const REDO: char = 'Y';

    /// `name` and `code` are a keyboard event's `key` and `code`. A letter that is not Latin goes by its key's place.
    pub fn read(name: &str, code: &str, Modifiers { shift, control, alt }: Modifiers) -> Option<Key> {
        let name = code.strip_prefix("Key").filter(|_| !name.is_ascii()).unwrap_or(name);
        let arrow = |direction| if shift { Key::ShiftArrow(direction) } else { Key::Arrow(direction) };
        match name.to_ascii_uppercase().as_str() {
            // Windows reports AltGr, which types letters, as both.
            _ if alt => None,
            "Y" if control => Some(Key::Letter(Key::REDO)),
            "Z" if control => Some(Key::Letter(if shift { Key::REDO } else { Key::UNDO })),
            _ if control => None,
            "ARROWLEFT" => Some(arrow(Direction::Left)),
            "ARROWRIGHT" => Some(arrow(Direction::Right)),
            "ARROWUP" => Some(Key::Arrow(Direction::Up)),
            "ARROWDOWN" => Some(Key::Arrow(Direction::Down)),
            "ENTER" | " " => Some(if shift { Key::ShiftPress } else { Key::Press }),
            "BACKSPACE" | "DELETE" => Some(Key::Erase),
            "ESCAPE" => Some(Key::Escape),
            other => other.parse().ok().map(Key::Letter),
        }
    }

    /// What it does with the cards, when focus is on `focused`.
    pub fn action(self, now: &Arrangement, selected: &[PieceId], focused: Option<Grab>) -> Option<Action> {
        let piece = if let Some(Grab::Card(id)) = focused { Some(id) } else { None };
        let slot = piece.and_then(|id| now.slot_of(id));
        let carried = if selected.is_empty() { piece.into_iter().collect() } else { selected.to_vec() };
        Some(match self {
            Key::ShiftArrow(direction) => {
                let index = now.hand.iter().position(|held| Some(held.id) == piece)?;
                let gap = if direction == Direction::Left { index.checked_sub(1)? } else { index + 2 };
                Action::Move(vec![piece?], Place::Hand(gap))
            }
            Key::Press => match focused? {
                Grab::Card(id) => Action::TapCard(id),
                Grab::Group(slot) => Action::TapPlace(Place::Slot(slot)),
                Grab::Felt => Action::TapPlace(Place::Slot(now.free_slot())),
                Grab::Hand => Action::TapPlace(Place::END_OF_HAND),
            },
            Key::ShiftPress => Action::Pick(piece?),
            Key::Letter('Q') => Action::QuickPlay(piece?),
            Key::Letter('N') => Action::Move(carried, Place::Slot(now.free_slot())),
            Key::Letter('P') => Action::Move(carried, Place::Slot(slot?)),
            Key::Letter('A') => Action::SelectGroup(slot?),
            Key::Erase => Action::Move(carried, Place::END_OF_HAND),
            Key::Escape => Action::Deselect,
            Key::Arrow(_) | Key::Letter(_) => return None,
        })
    }
}
