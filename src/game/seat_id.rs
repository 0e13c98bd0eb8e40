//! What tells the seats at one board apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(pub u64);
