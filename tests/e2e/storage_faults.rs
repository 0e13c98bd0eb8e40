//! While the database cannot be written, a move is refused with the cause. Play then goes on.

use crate::support::{Discord, Seen, assert_contains};

#[tokio::test]
async fn a_locked_database_is_named_changes_nothing_and_heals() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    let lock = discord.lock_database();
    let refusal = player.tap("digit:1").await;

    assert_contains(&refusal.content, "database is locked");
    assert_contains(&refusal.content, "Nothing has changed");

    drop(lock);
    let board = player.tap("digit:2").await;

    assert_contains(&board.text(), "Entered r1c1=2");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_named_changes_nothing_and_heals() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    // Only the soft limit is lowered, so that it can be raised again.
    discord.limit_bot("--fsize=0:unlimited");
    let refusal = player.tap("digit:1").await;

    assert_contains(&refusal.content, "disk is full");
    assert_contains(&refusal.content, "Nothing has changed");

    discord.limit_bot("--fsize=unlimited");
    let board = player.tap("digit:2").await;

    assert_contains(&board.text(), "Entered r1c1=2");
    discord.operate(&["check"]).assert_success();
}

#[tokio::test]
async fn a_logged_failure_names_its_command_and_its_game() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    let damage = "UPDATE games SET state = '?'";
    discord.open_database().execute(damage, []).unwrap();
    player.place("111").await;

    discord.until_logged("cannot be read").await;
    assert_contains(&discord.log(), r#"interaction{command="place" game=1}"#);
}
