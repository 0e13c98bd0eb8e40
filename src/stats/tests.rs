//! Summaries, streaks and places.

use std::time::Duration;

use super::*;
use crate::calendar::Day;
use crate::game::Outcome::{self, Assisted, Resigned, Won};

/// The streak on `today`, after these results and with these days excused.
fn streak(results: &[(i32, Outcome)], excused: &[i32], today: i32) -> u32 {
    let excused = Excused(excused.iter().copied().map(Day).collect());
    let results = results.iter().map(|&(day, outcome)| (Day(day), outcome));

    DailyRecord::count(results, &excused).streak(Day(today), &excused)
}

fn minutes(count: u64) -> Option<Duration> {
    Some(Duration::from_secs(60 * count))
}

#[test]
fn a_daily_streak_lapses_when_a_day_is_missed_or_lost() {
    let two_wins = [(1, Won), (2, Won)];
    assert_eq!(
        [2, 3, 4].map(|today| streak(&two_wins, &[], today)),
        [2, 2, 0]
    );

    assert_eq!(streak(&[(1, Won), (2, Resigned)], &[], 2), 0);
    assert_eq!(streak(&[(1, Won), (3, Won)], &[], 3), 1);
}

#[test]
fn an_assisted_finish_holds_a_streak_but_neither_adds_to_it_nor_revives_it() {
    assert_eq!(streak(&[(1, Won), (2, Assisted), (3, Won)], &[], 3), 2);
    assert_eq!(streak(&[(1, Won), (2, Assisted)], &[], 3), 1);
    assert_eq!(streak(&[(1, Won), (3, Assisted)], &[], 3), 0);
}

#[test]
fn an_excused_day_breaks_nothing_and_adds_nothing() {
    assert_eq!(streak(&[(1, Won), (4, Won)], &[2, 3], 4), 2);
    assert_eq!(streak(&[(1, Won), (2, Resigned)], &[2], 3), 1);
    assert_eq!(streak(&[(1, Won)], &[2], 4), 0);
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
