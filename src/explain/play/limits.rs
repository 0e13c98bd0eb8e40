//! What a player is told when they have asked for too much.

use crate::explain::words;
use crate::view::Limit;

pub fn too_often(limit: Limit, seconds_left: u64) -> String {
    let what = match limit {
        Limit::SlowJobsAMinute => "prints, imports, races or co-op boards a minute",
        Limit::GamesAMinute => "new games a minute",
        Limit::GamesADay => "new games a day",
    };
    let wait = match seconds_left {
        ..=60 => words::count(seconds_left, "second"),
        61..=3600 => words::count(seconds_left.div_ceil(60), "minute"),
        _ => words::count(seconds_left.div_ceil(3600), "hour"),
    };

    format!("The limit is {} {what}. Try again in {wait}.", limit.most())
}
