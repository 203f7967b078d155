//! Where the slots lie and how large the cards are, in CSS pixels.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

const CARD_ASPECT: f32 = 1.36;
/// A fan of six is this many cards wide.
const FAN_WIDTH: f32 = 4.9;
/// Room round a fan, for its mat and its label.
const MARGIN: Point = Point { x: 14.0, y: 22.0 };
/// Rather than go below this, the table scrolls.
const SMALLEST_CARD: f32 = 32.0;
/// The widest card, as a share of the felt's shorter side.
const LARGEST_CARD_SHARE: f32 = 0.18;
/// Beyond this width, a share of any more room goes to the felt round the cards.
const ROOMY_CARD: f32 = 60.0;
const AIR: f32 = 0.2;
const FEWEST_SLOTS: usize = 4;
/// A column brings more slots than a row, so it is worth slightly smaller cards.
const COLUMN_BONUS: f32 = 1.18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn distance(self, other: Point) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

/// An upright rectangle on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub centre: Point,
    pub size: Point,
}

impl Rect {
    /// Whether a point is on it or within `reach` of it.
    pub fn is_near(self, point: Point, reach: f32) -> bool {
        let offset = point - self.centre;
        offset.x.abs() < self.size.x / 2.0 + reach && offset.y.abs() < self.size.y / 2.0 + reach
    }

    /// A card's width, whichever way the table is turned.
    pub fn width(self) -> f32 {
        self.size.x.min(self.size.y)
    }
}

/// The edge of the tablet where a player sits, clockwise from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    #[default]
    Bottom,
    Left,
    Top,
    Right,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Bottom, Side::Left, Side::Top, Side::Right];

    /// Two players face each other, and more sit clockwise.
    pub fn usual(seat: Seat, players: usize) -> Side {
        match (seat.index(), players) {
            (0, _) => Side::Bottom,
            (1, 2) | (2, _) => Side::Top,
            (1, _) => Side::Left,
            _ => Side::Right,
        }
    }

    /// How far the table is turned to face it, clockwise.
    pub fn degrees(self) -> u16 {
        match self {
            Side::Bottom => 0,
            Side::Left => 90,
            Side::Top => 180,
            Side::Right => 270,
        }
    }

    /// A distance on the screen, as the player on this side sees it.
    pub fn sees(self, Point { x, y }: Point) -> Point {
        match self {
            Side::Bottom => Point { x, y },
            Side::Left => Point { x: y, y: -x },
            Side::Top => Point { x: -x, y: -y },
            Side::Right => Point { x: -y, y: x },
        }
    }
}

/// The felt, cut into slots. It grows by a whole column or row at a time, like zooming out, so no set changes its
/// column or row when more arrive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The slot in each cell.
    pub rows: Vec<Vec<usize>>,
    pub card_width: u32,
    pub slot_width: u32,
    pub slot_height: u32,
    pub scrolls: bool,
}

impl Grid {
    pub fn new(size: Point, slots: usize) -> Grid {
        let across = |columns: usize| (size.x / columns as f32 - MARGIN.x) / FAN_WIDTH;
        let down = |rows: usize| (size.y / rows as f32 - MARGIN.y) / CARD_ASPECT;
        let mut rows = vec![vec![0]];
        loop {
            let (width, height) = (rows[0].len(), rows.len());
            if width * height >= slots.max(FEWEST_SLOTS) {
                let fitting = across(width).min(down(height)).min(LARGEST_CARD_SHARE * size.x.min(size.y));
                let fitting = fitting - AIR * (fitting - ROOMY_CARD).max(0.0);
                let card_width = fitting.max(SMALLEST_CARD.min(across(width))).max(1.0);
                let slot_height = (size.y / height as f32).max(card_width * CARD_ASPECT + MARGIN.y);
                return Grid {
                    rows,
                    card_width: card_width as u32,
                    slot_width: (size.x / width as f32) as u32,
                    slot_height: slot_height as u32,
                    scrolls: down(height) < card_width,
                };
            }
            let is_better =
                COLUMN_BONUS * across(width + 1) >= down(height + 1) || width == 1 && height >= FEWEST_SLOTS;
            if is_better && across(width + 1) >= SMALLEST_CARD {
                rows.iter_mut().zip(width * height..).for_each(|(row, slot)| row.push(slot));
            } else {
                rows.push((width * height..).take(width).collect());
            }
        }
    }
}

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
