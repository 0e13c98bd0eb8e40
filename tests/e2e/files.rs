//! What the operator's commands, an upgrade and a deletion do to the files on disk.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use serde_json::json;

use crate::support::{Discord, until};

const FIRST_RELEASE: &[u8] = include_bytes!("../releases/1.0.0/nonet.db");

/// The name and bytes of each file beside the database, other than the bot's log.
fn files(discord: &Discord) -> BTreeMap<String, Vec<u8>> {
    fs::read_dir(discord.folder.path())
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.file_name() != "log")
        .filter_map(|entry| {
            Some((
                entry.file_name().into_string().ok()?,
                fs::read(entry.path()).ok()?,
            ))
        })
        .collect()
}

fn upgrade_copies(discord: &Discord) -> Vec<String> {
    files(discord)
        .into_keys()
        .filter(|name| name.contains("before-upgrade"))
        .collect()
}

fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into()
}

async fn with_the_first_releases_database() -> Discord {
    let discord = Discord::new().await;
    fs::write(discord.database(), FIRST_RELEASE).unwrap();
    discord.set_clock("2026-12-22 12:00");

    discord
}

#[tokio::test]
async fn reading_commands_write_nothing_and_take_a_read_only_file() {
    let older = with_the_first_releases_database().await;
    let current = Discord::new().await;
    assert!(
        current
            .operate(&["daily", "--date", "2026-12-22"])
            .status
            .success()
    );

    for discord in [older, current] {
        fs::set_permissions(discord.database(), Permissions::from_mode(0o444)).unwrap();
        let before = files(&discord);

        let elsewhere = tempfile::TempDir::new().unwrap();
        let copy = elsewhere.path().join("copy.db");
        let commands = [
            &["check"][..],
            &["daily", "--date", "2026-12-22"],
            &["backup", copy.to_str().unwrap()],
        ];

        for command in commands {
            assert!(discord.operate(command).status.success(), "{command:?}");
            assert!(files(&discord) == before, "{command:?} wrote something");
        }
    }
}

#[tokio::test]
async fn nothing_upgrades_a_database_that_an_older_bot_holds() {
    let discord = with_the_first_releases_database().await;
    let older_bots_lock = File::create(discord.folder.path().join("nonet.db.lock")).unwrap();
    older_bots_lock.lock().unwrap();
    let before = files(&discord);

    assert!(discord.operate(&["check"]).status.success());
    for command in [
        &["excuse", "2026-12-20"][..],
        &["daily", "--date", "2026-12-30"],
    ] {
        assert!(complaint(&discord.operate(command)).contains("a bot of an older version"));
    }

    assert!(files(&discord) == before);
}

#[tokio::test]
async fn an_upgrade_leaves_a_copy_for_a_week() {
    let mut discord = with_the_first_releases_database().await;
    discord.restart().await;
    discord.travel_to("2026-12-29 11:00").await;

    let [copy] = upgrade_copies(&discord).try_into().unwrap();
    let copy = rusqlite::Connection::open(discord.folder.path().join(copy)).unwrap();
    let format_and_games =
        "SELECT user_version, (SELECT count(*) > 0 FROM games) FROM pragma_user_version";
    assert_eq!(
        copy.query_row(format_and_games, [], |row| row.try_into()),
        Ok((1, true))
    );

    discord.travel_to("2026-12-29 13:00").await;
    until("the copy is removed", || {
        upgrade_copies(&discord).is_empty()
    })
    .await;
}

#[tokio::test]
async fn a_file_that_is_no_database_is_not_backed_up() {
    let discord = Discord::new().await;
    let copy = discord.folder.path().join("copy.db");

    for content in ["x", "my notes"] {
        fs::write(discord.database(), content).unwrap();

        let output = discord.operate(&["backup", copy.to_str().unwrap()]);
        assert!(complaint(&output).contains("not a Nonet database"));
        assert!(!copy.exists());
    }
}

#[tokio::test]
async fn check_lists_a_game_that_has_been_set_aside() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    player.run("play").await;
    let database = rusqlite::Connection::open(discord.database()).unwrap();
    database
        .execute("UPDATE games SET origin = 'from a later release'", [])
        .unwrap();
    assert!(complaint(&discord.operate(&["check"])).contains("1 fault"));

    assert!(player.run("play").await.content.contains("set aside"));

    let output = discord.operate(&["check"]);
    assert!(output.status.success());
    assert!(
        output
            .stdout
            .starts_with(b"game 1 cannot be read, and has been set aside\n")
    );
}

#[tokio::test]
async fn a_deleted_players_id_and_name_leave_the_files_without_waiting_for_the_sweep() {
    const ID: u64 = 424_200_000_000_001_337;
    let discord = Discord::with_bot().await;
    let mut player = discord.player(ID);
    player.run_with("play", json!({"id": "K1-0001"})).await;

    let is_stored = |needle: &[u8]| {
        files(&discord)
            .values()
            .any(|bytes| bytes.windows(needle.len()).any(|window| window == needle))
    };
    let name = player.user.name.clone();
    assert!(is_stored(&ID.to_be_bytes()) && is_stored(name.as_bytes()));

    let question = player.run("privacy delete").await;
    assert!(
        question.content.contains("already posted") && question.content.contains("stays spent")
    );
    player.tap_on(&question, "confirm").await;

    until("they are gone", || {
        !is_stored(&ID.to_be_bytes()) && !is_stored(name.as_bytes())
    })
    .await;
}
