//! A set of the numbers 0 to 8, which can stand for digits, for lines, or for the cells of a house.
//!
//! Having one type for all three lets subsets and fish share one search.

use std::ops::BitOr;

use crate::puzzle::DigitSet;

/// Bit `n` is set when `n` is a member. A [`DigitSet`] is laid out alike, with 0 for the digit 1.
#[derive(Clone, Copy)]
pub struct IndexSet(u16);

impl IndexSet {
    pub const EMPTY: Self = Self(0);

    pub fn from_fn(is_member: impl Fn(usize) -> bool) -> Self {
        let mut bits = 0;
        for index in 0..9 {
            bits |= u16::from(is_member(index)) << index;
        }

        Self(bits)
    }

    pub fn from_digits(digits: DigitSet) -> Self {
        Self(digits.bits())
    }

    pub fn to_digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, index: usize) -> bool {
        (self.0 >> index) & 1 == 1
    }

    pub fn with(self, index: usize) -> Self {
        Self(self.0 | (1 << index))
    }

    /// The members in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&index| self.contains(index))
    }

    /// Removes the lowest member and returns it. The set must not be empty.
    pub fn take_lowest(&mut self) -> usize {
        let lowest = self.0.trailing_zeros() as usize;

        // Subtracting 1 clears the lowest set bit, and leaves all the bits above it as they are.
        self.0 &= self.0 - 1;

        lowest
    }
}

impl BitOr for IndexSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
