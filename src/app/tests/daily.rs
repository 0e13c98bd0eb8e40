use strum::IntoEnumIterator;

use super::*;

#[test]
fn everyone_gets_one_attempt_at_the_same_puzzle() {
    let world = World::new();
    let (first, second) = (world.player(1), world.player(2).in_server(7));
    assert_eq!(first.win_daily_in(100).streak, Some(Streak::Days(1)));
    second.start_daily();
    assert_eq!(first.game().game.puzzle(), second.game().game.puzzle());
    let elsewhere = first.in_server(7);
    assert_eq!(elsewhere.daily().finish().outcome, Outcome::Won);
    assert_eq!(
        elsewhere
            .open(Opening::Daily(KILLER, Day(62)), None)
            .unwrap()
            .finish()
            .outcome,
        Outcome::Won
    );
}

#[test]
fn the_ranked_time_runs_from_start_and_through_pauses() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();
    player.tap(Tap::Act(Action::Pause));
    world.wait(1000);
    player.tap(Tap::Act(Action::Resume));
    let finish = player.solve_in(100);
    assert_eq!(
        (finish.play_time.as_secs(), finish.time.unwrap().as_secs()),
        (100, 1100)
    );
}

#[test]
fn a_daily_in_play_at_midnight_can_be_finished_first() {
    let world = World::at("2026-12-21 23:50");
    let player = world.player(1);
    let key = player.start_daily().board().key;
    world.go_to("2026-12-22 00:20");
    assert_eq!(player.daily().cover().earlier, Some((Day(62), key)));
    assert!(player.start_daily().question().is_some());
    player.solve_in(100);
    assert_eq!(player.win_daily_in(100).streak, Some(Streak::Days(2)));
}

#[test]
fn an_earlier_daily_is_closed_by_a_confirmed_start_or_by_an_hours_neglect() {
    let world = World::at("2026-12-21 23:50");
    let [hasty, idle] = [1, 2].map(|id| world.player(id));
    let old = hasty.start_daily().board().key;
    idle.start_daily();
    world.go_to("2026-12-22 00:20");
    hasty
        .open(Opening::Daily(KILLER, Day(63)), Some(old))
        .unwrap();
    world.go_to("2026-12-22 01:00");
    assert!(matches!(
        idle.daily().cover(),
        DailyCover {
            earlier: None,
            closed: Some(Day(62)),
            ..
        }
    ));
    assert!(
        [hasty, idle]
            .iter()
            .all(|player| player.stat("Easy").starts_with("played 1, won 0"))
    );
}

#[test]
fn yesterdays_start_button_brings_todays_cover() {
    let world = World::at("2026-12-22 00:01");
    assert_eq!(
        world
            .player(1)
            .open(Opening::Daily(KILLER, Day(62)), None)
            .unwrap()
            .cover()
            .day,
        Day(63)
    );
}

#[test]
fn a_started_daily_keeps_its_zone_and_results_may_come_out_of_order() {
    let world = World::new();
    let (home, ahead) = (world.player(1), world.player(1).in_server(7));
    ahead.set_up("Pacific/Auckland", 0);
    let started = ahead.start_daily().board();
    assert!(matches!(started.title.origin, Origin::Daily(Day(63), _)));
    assert_eq!(home.daily().board().key, started.key);
    home.solve_in(100);
    home.win_daily_in(100);
    assert_eq!(ahead.streak(), 2);

    let (home, ahead) = (world.player(2), world.player(2).in_server(7));
    let started = home.start_daily().board().key;
    assert_eq!(ahead.daily().board().key, started);
}

#[test]
fn a_streak_lapses_with_a_missed_day_until_that_day_is_excused() {
    let world = World::new();
    let player = world.player(1);
    player.win_daily_in(100);
    world.go_to("2026-12-22 12:00");
    assert_eq!(player.streak(), 1);
    world.go_to("2026-12-23 12:00");
    assert_eq!(player.streak(), 0);
    player.win_daily_in(100);
    world.app.excuse(Day(63)).unwrap();
    assert_eq!(player.streak(), 2);
    assert_eq!(world.app.store.read(|db| db.faults()), Ok(vec![]));
}

#[test]
fn an_assist_asks_first_and_costs_the_streak() {
    let world = World::new();
    let player = world.player(1);
    player.win_daily_in(100);
    world.go_to("2026-12-22 12:00");
    player.start_daily();
    let stakes = Stakes {
        win_streak: 0,
        daily_streak: 1,
    };
    assert_eq!(
        player.does(App::hint).unwrap().question(),
        Some(Question::Assist {
            action: Action::ShowHint,
            stakes
        })
    );
    player.tap(Tap::Confirm(Action::ShowHint));
    assert_eq!(player.solve_in(100).streak, Some(Streak::Days(0)));
}

#[test]
fn deleting_leaves_no_trace_and_buys_no_second_attempt() {
    const ID: u64 = 4_242_000_000_000_013;
    let world = World::new();
    let player = world.player(ID);
    player.set_up("UTC", 0);
    player.win_daily_in(100);
    player
        .open(Opening::Daily(Variant::Classic, Day(62)), None)
        .unwrap();
    player.play(Level::Easy);
    player
        .does(|app, request| app.open_lobby(request, CHANNEL, KILLER, Level::Easy))
        .unwrap();
    world
        .player(2)
        .does(|app, request| app.toggle_void(request, PlayerId(ID)))
        .unwrap();
    let data: serde_json::Value = player.does(App::personal_data).unwrap().parse().unwrap();
    assert!(
        data.as_object()
            .unwrap()
            .values()
            .all(|rows| rows[0]["player"].as_str() == Some(&ID.to_string())),
        "{data}"
    );
    assert!(
        !data
            .to_string()
            .contains(&player.game().game.solution().to_string())
    );

    player.does(App::delete_personal_data).unwrap();
    world.app.tidy(world.now.get()).unwrap();
    for file in std::fs::read_dir(&world.folder).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let holds = |needle: &[u8]| bytes.windows(needle.len()).any(|window| window == needle);
        assert!(!holds(&ID.to_be_bytes()) && !holds(ID.to_string().as_bytes()));
    }
    for variant in Variant::iter() {
        assert_eq!(
            player
                .does(|app, request| app.daily(request, variant))
                .err(),
            Some(Problem::AttemptSpent(Day(62)))
        );
    }
    world.go_to("2026-12-22 12:00");
    world.app.tidy(world.now.get()).unwrap();
    assert_eq!(
        world
            .sql()
            .query_row("SELECT count(*) FROM spent_attempts", [], |row| row.get(0)),
        Ok(0)
    );
}
