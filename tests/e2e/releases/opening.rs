//! Opens each release's database with today's bot, and presses the buttons of its old messages.

use std::fs;

use serde_json::json;

use super::archive::{Chat, OldMessage, Release};
use super::recording::{RACER, SHORTLY_AFTERWARDS};
use super::tables::Schema;
use crate::support::sandbox::Message;
use crate::support::{Discord, Player, Seen, assert_contains, blank_grid};

/// Play may add to these tables, but never changes a row that is in them.
const HISTORY_TABLES: [&str; 3] = ["results", "daily_results", "dailies"];

#[tokio::test]
async fn every_released_database_opens_whole_and_plays_on() {
    let releases = Release::all();
    assert!(!releases.is_empty());

    for release in releases {
        let mut discord = Discord::new().await;
        let database = discord.database();
        fs::copy(release.database(), &database).unwrap();

        let schema = Schema::of(&database);
        let released = schema.read_rows(&database);
        discord.operate(&["check"]).assert_success();

        // Opening it for writing upgrades it. This day is excused already, so no row is added.
        discord.operate(&["excuse", "2026-12-01"]).assert_success();
        assert_eq!(schema.read_rows(&database), released);

        discord.travel_to(SHORTLY_AFTERWARDS).await;
        play_on(&discord, &release.read_chat()).await;
        discord.operate(&["check"]).assert_success();

        let after_play = schema.read_rows(&database);
        for table in HISTORY_TABLES {
            for row in &released[table] {
                assert!(after_play[table].contains(row), "{table} lost {row:?}");
            }
        }
    }
}

async fn play_on(discord: &Discord, chat: &Chat) {
    the_casual_game_has_its_notes_and_its_history(discord, &chat.casual).await;
    the_finish_card_can_be_shared(discord, &chat.finish).await;
    the_daily_extends_its_streak(discord, &chat.daily).await;
    the_hint_can_be_applied(discord, &chat.hint).await;
    the_paused_game_resumes(discord, &chat.paused).await;
    the_race_can_be_finished(discord, &chat.lobby).await;
    the_post_leads_to_its_daily(discord, &chat.post).await;
    the_server_has_its_settings(discord).await;

    if let Some(mini) = &chat.mini {
        the_mini_has_its_history_and_its_language(discord, mini).await;
    }
    if let Some(post) = &chat.challenge {
        the_challenge_can_be_finished(discord, post).await;
    }
}

/// Puts an old message back in the chat, and returns it with a player who can use it.
fn restore(discord: &Discord, old: &OldMessage) -> (Message, Player) {
    let message = old.to_message();
    discord
        .sandbox
        .world()
        .messages
        .insert(message.id, message.clone());

    // Of the public messages, only the lobby needs a particular player.
    let player = discord.player(old.player.unwrap_or(RACER));

    (message, player)
}

async fn the_casual_game_has_its_notes_and_its_history(discord: &Discord, old: &OldMessage) {
    const CENTRE: usize = 40;

    let (message, mut player) = restore(discord, old);

    let board = player.tap_on(&message, "next").await;
    assert_eq!(board.grid(), old.grid);

    let export = player.run("export").await;
    assert_contains(&export.content, "99+12");

    player.tap("more").await;
    let redone = player.tap("redo").await;
    assert_eq!(redone.grid().chars().nth(CENTRE), Some('5'));

    player.tap("back").await;
    while player.board.button("undo").is_some() {
        player.tap("undo").await;
    }
    assert_eq!(player.board.grid(), blank_grid());
}

async fn the_finish_card_can_be_shared(discord: &Discord, old: &OldMessage) {
    let (card, mut player) = restore(discord, old);

    // One release recorded this finish as void, which holds until an admin undoes it.
    let Player { user, .. } = &player;
    if discord.count_rows(&format!("voids WHERE player = {} AND day = 62", user.id)) > 0 {
        let options = json!({"player": {"id": user.id, "name": user.name}, "number": 62});
        discord.admin().run_with("admin void", options).await;
    }
    let shared = player.tap_on(&card, "share").await;

    assert_contains(&shared.content, "Daily #62");
}

async fn the_daily_extends_its_streak(discord: &Discord, old: &OldMessage) {
    let (message, mut player) = restore(discord, old);

    let board = player.tap_on(&message, "next").await;
    assert_eq!(board.grid(), old.grid);

    let card = player.place(&discord.daily_solution("2026-12-22")).await;
    assert_contains(&card.text(), "Daily streak: 2 days");
}

async fn the_hint_can_be_applied(discord: &Discord, old: &OldMessage) {
    let (hint, mut player) = restore(discord, old);

    // A practice game of 1.0.0 has no task, so its hint is part of a plan.
    if hint.button("to-digit").is_some() {
        let board = player.tap_on(&hint, "to-digit").await;
        assert_ne!(board.grid(), old.grid);
    } else {
        let verdict = player.tap_on(&hint, "apply").await;
        assert_contains(&verdict.text(), "To pass the lesson");
    }
}

async fn the_paused_game_resumes(discord: &Discord, old: &OldMessage) {
    let (cover, mut player) = restore(discord, old);

    let board = player.tap_on(&cover, "resume").await;

    assert_contains(&board.content, "Imported");
}

async fn the_race_can_be_finished(discord: &Discord, old: &OldMessage) {
    let (lobby, mut player) = restore(discord, old);

    player.tap_on(&lobby, "open").await;
    let card = player.finish_classic().await;

    assert_contains(&card.text(), "Solved");
}

async fn the_post_leads_to_its_daily(discord: &Discord, old: &OldMessage) {
    let (post, mut player) = restore(discord, old);

    let cover = player.tap_on(&post, "classic:show").await;

    assert_contains(&cover.content, "Daily #63");
}

async fn the_server_has_its_settings(discord: &Discord) {
    let answer = discord.admin().run("admin setup").await;

    assert_contains(&answer.content, "09:00, `Europe/Paris`");
    assert!(
        discord.daily_posts().is_empty(),
        "a post that was out went out again"
    );
}

async fn the_mini_has_its_history_and_its_language(discord: &Discord, old: &OldMessage) {
    let (message, mut player) = restore(discord, old);

    let board = player.tap_on(&message, "undo").await;

    assert_eq!(board.button("undo"), None);
    assert_contains(&board.content, "Mittel");
}

async fn the_challenge_can_be_finished(discord: &Discord, old: &OldMessage) {
    let (post, mut player) = restore(discord, old);

    let cover = player.tap_on(&post, "enter").await;
    player.tap_on(&cover, "start").await;
    let card = player.finish_classic().await;

    assert_contains(&card.text(), "2nd");
}
