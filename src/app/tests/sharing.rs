//! What Share posts.

use std::time::Duration;

use super::*;

pub fn share(player: Someone, key: BoardKey) -> Result<SharedResult> {
    match player.tap_on(key, Tap::Share)? {
        Screen::Shared(result) => Ok(result),
        other => panic!("nothing was shared: {other:?}"),
    }
}

#[test]
fn a_result_is_shared_once_even_across_a_restart() {
    let mut world = World::new();
    let key = world.player(1).win_daily_in(100).key;

    let shared = share(world.player(1), key).unwrap();
    assert_eq!(shared.time, Some(Duration::from_secs(100)));

    world.restart();
    assert_eq!(share(world.player(1), key), Err(AppError::AlreadyShared));
}

#[test]
fn a_shared_daily_gives_the_streak_of_its_own_day() {
    let world = World::new();
    let player = world.player(1);

    let keys = [21, 22, 23].map(|day| {
        world.go_to(&format!("2026-12-{day} 12:00"));
        player.win_daily_in(100).key
    });

    let streaks = keys.map(|key| share(player, key).unwrap().streak);
    assert_eq!(streaks, [1, 2, 3].map(streak_of));
}

#[test]
fn a_shared_game_gives_the_win_streak_that_it_made() {
    let world = World::new();
    let player = world.player(1);

    let keys = [false, false, true, false].map(|is_assisted| {
        player.play(Level::Easy);
        if is_assisted {
            player.tap(Tap::Confirm(Action::Nudge));
        }
        player.solve_in(200).key
    });

    let streaks = keys.map(|key| share(player, key).unwrap().streak);
    assert_eq!(streaks, [1, 2, 0, 1].map(|wins| Some(Streak::Wins(wins))));
}

#[test]
fn a_time_that_was_too_fast_is_not_shared() {
    let world = World::new();
    let key = world.player(1).win_daily_in(5).key;

    assert_eq!(share(world.player(1), key).unwrap().time, None);
}

#[test]
fn a_daily_that_is_finished_days_late_claims_no_streak() {
    for (ended_at, days) in [("2026-12-22 12:00", 1), ("2026-12-23 12:00", 0)] {
        let world = World::new();
        let player = world.player(1);
        player.start_daily();

        world.go_to(ended_at);
        let finish = player.solve_in(100);

        let streak = streak_of(days);
        assert_eq!(player.daily_streak(), days);
        assert_eq!(finish.streak, streak);
        assert_eq!(share(player, finish.key).unwrap().streak, streak);
    }
}
