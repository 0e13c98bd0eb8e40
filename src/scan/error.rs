//! The reasons why a file gives no puzzle.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum ScanError {
    /// It is no PNG, JPEG, WebP or GIF.
    NotAPicture,
    /// It starts as one of those, but is cut short or damaged.
    Damaged,
    TooManyBytes,
    TooManyPixels,
    NoGrid,
    /// The grid is neither 9x9 nor 6x6.
    OtherSize,
    Killer,
    /// There is a grid, but with fewer digits than any puzzle has.
    TooFewDigits,
}
