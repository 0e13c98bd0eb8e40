use itertools::Itertools;

use super::*;

fn board(player: Someone, ranking: Ranking) -> String {
    let board = player
        .does(|app, request| app.leaderboard(request, ranking, KILLER))
        .unwrap();
    board
        .top
        .iter()
        .chain(&board.own)
        .map(|entry| format!("{} {}", entry.place, entry.name))
        .join(", ")
}

#[test]
fn today_ranks_credible_wins_with_ties_and_without_the_voided() {
    let world = World::new();
    for (id, seconds) in [(1, 300), (2, 100), (3, 100), (4, 80)] {
        world.player(id).win_daily_in(seconds);
    }
    let void = || {
        world
            .player(9)
            .does(|app, request| app.toggle_void(request, PlayerId(2)))
            .unwrap()
    };
    assert_eq!(board(world.player(9), Ranking::Today), "1 p2, 1 p3, 3 p1");
    assert_eq!(void(), (Day(62), Voiding::Voided));
    assert_eq!(board(world.player(9), Ranking::Today), "1 p3, 2 p1");
    assert_eq!(board(world.player(2).in_server(7), Ranking::Today), "1 p2");
    assert_eq!(void(), (Day(62), Voiding::Restored));
    assert_eq!(board(world.player(9), Ranking::Today), "1 p2, 1 p3, 3 p1");
}

#[test]
fn the_caller_sees_their_own_place_below_the_top_ten() {
    let world = World::new();
    (1..=12).for_each(|id| drop(world.player(id).win_daily_in(100 + id as i64)));
    assert!(board(world.player(12), Ranking::Today).ends_with("9 p9, 10 p10, 12 p12"));
    assert!(board(world.player(3), Ranking::Today).ends_with("9 p9, 10 p10"));
}

#[test]
fn streaks_lapse_and_players_drop_off_after_fourteen_days_away() {
    let world = World::new();
    world.player(1).win_daily_in(100);
    world.player(2).win_daily_in(100);
    world.go_to("2026-12-22 12:00");
    world.player(2).win_daily_in(100);
    assert_eq!(board(world.player(9), Ranking::Streak), "1 p2, 2 p1");
    world.go_to("2026-12-23 12:00");
    assert_eq!(
        [Ranking::Streak, Ranking::Wins].map(|ranking| board(world.player(9), ranking)),
        ["1 p2", "1 p2, 2 p1"]
    );
    world.go_to("2027-01-05 00:00");
    assert_eq!(board(world.player(9), Ranking::Wins), "1 p2");
}

#[test]
fn voiding_someone_with_no_time_says_so_and_changes_nothing() {
    let world = World::new();
    let admin = world.player(9);

    let voiding = admin.does(|app, request| app.toggle_void(request, PlayerId(1)));
    assert_eq!(voiding, Ok((Day(62), Voiding::NoTime)));

    world.player(1).win_daily_in(100);
    assert_eq!(board(admin, Ranking::Today), "1 p1");
}
