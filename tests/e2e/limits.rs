//! No player can use up the bot's memory, its processor or its workers.

use serde_json::json;

use crate::support::sandbox::protocol::callback_type;
use crate::support::{BAFFLING_KILLER, Discord, Player};

#[cfg(target_os = "linux")]
#[tokio::test]
async fn each_limit_holds_under_caps_on_memory_and_processor_time() {
    use crate::support::{Seen, assert_contains, blank_grid};

    // The allocator would otherwise reserve a gigabyte of addresses, which the cap would count.
    let mut discord = Discord::new().await;
    discord.env.push(("MIMALLOC_ARENA_RESERVE", "32MiB".into()));
    discord.restart().await;

    let mut player = discord.player_with_board(2).await;
    discord.limit_bot("--data=400000000");
    discord.limit_bot("--cpu=60");

    // Typed moves may be 2000 characters long.
    let form = player.open_form().await;
    let at_limit = player.submit(&form, &"111 ".repeat(500)).await;
    let past_limit = player.submit(&form, &"111 ".repeat(500_000)).await;
    assert_contains(&at_limit.text(), "Entered r1c1=1");
    assert_contains(&past_limit.text(), "limit of 2000 characters");

    // A short link may unpack to megabytes.
    let packed = lz_str::compress_to_base64("a".repeat(4_000_000).as_str());
    let link = format!("https://sudokupad.app/fpuzzles{packed}");
    let refusal = player.run_with("import", json!({"puzzle": link})).await;
    assert_contains(&refusal.content, "limit of 1 MB");

    // Imports and prints share an allowance of ten a minute, and the import was the first.
    for count in 2..30 {
        let answer = player.run("print").await;
        let is_refused = answer.content.contains("10 prints");
        assert_eq!(is_refused, count > 10, "at number {count}");
    }

    // The game has come through it all.
    let board = player.tap("undo").await;
    assert_eq!(board.grid(), blank_grid());
}

#[tokio::test]
async fn one_players_imports_hold_up_nobody_elses_print() {
    let discord = Discord::with_bot().await;
    let greedy = discord.player(2);
    let import = Player::command("import", json!({"puzzle": BAFFLING_KILLER}));
    let imports: Vec<_> = (0..10).map(|_| greedy.send(&import)).collect();

    let print = Player::command("print", json!({}));
    let printed = discord.player(3).attempt(&print).await.unwrap();

    // A PDF is always deferred at once.
    assert_eq!(printed.callback, Some(callback_type::DEFERRED_MESSAGE));
    let pdf = &printed.message.unwrap().attachments[0];
    assert!(pdf.bytes.starts_with(b"%PDF"));

    let mut refused = 0;
    for sent in imports {
        let answer = sent.outcome().await.unwrap().message.unwrap();
        if answer.content.contains("still working on your last one") {
            refused += 1;
        }
    }
    assert_eq!(refused, 9);
}
