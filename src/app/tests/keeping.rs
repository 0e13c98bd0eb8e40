//! What must stay, and what must go.

use super::*;

/// Ways in which a stored game can be unreadable, each with the statement that mends it again.
const DAMAGE: [(&str, &str); 3] = [
    ("origin = 'later ' || origin", "origin = substr(origin, 7)"),
    ("state = '!' || state", "state = substr(state, 2)"),
    (
        "origin = '?' || origin, puzzle = '?' || puzzle",
        "origin = substr(origin, 2), puzzle = substr(puzzle, 2)",
    ),
];

impl World {
    fn change_games(&self, change: &str) {
        self.sql()
            .execute(&format!("UPDATE games SET {change}"), [])
            .unwrap();
    }

    fn note_presence(&self, presence: Presence) {
        self.app
            .note_presence(&[(SERVER, presence)], self.now.get())
            .unwrap();
    }
}

fn open_daily(player: Someone) -> Result<Screen> {
    player.does(|app, request| app.daily(request, KILLER))
}

#[test]
fn an_unreadable_daily_is_set_aside_whole_and_buys_no_second_attempt() {
    for (damage, repair) in DAMAGE {
        let world = World::new();
        let player = world.player(1);
        player.start_daily();
        player.place("111").unwrap();
        let before = player.game();

        world.change_games(damage);
        assert_eq!(
            open_daily(player).err(),
            Some(StoreError::DamagedGame(before.id).into())
        );
        assert_eq!(
            open_daily(player).err(),
            Some(Problem::AttemptSpent(Day(62))),
            "{damage}"
        );

        world.change_games(repair);
        world.tidy();
        assert_eq!(open_daily(player).unwrap().board().key.game, before.id);
        assert_eq!(player.game(), before);
    }
}

#[test]
fn a_game_that_is_set_aside_outlasts_the_sweep_and_is_covered_by_privacy() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    world.change_games("state = 'from a later release'");
    player.place("111").unwrap_err();

    world.go_to("2027-06-01 12:00");
    world.tidy();
    assert!(
        player
            .does(App::personal_data)
            .unwrap()
            .contains("from a later release")
    );

    player.does(App::delete_personal_data).unwrap();
    assert_eq!(world.count_rows("games"), 0);
}

#[test]
fn deleting_an_unreadable_daily_buys_no_second_attempt() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();
    world.change_games("origin = '?'");

    player.does(App::delete_personal_data).unwrap();

    assert_eq!(
        open_daily(player).err(),
        Some(Problem::AttemptSpent(Day(62)))
    );
}

#[test]
fn race_games_and_abandoned_dailies_go_after_thirty_days_but_a_casual_game_stays() {
    let world = World::new();
    let player = world.player(1);
    races::started(&world, 2);
    player.start_daily();
    player.play(Level::Hard);

    world.go_to("2027-01-20 11:00");
    world.tidy();
    assert_eq!(world.count_rows("games"), 4);

    world.go_to("2027-01-20 15:00");
    world.tidy();
    assert_eq!(
        (world.count_rows("games"), world.count_rows("races")),
        (1, 0)
    );
    assert_eq!(player.game().level, Level::Hard);
    assert!(player.stat("Easy").starts_with("played 1, won 0"));
}

#[test]
fn a_server_that_is_gone_gets_no_posts_and_comes_back_whole() {
    let world = World::new();
    world.player(1).set_up("Asia/Tokyo", 7);
    let before = world.app.post_schedule(SERVER).unwrap();

    world.note_presence(Presence::Gone);
    assert_eq!(world.post_times(29 * 24), [""; 0]);
    world.tidy();

    world.note_presence(Presence::Present);
    assert_eq!(world.app.post_schedule(SERVER).unwrap(), before);
    assert_eq!(world.post(), [91]);
}

#[test]
fn a_server_that_stays_gone_is_deleted_after_thirty_days() {
    let world = World::new();
    world.player(1).set_up("Asia/Tokyo", 7);
    world.post();
    world.note_presence(Presence::Gone);

    // Each later start finds it gone again, which must not put off its deletion.
    world.go_to("2027-01-20 12:01");
    world.note_presence(Presence::Gone);
    world.tidy();

    let left = ["servers", "members", "posts"].map(|table| world.count_rows(table));
    assert_eq!(left, [0, 0, 0]);
}

#[test]
fn a_thousand_deletions_leave_no_id_anywhere_in_the_files() {
    // These ids are in no order, so that SQLite has to move rows between pages.
    const PREFIX: u64 = 0x05E3_1337_0000_0000;
    const KEPT_PREFIX: u64 = 0x05E3_1338_0000_0000;
    let scrambled = |index: u32| u64::from(index.wrapping_mul(2_654_435_761));

    let world = World::new();
    let (store, now) = (&world.app.store, world.now.get());
    let add_all = |db: &crate::store::Db| {
        (0..1000)
            .flat_map(|index| [PREFIX, KEPT_PREFIX].map(|prefix| prefix + scrambled(index)))
            .try_for_each(|id| db.mark_seen(SERVER, PlayerId(id), "a name of some length", now))
    };
    store.write(add_all).unwrap();
    world.app.scrub().unwrap();

    let delete_all = |db: &crate::store::Db| {
        (0..1000).try_for_each(|index| db.delete_player(PlayerId(PREFIX + scrambled(index)), now))
    };
    store.write(delete_all).unwrap();
    world.app.scrub().unwrap();

    let files = std::fs::read_dir(&world.folder).unwrap();
    let bytes: Vec<u8> = files
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    let holds = |prefix: u64| {
        bytes
            .windows(4)
            .any(|window| window == &prefix.to_be_bytes()[..4])
    };
    assert!(holds(KEPT_PREFIX) && !holds(PREFIX));
}

#[test]
fn the_demos_clock_never_runs_backwards_across_a_restart() {
    let day = std::time::Duration::from_secs(24 * 3600);
    let world = World::new();
    world.app.save_demo_shift(day).unwrap();

    world.wait(3600);

    assert_eq!(world.app.demo_shift(world.now.get()), Ok(day));
}
