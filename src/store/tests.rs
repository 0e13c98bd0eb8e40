use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;
use std::{fs, thread};

use itertools::Itertools;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::calendar::{Day, Zone};
use crate::game::{Game, Outcome};
use crate::puzzle::{Level, Variant};
use crate::testing::{any_action, any_banked, banked, game, mangled, second, seeded};

fn fresh() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (
        Store::open_as_bot(&folder.path().join("nonet.db"), second(0)).unwrap(),
        folder,
    )
}

fn saved(game: Game) -> SavedGame {
    let origin = Origin::Daily(Day(66), Zone::named("Asia/Tokyo").unwrap());
    let (id, player, opened_at, touched_at) = (GameId(0), PlayerId(u64::MAX), second(0), second(5));
    SavedGame {
        id,
        revision: 3,
        player,
        origin,
        level: Level::Hard,
        hardest: None,
        public: true,
        opened_at,
        touched_at,
        game,
    }
}

fn excused_days(store: &Store) -> Vec<i32> {
    store
        .read(|db| db.excused())
        .unwrap()
        .0
        .into_iter()
        .map(|day| day.0)
        .collect()
}

fn a_win() -> GameResult {
    let (variant, level, time) = (Variant::Killer, Level::Easy, Duration::from_secs(300));
    GameResult {
        variant,
        level,
        outcome: Outcome::Won,
        time,
        credible: true,
        ended_at: second(0),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_saved_game_loads_back_equal(puzzle in any_banked(), actions in prop::collection::vec(any_action(), 0..60)) {
        let ((store, _folder), mut saved) = (fresh(), saved(game(puzzle)));
        store.write(|db| db.add_game(&mut saved)).unwrap();
        actions.iter().zip(0..).for_each(|(action, time)| drop(saved.game.apply(action, second(time))));
        store.write(|db| db.update_game(&saved)).unwrap();
        prop_assert_eq!(store.read(|db| db.game(saved.id)), Ok(Some(saved)));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_read_whole(
        json in mangled(vec![snapshot::encode(game(banked("C1-0001")).state()).0]),
        history in prop::collection::vec(prop_oneof![0..90_u8, Just(0xFE), Just(0xFF)], 0..24),
    ) {
        if let Some(state) = snapshot::decode(&json, &history) {
            let (json, history) = snapshot::encode(&state);
            prop_assert_eq!(snapshot::decode(&json, &history), Some(state));
        }
    }
}

#[test]
fn jobs_that_fail_or_panic_take_nothing_from_the_rest_of_their_group() {
    let (store, _folder) = fresh();
    let job = |day: i32| {
        store.write(|db| match (db.excuse(Day(day))?, day % 3) {
            ((), 0) => Ok(()),
            ((), 1) => Err(StoreError::Locked),
            _ => panic::resume_unwind(Box::new(())),
        })
    };
    thread::scope(|scope| {
        for first in (0..240).step_by(20) {
            scope.spawn(move || {
                (first..first + 20)
                    .for_each(|day| drop(panic::catch_unwind(AssertUnwindSafe(|| job(day)))))
            });
        }
    });
    assert_eq!(excused_days(&store), (0..240).step_by(3).collect_vec());
}

#[test]
fn a_full_disk_changes_nothing_and_heals() {
    let (store, _folder) = fresh();
    let allow_pages = |count: u32| {
        store.write(|db| db.one(&format!("PRAGMA max_page_count = {count}"), [], |_| Ok(())))
    };
    let large_write = || store.write(|db| (0..5000).try_for_each(|day| db.excuse(Day(day))));
    allow_pages(1).unwrap();
    assert_eq!(large_write(), Err(StoreError::Unwritable));
    assert_eq!(excused_days(&store), [0; 0]);
    allow_pages(100_000).unwrap();
    assert_eq!(large_write(), Ok(()));
}

#[test]
fn a_file_that_is_not_ours_or_is_newer_is_refused_untouched() {
    let (store, folder) = fresh();
    drop(store);
    let path = |name| folder.path().join(name);
    Connection::open(path("nonet.db"))
        .unwrap()
        .execute_batch("PRAGMA user_version = 999")
        .unwrap();
    Connection::open(path("other.db"))
        .unwrap()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    fs::write(path("notes.txt"), "Buy milk. ".repeat(50)).unwrap();
    fs::write(path("byte"), "x").unwrap();
    for (name, cause) in [
        ("nonet.db", "newer"),
        ("other.db", "not a Nonet"),
        ("notes.txt", "not a Nonet"),
        ("byte", "not a Nonet"),
    ] {
        let before = fs::read(path(name)).unwrap();
        let error = Store::open_as_bot(&path(name), second(0))
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(cause), "{name}: {error}");
        assert_eq!(fs::read(path(name)).unwrap(), before, "{name}");
    }
}

#[test]
fn privacy_covers_every_table_that_names_a_player() {
    let sql = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'player'";
    let tables: Vec<String> = fresh()
        .0
        .read(|db| db.all(sql, [], |row| row.get(0)))
        .unwrap();
    assert_eq!(
        tables.iter().sorted().collect_vec(),
        privacy::PERSONAL_TABLES.iter().sorted().collect_vec()
    );
}

#[test]
fn sweeping_clears_old_interactions_and_ended_games_but_no_game_in_play() {
    let (store, _folder) = fresh();
    let [mut ended, mut going] = [(); 2].map(|()| saved(game(banked("C1-0001"))));
    ended.game.abandon();
    let fill = |db: &Db| {
        db.add_game(&mut ended)
            .and(db.update_game(&ended))
            .and(db.add_game(&mut going))?;
        db.mark_handled(InteractionId(1), second(0))
    };
    store.write(fill).unwrap();
    let left_after = |seconds| {
        store.write(|db| db.sweep(second(seconds))).unwrap();
        store.read(|db| {
            Ok([
                db.was_handled(InteractionId(1))?,
                db.game(ended.id)?.is_some(),
                db.game(going.id)?.is_some(),
            ])
        })
    };
    assert_eq!(left_after(900), Ok([true, true, true]));
    assert_eq!(left_after(3600), Ok([false, true, true]));
    assert_eq!(left_after(31 * 86_400), Ok([false, false, true]));
}

#[test]
fn checking_finds_a_miscounted_summary_and_a_damaged_game() {
    let (store, _folder) = fresh();
    store
        .write(|db| {
            db.add_result(PlayerId(7), &a_win())
                .and(db.add_game(&mut saved(game(banked("C1-0001")))))
        })
        .unwrap();
    assert_eq!(store.read(|db| db.faults()), Ok(vec![]));
    store
        .write(|db| {
            db.execute("UPDATE summaries SET won = 9", [])
                .and(db.execute("UPDATE games SET state = '{}'", []))
        })
        .unwrap();
    let faults = store.read(|db| db.faults()).unwrap();
    assert_eq!(
        faults.iter().map(ToString::to_string).collect_vec(),
        [
            "game 1 is damaged",
            "player 7's Easy Killer stats differ from their results"
        ]
    );
}
