use super::*;

impl World {
    /// Does what the bot does each second, and returns the days that it posted.
    fn deliver(&self, delivery: Delivery) -> Vec<i32> {
        let now = self.now.get();
        let due = self.app.servers_due_a_post(now).unwrap();
        let posts = due
            .into_iter()
            .filter_map(|server| self.app.begin_post(server, now).unwrap());
        posts
            .inspect(|post| self.app.finish_post(&post.record, delivery, now).unwrap())
            .map(|post| post.record.day.0)
            .collect()
    }

    pub(super) fn post(&self) -> Vec<i32> {
        self.deliver(Delivery::Sent(MessageId(1)))
    }

    /// The times of the posts over that many hours.
    pub(super) fn post_times(&self, hours: u32) -> Vec<String> {
        let half_hours = (0..2 * hours).inspect(|_| self.wait(1800));
        half_hours
            .filter(|_| !self.post().is_empty())
            .map(|_| self.now.get().strftime("%d %H:%M").to_string())
            .collect()
    }
}

#[test]
fn a_skipped_hour_gets_one_post_as_the_clocks_jump() {
    let world = World::at("2027-03-13 06:00");
    world.player(1).set_up("America/New_York", 2);
    assert_eq!(world.post_times(60), ["13 07:00", "14 07:00", "15 06:00"]);
}

#[test]
fn a_repeated_hour_gets_one_post_the_first_time_round() {
    let world = World::at("2027-11-06 04:00");
    world.player(1).set_up("America/New_York", 1);
    assert_eq!(world.post_times(60), ["06 05:00", "07 05:00", "08 06:00"]);
}

#[test]
fn after_downtime_only_todays_post_goes_out_and_not_before_its_hour() {
    let mut world = World::new();
    world.player(1).set_up("UTC", 9);
    assert_eq!(world.post(), [62]);
    world.restart();
    assert_eq!(world.post(), [0; 0]);
    world.go_to("2026-12-25 08:00");
    assert_eq!(world.post(), [0; 0]);
    world.go_to("2026-12-27 23:00");
    assert_eq!([world.post(), world.post()], [vec![68], vec![]]);
}

#[test]
fn setting_up_again_within_a_date_repeats_no_post() {
    let world = World::new();
    world.player(1).set_up("Europe/Paris", 0);
    assert_eq!(world.post(), [62]);

    world.player(1).set_up("UTC", 0);
    assert_eq!(world.post_times(24), ["22 00:00"]);
}

#[test]
fn a_zone_that_is_corrected_at_once_posts_nothing_early_and_skips_no_day() {
    let world = World::new();
    let mut posted = Vec::new();

    for zone in ["UTC", "Pacific/Kiritimati", "UTC"] {
        world.player(1).set_up(zone, 0);
        posted.extend(world.post());
        world.wait(600);
    }
    assert_eq!(posted, [62]);

    world.go_to("2026-12-22 00:00");
    assert_eq!(world.post(), [63]);
}

#[test]
fn a_zone_that_is_corrected_late_still_skips_no_day() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();

    world.player(1).set_up("Pacific/Kiritimati", 0);
    assert_eq!(world.post_times(2), ["21 13:00"]);

    world.player(1).set_up("UTC", 0);
    assert_eq!(world.post_times(36), ["22 00:00", "23 00:00"]);
}

#[test]
fn a_finish_in_a_posts_last_minute_reaches_that_post() {
    let world = World::at("2026-12-21 23:59");
    world.player(1).set_up("UTC", 0);
    world.post();
    world.player(1).win_daily_in(59);

    world.go_to("2026-12-22 00:00");
    assert_eq!(world.post(), [63]);

    let now = world.now.get();
    let due = world.app.posts_due_an_edit(now).unwrap();
    let post = world.app.begin_post_edit(due[0], now).unwrap().unwrap();
    assert_eq!((post.record.day, post.sections[0].finishers), (Day(62), 1));
}

#[test]
fn an_attempt_with_no_known_end_is_made_again_and_remembers_its_first_time() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    let begin = || {
        world
            .app
            .begin_post(SERVER, world.now.get())
            .unwrap()
            .map(|post| post.record)
    };
    let first = begin();
    assert!(first.is_some() && begin().is_none());
    world.wait(30);
    assert_eq!(begin(), first);
}

#[test]
fn a_lost_channel_stops_that_servers_posts_until_setup() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.deliver(Delivery::ChannelLost);
    world.player(1).in_server(7).set_up("UTC", 0);
    assert_eq!(world.post(), [62]);
    assert_eq!(world.app.post_schedule(SERVER).unwrap().next_post_at, None);
    world.player(1).set_up("UTC", 0);
    assert_eq!(world.post(), [62]);
}

#[test]
fn off_keeps_the_zone_and_setup_keeps_what_is_left_out() {
    let world = World::new();
    let admin = world.player(1);
    admin.set_up("Asia/Tokyo", 7);
    admin.does(App::stop_posts).unwrap();
    assert_eq!(world.post_times(30), [""; 0]);
    admin
        .does(|app, request| app.set_up(request, &Setup::default(), ChannelId(9)))
        .unwrap();
    let schedule = world.app.post_schedule(SERVER).unwrap();
    assert_eq!(
        (schedule.channel, schedule.zone.name(), schedule.hour),
        (Some(CHANNEL), "Asia/Tokyo", 7)
    );
}

#[test]
fn finishers_are_edited_in_at_most_once_a_minute_and_none_is_missed() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();
    let is_due = || {
        !world
            .app
            .posts_due_an_edit(world.now.get())
            .unwrap()
            .is_empty()
    };
    world.player(1).win_daily_in(59);
    assert!(!is_due());
    world.wait(1);
    assert!(is_due());
    for (finishes_meanwhile, finishers) in [(true, 1), (false, 2)] {
        let post = world
            .app
            .begin_post_edit(PostId(1), world.now.get())
            .unwrap()
            .unwrap();
        assert_eq!(post.sections[0].finishers, finishers);
        finishes_meanwhile.then(|| world.player(2).win_daily_in(0));
        world
            .app
            .finish_post_edit(&post.record, MessageId(1), world.now.get())
            .unwrap();
        assert!(!is_due());
        world.wait(60);
        assert_eq!(is_due(), finishes_meanwhile);
    }
}

#[test]
fn the_post_of_a_day_gone_by_is_not_edited() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();
    world.player(1).does(App::stop_posts).unwrap();
    world.go_to("2026-12-28 12:00");
    world.player(1).win_daily_in(100);
    assert_eq!(world.app.posts_due_an_edit(world.now.get()), Ok(vec![]));
}

#[test]
fn attempts_that_keep_failing_are_spaced_out() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    let attempts = (0..360)
        .inspect(|_| world.wait(20))
        .filter_map(|_| world.app.begin_post(SERVER, world.now.get()).unwrap());
    assert!((15..40).contains(&attempts.count()));
}
