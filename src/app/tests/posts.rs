//! When daily posts are sent and edited.

use super::*;

const NO_POST: [i32; 0] = [];

impl World {
    /// Does what the publisher does in a round, and returns the days that it posted.
    fn deliver(&self, delivery: Delivery) -> Vec<i32> {
        let now = self.now();
        let mut days = Vec::new();

        for server in self.app.servers_due_a_post(now).unwrap() {
            if let Some(post) = self.app.begin_post(server, now).unwrap() {
                self.app.finish_post(&post.record, delivery, now).unwrap();
                days.push(post.record.day.0);
            }
        }

        days
    }

    pub fn post(&self) -> Vec<i32> {
        self.deliver(Delivery::Sent(MessageId(1)))
    }

    /// Lets that many hours go by, and returns the day of the month and the time of each post.
    pub fn post_times(&self, hours: u32) -> Vec<String> {
        let mut times = Vec::new();

        for _half_hour in 0..2 * hours {
            self.wait(30 * 60);
            if !self.post().is_empty() {
                times.push(self.now().strftime("%d %H:%M").to_string());
            }
        }

        times
    }

    /// Begins the server's post, as an attempt whose end will never be known.
    fn attempt_post(&self) -> Option<Post> {
        let post = self.app.begin_post(SERVER, self.now()).unwrap();

        post.map(|post| post.record)
    }

    fn is_edit_due(&self) -> bool {
        !self.app.posts_due_an_edit(self.now()).unwrap().is_empty()
    }

    pub fn begin_edit(&self) -> DailyPost {
        let due = self.app.posts_due_an_edit(self.now()).unwrap();

        self.app
            .begin_post_edit(due[0], self.now())
            .unwrap()
            .unwrap()
    }

    pub fn finish_edit(&self, post: &DailyPost) {
        self.app
            .finish_post_edit(&post.record, MessageId(1), self.now())
            .unwrap();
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
    assert_eq!(world.post(), NO_POST);

    world.go_to("2026-12-25 08:00");
    assert_eq!(world.post(), NO_POST);

    world.go_to("2026-12-27 23:00");
    assert_eq!(world.post(), [68]);
    assert_eq!(world.post(), NO_POST);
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
fn setting_up_again_leaves_the_time_to_correct_a_zone_as_it_was() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();

    world.player(1).set_up("Pacific/Kiritimati", 0);
    world.player(1).set_up("Pacific/Kiritimati", 1);

    assert_eq!(world.post_times(2), ["21 13:00"]);
}

#[test]
fn a_finish_in_a_posts_last_minute_reaches_that_post() {
    let world = World::at("2026-12-21 23:59");
    world.player(1).set_up("UTC", 0);
    world.post();
    world.player(1).win_daily_in(59);

    world.go_to("2026-12-22 00:00");
    assert_eq!(world.post(), [63]);

    let post = world.begin_edit();
    assert_eq!(post.record.day, Day(62));
    assert_eq!(post.finisher_count, 1);
}

#[test]
fn an_attempt_with_no_known_end_is_made_again_and_remembers_its_first_time() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);

    let first = world.attempt_post().unwrap();
    assert_eq!(world.attempt_post(), None);

    world.wait(30);
    assert_eq!(world.attempt_post(), Some(first));
}

#[test]
fn attempts_that_keep_failing_are_spaced_out() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    let mut attempts_in_two_hours = 0;

    for _ in 0..360 {
        world.wait(20);
        attempts_in_two_hours += world.attempt_post().iter().count();
    }

    assert!((15..40).contains(&attempts_in_two_hours));
}

#[test]
fn a_lost_channel_stops_that_servers_posts_until_setup() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);

    world.deliver(Delivery::ChannelLost);
    assert_eq!(world.app.post_schedule(SERVER).unwrap().next_post_at, None);

    world.player(1).in_server(7).set_up("UTC", 0);
    assert_eq!(world.post(), [62]);

    world.player(1).set_up("UTC", 0);
    assert_eq!(world.post(), [62]);
}

#[test]
fn off_keeps_the_zone_and_setup_keeps_what_is_left_out() {
    let world = World::new();
    let admin = world.player(1);
    admin.set_up("Asia/Tokyo", 7);

    admin.does(App::stop_posts).unwrap();
    assert!(world.post_times(30).is_empty());

    let elsewhere = ChannelId(9);
    admin
        .does(|app, request| app.set_up(request, &Setup::default(), elsewhere))
        .unwrap();

    let schedule = world.app.post_schedule(SERVER).unwrap();
    assert_eq!(schedule.channel, Some(CHANNEL));
    assert_eq!(schedule.zone.name(), "Asia/Tokyo");
    assert_eq!(schedule.hour, 7);
}

#[test]
fn finishers_are_edited_in_at_most_once_a_minute_and_none_is_missed() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();

    world.player(1).win_daily_in(59);
    assert!(!world.is_edit_due());
    world.wait(1);

    // The second player finishes while the first edit is on its way.
    let first_edit = world.begin_edit();
    assert_eq!(first_edit.finisher_count, 1);
    world.player(2).win_daily_in(0);
    world.finish_edit(&first_edit);

    assert!(!world.is_edit_due());
    world.wait(60);

    let second_edit = world.begin_edit();
    assert_eq!(second_edit.finisher_count, 2);
    world.finish_edit(&second_edit);

    world.wait(60);
    assert!(!world.is_edit_due());
}

#[test]
fn the_post_of_a_day_gone_by_is_not_edited() {
    let world = World::new();
    world.player(1).set_up("UTC", 0);
    world.post();
    world.player(1).does(App::stop_posts).unwrap();

    world.go_to("2026-12-28 12:00");
    world.player(1).win_daily_in(100);

    assert!(!world.is_edit_due());
}
