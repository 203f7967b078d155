//! Tells taps from drags, with any number of fingers down.

use super::{PieceId, Point};

/// A press that stays this close is a tap.
const SLOP: f32 = 8.0;

/// What a pointer went down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grab {
    Card(PieceId),
    Group(usize),
    Felt,
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Tap(Grab),
    Lift(Grab),
    Carry,
    Drop,
    Cancel,
}

#[derive(Default)]
pub(crate) struct Gestures {
    presses: Vec<(i32, Grab, Point)>,
    dragging: Option<i32>,
}

impl Gestures {
    pub fn down(&mut self, pointer: i32, grab: Grab, at: Point) -> Option<Gesture> {
        // The same pointer again means that its release was never reported.
        let lost = self.cancel(pointer);
        if self.dragging.is_none() {
            self.presses.push((pointer, grab, at));
        }
        lost
    }

    pub fn moved(&mut self, pointer: i32, to: Point) -> Option<Gesture> {
        if self.dragging == Some(pointer) {
            return Some(Gesture::Carry);
        }
        let index = self.presses.iter().position(|&(id, _, from)| id == pointer && from.distance(to) > SLOP)?;
        let (_, grab @ (Grab::Card(_) | Grab::Group(_)), _) = self.presses.remove(index) else { return None };
        self.presses.clear();
        self.dragging = Some(pointer);
        Some(Gesture::Lift(grab))
    }

    pub fn up(&mut self, pointer: i32) -> Option<Gesture> {
        if self.dragging.take_if(|id| *id == pointer).is_some() {
            return Some(Gesture::Drop);
        }
        let &(_, grab, _) = self.presses.iter().find(|press| press.0 == pointer)?;
        // Whatever else was down all along is a resting hand.
        self.presses.clear();
        Some(Gesture::Tap(grab))
    }

    pub fn cancel(&mut self, pointer: i32) -> Option<Gesture> {
        self.presses.retain(|press| press.0 != pointer);
        self.dragging.take_if(|id| *id == pointer).map(|_| Gesture::Cancel)
    }
}
