//! Who is reminded, when, and when that stops.

use super::*;

impl Someone<'_> {
    pub fn ask_for_reminder(self, hour: u8) {
        self.does(|app, request| app.set_reminder(request, hour))
            .unwrap();
    }
}

impl World {
    /// Does what the publisher does at that time, and returns the players whom it reminds.
    fn remind_at(&self, time: &str) -> Vec<u64> {
        self.go_to(time);
        let due = self.app.players_due_a_reminder(self.now()).unwrap();
        let is_sent = |&player: &PlayerId| {
            self.app
                .claim_reminder(player, self.now())
                .unwrap()
                .is_some()
        };

        due.into_iter()
            .filter(is_sent)
            .map(|player| player.0)
            .collect()
    }
}

const NOBODY: [u64; 0] = [];

#[test]
fn only_one_who_has_not_finished_is_reminded_and_only_once_a_day() {
    let world = World::new();
    let [late, done] = [1, 2].map(|id| world.player(id));
    late.ask_for_reminder(18);
    done.ask_for_reminder(18);
    done.win_daily_in(100);

    assert_eq!(world.remind_at("2026-12-21 17:59"), NOBODY);
    assert_eq!(world.remind_at("2026-12-21 18:00"), [1]);

    late.ask_for_reminder(19);
    assert_eq!(world.remind_at("2026-12-21 19:00"), NOBODY);
}

#[test]
fn after_downtime_no_reminder_comes_before_its_hour() {
    let world = World::new();
    world.player(1).ask_for_reminder(18);

    assert_eq!(world.remind_at("2026-12-23 09:00"), NOBODY);
    assert_eq!(world.remind_at("2026-12-23 18:00"), [1]);
}

#[test]
fn it_stops_after_seven_reminded_days_with_no_daily_started() {
    let world = World::at("2026-12-01 12:00");
    let player = world.player(1);
    player.ask_for_reminder(18);
    let mut count = 0;

    for day in 1..=20 {
        count += world.remind_at(&format!("2026-12-{day:02} 18:00")).len();
        if day == 3 {
            player.start_daily();
        }
    }

    assert_eq!(count, 3 + 7);
    assert_eq!(world.app.settings(PlayerId(1)).unwrap().reminder, None);
}

#[test]
fn play_opens_the_daily_of_the_reminders_zone_in_a_direct_message() {
    let world = World::new();
    let player = world.player(1);
    player.set_up("Asia/Tokyo", 0);
    player.ask_for_reminder(7);
    assert_eq!(world.remind_at("2026-12-21 22:00"), [1]);
    let in_private = Someone {
        server: None,
        ..player
    };

    let cover = in_private.does(|app, request| app.daily_of_reminder(request, KILLER));
    assert_eq!(cover.unwrap().cover().day, Day(63));
    assert_eq!(in_private.daily().unwrap().cover().day, Day(62));

    let board = in_private
        .open(Opening::Daily(KILLER, Day(63)), None)
        .unwrap()
        .board();
    assert_eq!(board.title.origin.day(), Some(Day(63)));
}
