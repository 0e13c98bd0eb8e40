//! A host's clock that is wrong for a while leaves nothing stuck, and nothing untrue.

use super::races::{edited, finishers, started};
use super::*;

#[test]
fn posts_go_on_after_a_clock_that_was_ahead() {
    for wrong_time in ["2027-12-21 12:00", "2026-12-23 12:00"] {
        let world = World::new();
        world.player(1).set_up("UTC", 9);
        world.post();
        world.go_to(wrong_time);
        world.tidy();
        assert_eq!(world.post().len(), 1);

        world.go_to("2026-12-21 13:00");
        world.tidy();

        assert_eq!(
            world.post_times(48),
            ["22 09:00", "23 09:00"],
            "{wrong_time}"
        );
    }
}

#[test]
fn setup_mends_posts_at_once() {
    let world = World::at("2027-12-21 12:00");
    world.player(1).set_up("UTC", 9);
    world.post();

    world.go_to("2026-12-21 12:00");
    world.player(1).set_up("UTC", 9);

    assert_eq!(world.post(), [62]);
}

#[test]
fn dailies_from_a_year_ahead_block_neither_todays_nor_the_streak() {
    let world = World::new();
    let player = world.player(1);
    player.win_daily_in(100);

    world.go_to("2027-12-20 12:00");
    player.win_daily_in(100);
    world.go_to("2027-12-21 12:00");
    let unfinished = player.start_daily().board().key;

    world.go_to("2026-12-22 12:00");
    world.tidy();
    assert_eq!(player.daily().unwrap().cover().day, Day(63));
    player
        .open(Opening::Daily(KILLER, Day(63)), Some(unfinished))
        .unwrap();
    player.solve_in(100);

    assert_eq!(player.daily_streak(), 2);
    world.assert_sound();
}

#[test]
fn a_race_from_a_year_ahead_still_ends() {
    let world = World::at("2027-12-21 12:00");
    started(&world, 2);

    world.go_to("2026-12-21 12:00");
    world.tidy();
    world.wait(3 * 3600);

    assert_eq!(edited(&world).unwrap().phase, RacePhase::OutOfTime);
}

#[test]
fn a_racer_who_finishes_after_the_clock_is_set_back_has_no_time_and_keeps_their_turn() {
    let world = World::new();
    started(&world, 3);
    world.player(1).solve_in(300);

    world.go_to("2026-12-21 11:00");
    assert_eq!(world.player(2).solve_in(100).time, None);

    world.go_to("2026-12-21 12:10");
    world.player(3).solve_in(100);

    assert_eq!(
        finishers(&edited(&world).unwrap()),
        [
            (1, Some("p1"), Some(300)),
            (2, Some("p2"), None),
            (3, Some("p3"), Some(700))
        ]
    );
}

#[test]
fn a_daily_played_while_the_clock_is_set_back_is_won_without_a_time() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();

    world.wait(-400);
    let finish = player.solve_in(500);

    assert_eq!((finish.outcome, finish.time), (Outcome::Won, None));
    let board = player.leaderboard(Ranking::Today);
    assert_eq!(board.unwrap().rows, []);
}
