//! A kill during an upgrade leaves the old database or the new one, and never anything between.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::archive::Release;
use super::tables::Schema;
use crate::support::{Discord, NONET, until};

/// Enough history for the upgrade to take a while: 100 dailies for each of 300 more players.
const MORE_HISTORY: &str = "
    WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 29999)
    INSERT INTO daily_results
        (player, variant, day, game, zone, outcome, credible, started_at, ended_at)
    SELECT 1000 + n / 100, 'killer', 1 + n % 100, 1, 'UTC', 'won', 1, 0, 0 FROM numbers;

    INSERT INTO daily_records (player, variant, wins, last_win, run, best_run)
    SELECT DISTINCT player, 'killer', 100, 100, 100, 100 FROM daily_results WHERE player >= 1000";

#[tokio::test]
async fn a_kill_during_an_upgrade_from_format_1_leaves_the_old_database_or_the_new() {
    kill_upgrades_until_one_finishes(Release::named("1.0.0")).await;
}

#[tokio::test]
async fn a_kill_during_an_upgrade_from_format_5_leaves_the_old_database_or_the_new() {
    kill_upgrades_until_one_finishes(Release::named("1.1.0")).await;
}

async fn kill_upgrades_until_one_finishes(release: Release) {
    let discord = Discord::new().await;
    let database = discord.database();
    fs::copy(release.database(), &database).unwrap();
    discord.open_database().execute_batch(MORE_HISTORY).unwrap();

    let old_format = format_of(&discord);
    let old_schema = Schema::of(&database);
    let old_rows = old_schema.read_rows(&database);
    let mut wait = Duration::ZERO;

    // Each upgrade gets longer than the last, until one of them finishes.
    while format_of(&discord) == old_format {
        assert_eq!(Schema::of(&database), old_schema);

        let mut upgrade = start_upgrade(&discord);
        until("the upgrade starts", || upgrade_copy(&discord).is_some()).await;
        tokio::time::sleep(wait).await;
        upgrade.kill().unwrap();
        upgrade.wait().unwrap();

        assert!(old_schema.read_rows(&database) == old_rows, "rows changed");

        fs::remove_file(upgrade_copy(&discord).unwrap()).unwrap();
        wait = wait * 3 / 2 + Duration::from_millis(2);
    }

    let fresh = Discord::with_bot().await;
    assert_eq!(format_of(&discord), format_of(&fresh));
    assert_eq!(Schema::of(&database), Schema::of(&fresh.database()));
}

/// This upgrades as the bot does, and then changes nothing, since the day is excused already.
fn start_upgrade(discord: &Discord) -> Child {
    Command::new(NONET)
        .args(["excuse", "2026-12-01"])
        .env("NONET_DB", discord.database())
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

fn format_of(discord: &Discord) -> u32 {
    let connection = discord.open_database();
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0));

    version.unwrap()
}

/// The copy is finished just before the migrations start.
fn upgrade_copy(discord: &Discord) -> Option<PathBuf> {
    let is_finished_copy = |path: &PathBuf| {
        let name = path.to_string_lossy();
        name.contains("before-upgrade") && !name.contains(".partial")
    };

    let files = fs::read_dir(discord.folder.path()).unwrap();
    files
        .map(|file| file.unwrap().path())
        .find(is_finished_copy)
}
