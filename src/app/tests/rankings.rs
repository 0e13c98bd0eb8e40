//! A server's leaderboards.

use itertools::Itertools;

use super::*;

/// The places and names that `player` is shown, such as `1 p2, 2 p1`.
fn places(player: Someone, ranking: Ranking) -> String {
    let board = player.leaderboard(ranking).unwrap();
    let rows = board.top.iter().chain(&board.own);

    rows.map(|row| format!("{} {}", row.place, row.name))
        .join(", ")
}

#[test]
fn today_ranks_credible_wins_with_ties_and_without_the_voided() {
    let world = World::new();
    let admin = world.player(9);
    for (id, seconds) in [(1, 300), (2, 100), (3, 100), (4, 80)] {
        world.player(id).win_daily_in(seconds);
    }
    assert_eq!(places(admin, Ranking::Today), "1 p2, 1 p3, 3 p1");

    assert_eq!(admin.toggle_void(2), (Day(62), Voiding::Voided));
    assert_eq!(places(admin, Ranking::Today), "1 p3, 2 p1");
    assert_eq!(places(world.player(2).in_server(7), Ranking::Today), "1 p2");

    assert_eq!(admin.toggle_void(2), (Day(62), Voiding::Restored));
    assert_eq!(places(admin, Ranking::Today), "1 p2, 1 p3, 3 p1");
}

#[test]
fn the_caller_sees_their_own_place_below_the_top_ten() {
    let world = World::new();
    for id in 1..=12 {
        world.player(id).win_daily_in(100 + id as i64);
    }

    let of_twelfth = world.player(12).leaderboard(Ranking::Today).unwrap();
    assert_eq!(of_twelfth.top.len(), 10);
    assert_eq!(of_twelfth.own.unwrap().place, 12);

    let of_third = world.player(3).leaderboard(Ranking::Today).unwrap();
    assert_eq!(of_third.own, None);
}

#[test]
fn streaks_lapse_and_players_drop_off_after_fourteen_days_away() {
    let world = World::new();
    let onlooker = world.player(9);
    world.player(1).win_daily_in(100);
    world.player(2).win_daily_in(100);

    world.go_to("2026-12-22 12:00");
    world.player(2).win_daily_in(100);
    assert_eq!(places(onlooker, Ranking::Streak), "1 p2, 2 p1");

    world.go_to("2026-12-23 12:00");
    assert_eq!(places(onlooker, Ranking::Streak), "1 p2");
    assert_eq!(places(onlooker, Ranking::Wins), "1 p2, 2 p1");

    world.go_to("2027-01-05 00:00");
    assert_eq!(places(onlooker, Ranking::Wins), "1 p2");
}

#[test]
fn voiding_someone_with_no_time_says_so_and_changes_nothing() {
    let world = World::new();
    let admin = world.player(9);

    assert_eq!(admin.toggle_void(1), (Day(62), Voiding::NoTime));

    world.player(1).win_daily_in(100);
    assert_eq!(places(admin, Ranking::Today), "1 p1");
}
