//! One streak across all dailies, its day off, and the server's streak.

use itertools::Itertools;

use super::*;

fn go_to_day(world: &World, date: u32) {
    world.go_to(&format!("2026-12-{date} 12:00"));
}

/// The post that the server gets on that date of December.
fn post_on(world: &World, date: u32) -> DailyPost {
    go_to_day(world, date);

    world.app.begin_post(SERVER, world.now()).unwrap().unwrap()
}

#[test]
fn any_daily_adds_to_the_streak_once_a_day_and_the_seventh_earns_a_day_off() {
    let world = World::new();
    let ann = world.player(1);

    ann.solve_daily_with_help();
    assert_eq!(ann.win_daily_of(Variant::Classic, 100).streak, streak_of(1));

    for date in 22..27 {
        go_to_day(&world, date);
        ann.win_daily_of(Variant::Mini, 60);
    }

    go_to_day(&world, 27);
    let Some(Streak::Days(seventh)) = ann.win_daily_of(Variant::Mini, 60).streak else {
        panic!("a daily has a daily streak");
    };
    assert_eq!((seventh.days, seventh.has_day_off), (7, true));

    go_to_day(&world, 29);
    assert_eq!(ann.win_daily_of(Variant::Mini, 60).streak, streak_of(8));
    world.assert_sound();
}

#[test]
fn giving_up_one_daily_leaves_the_streak_to_another() {
    let world = World::new();
    let ann = world.player(1);
    ann.win_daily_of(Variant::Mini, 60);

    go_to_day(&world, 22);
    ann.start_daily();
    let sequel = ann
        .tap(Tap::Confirm(Action::Resign))
        .finish()
        .sequel
        .unwrap();

    assert_eq!(sequel.others, [Variant::Mini, Variant::Classic]);
    assert_eq!(ann.win_daily_of(Variant::Mini, 60).streak, streak_of(2));
}

#[test]
fn the_calendar_has_no_missed_day_before_the_first_daily() {
    let world = World::new();
    let ann = world.player(1);
    ann.win_daily_of(Variant::Mini, 60);
    go_to_day(&world, 23);

    let mut marked = ann.stats().calendar;
    marked.retain(|(_, mark)| *mark != DayMark::Open);

    assert_eq!(
        marked,
        [(Day(62), DayMark::Won), (Day(63), DayMark::Missed)]
    );
}

#[test]
fn the_calendar_does_not_call_a_day_off_missed() {
    let world = World::new();
    let ann = world.player(1);
    for date in 21..28 {
        go_to_day(&world, date);
        ann.win_daily_of(Variant::Mini, 60);
    }
    go_to_day(&world, 30);

    let mut missed = ann.stats().calendar;
    missed.retain(|(_, mark)| *mark == DayMark::Missed);

    assert_eq!(missed, [(Day(70), DayMark::Missed)]);
}

#[test]
fn the_servers_streak_is_kept_by_any_member_whose_finish_counts() {
    let world = World::new();
    let admin = world.player(9);
    admin.set_up("UTC", 0);

    world.player(1).win_daily_of(Variant::Mini, 60);
    go_to_day(&world, 22);
    world.player(2).solve_daily_with_help();
    assert_eq!(post_on(&world, 23).server_streak, 2);

    world.app.excuse(Day(64)).unwrap();
    assert_eq!(post_on(&world, 24).server_streak, 2);

    world.player(3).in_server(7).win_daily_of(Variant::Mini, 60);
    world.player(1).win_daily_of(Variant::Mini, 60);
    admin.toggle_void(1);
    assert_eq!(post_on(&world, 25).server_streak, 0);
}

#[test]
fn the_post_names_yesterdays_finishers_by_daily_and_fastest_first() {
    let world = World::new();
    world.player(9).set_up("UTC", 0);
    world.player(1).solve_daily_with_help();
    world.player(2).win_daily_in(300);
    world.player(3).win_daily_in(200);
    world.player(3).win_daily_of(Variant::Mini, 60);

    let names = |it: Finishers| {
        (
            it.variant,
            it.named.iter().flat_map(|row| &row.name).join(" "),
        )
    };
    let lists = post_on(&world, 22).day_before.into_iter().map(names);

    assert_eq!(
        lists.collect_vec(),
        [(Variant::Mini, "p3".into()), (KILLER, "p3 p2 p1".into())]
    );
}
