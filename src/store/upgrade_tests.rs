//! The migrations that work figures out afresh agree with the code that keeps those figures.

use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::TempDir;

use super::Store;
use crate::testing::{second, seeded};

const FIRST_FORMAT: &str = include_str!("../../migrations/0001_initial.sql");

/// Only the number of wins and the last of them are right, since the upgrade recounts the rest.
const STALE_RECORDS: &str = "
    INSERT INTO daily_records (player, variant, wins, last_win, run, best_run)
    SELECT player, variant, count(*), max(day), 99, 99
    FROM daily_results WHERE outcome = 'won' GROUP BY player, variant";

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn streaks_and_points_are_recounted_from_the_first_releases_results(
        results in prop::collection::vec(
            (1..6, 1..16, prop::sample::select(vec!["won", "won", "assisted", "assisted", "resigned"])),
            0..120,
        ),
        excused in prop::collection::btree_set(1..16, 0..4),
    ) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("nonet.db");

        let old = Connection::open(&path).unwrap();
        old.execute_batch(&format!("BEGIN; {FIRST_FORMAT} PRAGMA user_version = 1;")).unwrap();
        for result in results {
            let sql = "REPLACE INTO daily_results VALUES (?, 'killer', ?, 1, 'UTC', ?, 1, 0, 0)";
            old.execute(sql, result).unwrap();
        }
        for day in excused {
            old.execute("INSERT INTO excused VALUES (?)", [day]).unwrap();
        }
        old.execute_batch(&format!("{STALE_RECORDS}; COMMIT")).unwrap();
        drop(old);

        let store = Store::open_beside_bot(&path, second(0)).unwrap();

        prop_assert_eq!(store.read(|db| db.faults()), Ok(vec![]));
    }
}
