//! Ids and tokens.
//!
//! An id is what Discord calls a snowflake: its high bits say when it was made.

use jiff::Timestamp;

/// Discord counts time from the start of 2015, which is this many milliseconds into Unix time.
const EPOCH_MS: i64 = 1_420_070_400_000;

/// The low bits of an id, which tell apart those made in one millisecond.
const BITS_BELOW_TIME: u32 = 22;

/// The lowest id that can be made at `moment`.
pub fn first_at(moment: Timestamp) -> u64 {
    let since_epoch = moment.as_millisecond() - EPOCH_MS;

    since_epoch.unsigned_abs() << BITS_BELOW_TIME
}

pub fn created_at(id: u64) -> Timestamp {
    let since_epoch = (id >> BITS_BELOW_TIME).cast_signed();

    Timestamp::from_millisecond(EPOCH_MS + since_epoch).unwrap_or_default()
}

/// Makes a token that nobody can guess.
pub fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}
