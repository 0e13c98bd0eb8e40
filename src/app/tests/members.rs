//! Who is on a server's boards, and under which name.

use super::rankings::places;
use super::*;

impl World {
    /// Does what the publisher does, and returns whom it has asked about.
    fn ask_about_members(&self, answer: Option<&MemberAnswer>) -> Vec<u64> {
        let now = self.now();
        let due = self.app.members_due_a_question(now).unwrap();

        for &(server, player) in &due {
            self.app.begin_member_question(server, player, now).unwrap();
            if let Some(answer) = answer {
                self.app
                    .finish_member_question(server, player, answer, now)
                    .unwrap();
            }
        }

        due.iter().map(|(_, player)| player.0).collect()
    }
}

#[test]
fn an_idle_member_is_asked_about_every_two_weeks_and_stays_until_they_have_left() {
    let world = World::new();
    world.player(1).win_daily_in(100);
    let still_there = MemberAnswer::StillThere {
        name: "renamed".into(),
    };

    world.run_for_days(13);
    assert!(world.ask_about_members(None).is_empty());

    // A question that gets no answer is put again the next day.
    world.run_for_days(2);
    assert_eq!(world.ask_about_members(None), [1]);
    assert!(world.ask_about_members(None).is_empty());
    world.run_for_days(1);
    assert_eq!(world.ask_about_members(Some(&still_there)), [1]);

    world.run_for_days(13);
    assert_eq!(places(world.player(2), Ranking::Wins), "1 renamed");
    assert!(world.ask_about_members(None).is_empty());

    world.run_for_days(1);
    assert_eq!(world.ask_about_members(Some(&MemberAnswer::Left)), [1]);
    assert_eq!(places(world.player(2), Ranking::Wins), "");
}

#[test]
fn a_member_is_forgotten_after_a_year_without_play_anywhere() {
    let world = World::new();
    let [idle, elsewhere] = [1, 2].map(|id| world.player(id));
    idle.win_daily_in(100);
    elsewhere.win_daily_in(100);

    world.go_to("2027-06-01 12:00");
    elsewhere.in_server(7).win_daily_in(100);
    world.go_to("2027-12-23 12:00");
    world.tidy();

    assert_eq!(places(world.player(3), Ranking::Wins), "1 p2");
}

#[test]
fn a_move_on_the_grid_does_not_bring_back_an_old_name() {
    let world = World::new();
    let player = world.player(1);
    player.win_daily_in(100);
    let key = player.play(Level::Easy).board().key;
    let session = player.sign_in();

    let renamed = Request {
        name: "new".into(),
        ..player.request()
    };
    world.app.play(&renamed, &PlayOptions::default()).unwrap();
    let request = session.request(None, Language::ENGLISH, world.now());
    world
        .app
        .touch(&request, key, &Tap::Act(Action::AutoNotes))
        .unwrap();

    assert_eq!(places(world.player(2), Ranking::Wins), "1 new");
}
