use std::fmt;
use std::num::NonZeroU8;

use super::set::{array_index, bit_set};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet(u16) of Digit, capacity 9);
array_index!(Digit, 9);

impl Digit {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    pub fn new(value: impl TryInto<u8>) -> Option<Self> {
        value
            .try_into()
            .ok()
            .filter(|&value| value <= 9)
            .and_then(NonZeroU8::new)
            .map(Self)
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)?)
    }

    const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub const fn index(self) -> usize {
        self.value() as usize - 1
    }

    pub const fn value(self) -> u8 {
        self.0.get()
    }

    pub const fn to_char(self) -> char {
        (b'0' + self.value()) as char
    }
}

impl DigitSet {
    /// How many different sets there are.
    pub const COUNT: usize = 512;

    /// Bit 0 stands for the digit 1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Reads a list such as `125`.
    pub fn parse(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }

    pub fn sum(self) -> u8 {
        self.iter().map(Digit::value).sum()
    }

    /// The digits that make `sum` together with some member.
    pub const fn partners(self, sum: u8) -> Self {
        // Mirroring turns each digit d into 17 - d, and the shifts then into sum - d.
        let mirrored = self.0.reverse_bits() as u64;
        if sum > 18 {
            Self::EMPTY
        } else {
            Self::from_bits((mirrored << sum >> 17) as u16)
        }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The digits side by side: `125`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_the_digits_that_complete_the_sum() {
        for sum in 0..=45u8 {
            for set in (0..512).map(DigitSet::from_bits) {
                let expected = set
                    .iter()
                    .filter_map(|digit| Digit::new(sum.checked_sub(digit.value())?));
                assert_eq!(set.partners(sum), expected.collect(), "{set} towards {sum}");
            }
        }
    }
}
