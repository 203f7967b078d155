//! Works out which card came from where, so that each can be shown on its way. Copies of a card look alike, so cards
//! are matched by face: first those that stayed, then the nearest.

use super::{Point, Rect};
use crate::rules::Card;

/// A card somewhere on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub card: Card,
    pub rect: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    Stayed,
    From(Rect),
    /// It was not in view before.
    New,
}

/// Closer than this is the same place.
const STILL: f32 = 1.0;

fn nearest(before: &[Sighting], now: &Sighting) -> Option<usize> {
    let distance = |&index: &usize| before[index].rect.centre.distance(now.rect.centre);
    let alike = (0..before.len()).filter(|&index| before[index].card == now.card);
    alike.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// How each of the cards `after` got there.
pub(crate) fn arrivals(mut before: Vec<Sighting>, after: &[Sighting]) -> Vec<Arrival> {
    let mut arrivals = vec![Arrival::New; after.len()];
    for (now, arrival) in after.iter().zip(&mut arrivals) {
        let same = nearest(&before, now).filter(|&old| before[old].rect.centre.distance(now.rect.centre) < STILL);
        if let Some(old) = same {
            before.swap_remove(old);
            *arrival = Arrival::Stayed;
        }
    }
    for (now, arrival) in after.iter().zip(&mut arrivals).filter(|(_, arrival)| **arrival == Arrival::New) {
        if let Some(old) = nearest(&before, now) {
            *arrival = Arrival::From(before.swap_remove(old).rect);
        }
    }
    arrivals
}

/// The distance by which most of a fan has slid aside. One animation for the fan starts far sooner than one a card.
pub(crate) fn common_shift(before: &[Sighting], fan: &[Sighting]) -> Option<Point> {
    let shift = |now: &Sighting| {
        let old = before[nearest(before, now)?].rect;
        ((old.width() - now.rect.width()).abs() < STILL).then(|| now.rect.centre - old.centre)
    };
    let shifts: Vec<Point> = fan.iter().filter_map(shift).collect();
    let is_common = |one: &Point| 2 * shifts.iter().filter(|other| one.distance(**other) < STILL).count() > fan.len();
    shifts.iter().copied().find(is_common).filter(|shift| shift.distance(Point::default()) >= STILL)
}
