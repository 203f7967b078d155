//! Points, rectangles and sides, in CSS pixels.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn distance(self, other: Point) -> f32 {
        (self - other).length()
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }
}

impl std::ops::Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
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
    pub fn from_corner(corner: Point, size: Point) -> Rect {
        Rect { centre: Point { x: corner.x + size.x / 2.0, y: corner.y + size.y / 2.0 }, size }
    }

    /// The top left one.
    pub fn corner(self) -> Point {
        Point { x: self.centre.x - self.size.x / 2.0, y: self.centre.y - self.size.y / 2.0 }
    }

    pub fn shifted(self, by: Point) -> Rect {
        Rect { centre: self.centre + by, ..self }
    }

    /// Whether a point is on it or within `reach` of it.
    pub fn is_near(self, point: Point, reach: f32) -> bool {
        let offset = point - self.centre;
        offset.x.abs() < self.size.x / 2.0 + reach && offset.y.abs() < self.size.y / 2.0 + reach
    }

    /// 0 for a point on it.
    pub fn distance_to(self, point: Point) -> f32 {
        let offset = point - self.centre;
        (offset.x.abs() - self.size.x / 2.0).max(0.0).hypot((offset.y.abs() - self.size.y / 2.0).max(0.0))
    }

    /// The share of `other` that lies on it.
    pub fn share_under(self, other: Rect) -> f32 {
        let offset = other.centre - self.centre;
        let share = |offset: f32, own: f32, other: f32| {
            ((own + other) / 2.0 - offset.abs()).clamp(0.0, own.min(other)) / other.max(1.0)
        };
        share(offset.x, self.size.x, other.size.x) * share(offset.y, self.size.y, other.size.y)
    }
}

/// The edge of the tablet where a player sits, clockwise from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    pub fn degrees(self) -> i32 {
        match self {
            Side::Bottom => 0,
            Side::Left => 90,
            Side::Top => 180,
            Side::Right => 270,
        }
    }

    /// The angle that faces it and is the shortest turn away from `angle`.
    pub fn degrees_from(self, angle: i32) -> i32 {
        angle + (self.degrees() - angle + 90).rem_euclid(360) - 90
    }

    /// A distance that the player on this side sees, as it is on the screen.
    pub fn on_screen(self, distance: Point) -> Point {
        self.sees(self.sees(self.sees(distance)))
    }

    /// A rectangle on the screen, as the player on this side sees it.
    pub fn sees_rect(self, rect: Rect) -> Rect {
        let size = self.sees(rect.size);
        Rect { centre: self.sees(rect.centre), size: Point { x: size.x.abs(), y: size.y.abs() } }
    }

    /// A point or a distance on the screen, as the player on this side sees it.
    pub fn sees(self, Point { x, y }: Point) -> Point {
        match self {
            Side::Bottom => Point { x, y },
            Side::Left => Point { x: y, y: -x },
            Side::Top => Point { x: -x, y: -y },
            Side::Right => Point { x: -y, y: x },
        }
    }
}
