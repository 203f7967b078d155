//! Rows of numbers, in vector registers. Sums keep one order and nothing is fused, so every processor agrees to the bit.

use std::ops::{Add, AddAssign, Mul};

use bytemuck::{Pod, Zeroable};
use wide::f32x16;

pub(super) const WIDTH: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Row([f32x16; 2]);

/// A row for each number of the row that it transforms.
pub(super) type Matrix = [Row; WIDTH];

impl Row {
    pub fn from_numbers(numbers: [f32; WIDTH]) -> Row {
        Row(bytemuck::cast(numbers))
    }

    pub fn numbers(&self) -> &[f32; WIDTH] {
        bytemuck::cast_ref(&self.0)
    }

    /// Combines the numbers that lie in the same place.
    pub fn zip(self, other: Row, combine: impl Fn(f32x16, f32x16) -> f32x16) -> Row {
        Row([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    /// Negative numbers become zero.
    pub fn rectified(self) -> Row {
        self.zip(Row::default(), f32x16::fast_max)
    }

    pub fn dot(self, other: Row) -> f32 {
        self.zip(other, Mul::mul).numbers().iter().sum()
    }

    pub fn times(&self, matrix: &Matrix) -> Row {
        self.numbers().iter().zip(matrix).map(|(&number, &row)| row * number).sum()
    }
}

impl Add for Row {
    type Output = Row;

    fn add(self, other: Row) -> Row {
        self.zip(other, Add::add)
    }
}

impl AddAssign for Row {
    fn add_assign(&mut self, other: Row) {
        *self = *self + other;
    }
}

impl Mul<f32> for Row {
    type Output = Row;

    fn mul(self, factor: f32) -> Row {
        Row([self.0[0] * factor, self.0[1] * factor])
    }
}

impl std::iter::Sum for Row {
    fn sum<I: Iterator<Item = Row>>(rows: I) -> Row {
        rows.fold(Row::default(), Add::add)
    }
}
