//! Summaries, streaks and places.

use std::time::Duration;

use super::*;
use crate::calendar::Day;

/// The streak on `today`, after a finish on each of `days` and with some days excused.
fn streak(days: impl IntoIterator<Item = i32>, excused: &[i32], today: i32) -> (u32, bool) {
    let excused = Excused(excused.iter().copied().map(Day).collect());
    let record = StreakRecord::count(days.into_iter().map(Day), &excused);
    let streak = record.on(Day(today), &excused);

    (streak.days, streak.has_day_off)
}

fn minutes(count: u64) -> Option<Duration> {
    Some(Duration::from_secs(60 * count))
}

#[test]
fn a_daily_streak_counts_each_day_once_and_lapses_when_one_is_missed() {
    let on = |today| streak([2, 1, 2], &[], today).0;

    assert_eq!([1, 2, 3, 4].map(on), [2, 2, 2, 0]);
    assert_eq!(streak([1, 3], &[], 3), (1, false));
}

#[test]
fn seven_days_earn_a_day_off_which_adds_nothing() {
    assert_eq!(streak(1..=6, &[], 8), (0, false));
    assert_eq!(streak(1..=7, &[], 8), (7, true));
    assert_eq!(streak(1..=7, &[], 9), (7, false));
    assert_eq!(streak(1..=7, &[], 10), (0, false));

    assert_eq!(streak((1..=7).chain([9]), &[], 9), (8, false));
    assert_eq!(streak((1..=7).chain([9, 11]), &[], 11), (1, false));
}

#[test]
fn seven_more_days_earn_the_next_day_off_and_only_one_is_held() {
    assert_eq!(streak((1..=7).chain(9..=14), &[], 14), (13, false));
    assert_eq!(streak((1..=7).chain(9..=15), &[], 15), (14, true));
    assert_eq!(streak(1..=14, &[], 17), (0, false));
}

#[test]
fn an_excused_day_breaks_nothing_adds_nothing_and_uses_no_day_off() {
    assert_eq!(streak([1, 4], &[2, 3], 4), (2, false));
    assert_eq!(streak([1], &[2], 4), (0, false));
    assert_eq!(streak(1..=7, &[8], 9), (7, true));
}

#[test]
fn a_loss_resets_the_win_streak_and_an_untimed_win_sets_no_time() {
    let mut summary = Summary::default();

    summary.add_win(minutes(4));
    summary.add_win(None);
    summary.add_loss();
    summary.add_win(minutes(2));

    assert_eq!((summary.played, summary.won), (4, 3));
    assert_eq!((summary.streak, summary.best_streak), (1, 2));
    assert_eq!(summary.best_time, minutes(2));
    assert_eq!(summary.average_time(), minutes(3));
}

#[test]
fn ties_share_a_place() {
    assert_eq!(places([9, 9, 7, 5, 5]).collect::<Vec<_>>(), [1, 1, 3, 4, 4]);
}
