//! What a player is told when they have asked for too much.

use crate::model::Language;
use crate::text::say;
use crate::view::Limit;

pub fn too_often(language: Language, limit: Limit, seconds_left: u64) -> String {
    let most = limit.most();
    let stated = match limit {
        Limit::SlowJobsAMinute => say!(language, "limit-slow-jobs", most),
        Limit::GamesAMinute => say!(language, "limit-games-a-minute", most),
        Limit::GamesADay => say!(language, "limit-games-a-day", most),
    };

    let wait = match seconds_left {
        ..=60 => say!(language, "wait-seconds", count = seconds_left),
        61..=3600 => say!(language, "wait-minutes", count = seconds_left.div_ceil(60)),
        _ => say!(language, "wait-hours", count = seconds_left.div_ceil(3600)),
    };

    [stated, wait].join(" ")
}
