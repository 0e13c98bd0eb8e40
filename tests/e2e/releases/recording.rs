//! Plays two days of every kind of game, and records what they leave behind.

use serde_json::json;

use super::archive::{Chat, OldMessage, Release};
use crate::support::sandbox::Message;
use crate::support::{Discord, PUZZLERS, nonet, until};

/// The games that are left unfinished are played at the first time, and picked up at the second.
const SECOND_DAY: &str = "2026-12-22 11:50";
pub const SHORTLY_AFTERWARDS: &str = "2026-12-22 12:00";

const CASUAL_PLAYER: u64 = 2;
const DAILY_PLAYER: u64 = 3;
const LEARNER: u64 = 4;
const IMPORTER: u64 = 5;
pub const RACER: u64 = 6;
const MINI_PLAYER: u64 = 7;
const CHALLENGER: u64 = 8;

#[tokio::test]
#[ignore = "records this version's database; run it once for a release that adds a migration"]
async fn record_this_release() {
    let release = Release::create();
    let mut discord = Discord::with_bot().await;

    let finish = finish_the_daily(&mut discord).await;
    void_the_daily_players_time(&discord).await;
    finish_a_casual_game(&discord).await;
    discord.operate(&["excuse", "2026-12-01"]).assert_success();

    discord.travel_to(SECOND_DAY).await;
    let chat = Chat {
        finish: OldMessage::of(&finish),
        post: OldMessage::of(&set_up_the_post(&discord).await),
        daily: OldMessage::of(&begin_the_daily(&discord, "123").await),
        casual: OldMessage::of(&begin_a_casual_game(&discord).await),
        hint: OldMessage::of(&open_a_hint(&discord).await),
        paused: OldMessage::of(&pause_an_import(&discord).await),
        lobby: OldMessage::of(&begin_a_race(&discord).await),
        mini: Some(OldMessage::of(&begin_a_mini_in_german(&discord).await)),
        challenge: Some(OldMessage::of(&finish_a_challenge(&discord).await)),
    };
    earn_a_role(&discord).await;

    release.write_chat(&chat);
    let copy = release.database();
    discord
        .operate(&["backup", copy.to_str().unwrap()])
        .assert_success();
}

async fn begin_the_daily(discord: &Discord, moves: &str) -> Message {
    let mut player = discord.player(DAILY_PLAYER);

    let cover = player.run_with("daily", json!({"variant": "Killer"})).await;
    player.tap_on(&cover, "start").await;

    player.place(moves).await
}

async fn finish_the_daily(discord: &mut Discord) -> Message {
    begin_the_daily(discord, "11+1").await;
    discord.travel_to("2026-12-21 12:05").await;

    let solution = discord.daily_solution("2026-12-21");
    discord.player(DAILY_PLAYER).place(&solution).await
}

async fn void_the_daily_players_time(discord: &Discord) {
    let user = discord.player(DAILY_PLAYER).user;
    let options = json!({"player": {"id": user.id, "name": user.name}});

    discord.admin().run_with("admin void", options).await;
}

async fn finish_a_casual_game(discord: &Discord) {
    let mut player = discord.player(CASUAL_PLAYER);

    let solution = player.deal("Classic", "Easy").await;
    player.place(&solution).await;
}

async fn set_up_the_post(discord: &Discord) -> Message {
    let options = json!({"timezone": "Europe/Paris", "hour": 9});
    discord.admin().run_with("admin setup", options).await;

    discord.daily_posts().remove(0)
}

async fn begin_a_casual_game(discord: &Discord) -> Message {
    let mut player = discord.player(CASUAL_PLAYER);
    player.run_with("settings", json!({"theme": "Dark"})).await;
    player.run_with("play", json!({"id": "K2-0042"})).await;

    // The board gets a digit and two notes, and a set of another cage is crossed off.
    player.place("111 99+12").await;
    for verb in ["more", "sets", "next-cage", "cross", "back"] {
        player.tap(verb).await;
    }

    // This leaves a move to redo.
    player.place("555").await;
    player.tap("undo").await
}

async fn open_a_hint(discord: &Discord) -> Message {
    let mut player = discord.player(LEARNER);

    let lesson = player
        .run_with("learn", json!({"technique": "x-wing"}))
        .await;
    player.tap_on(&lesson, "practise").await;

    player.run("hint").await
}

async fn pause_an_import(discord: &Discord) -> Message {
    let mut player = discord.player(IMPORTER);

    let puzzle = nonet("generate --variant classic", "");
    player.run_with("import", json!({"puzzle": puzzle})).await;

    player.tap("more").await;
    player.tap("pause").await
}

/// The host opens their board, and the other racer has yet to.
async fn begin_a_race(discord: &Discord) -> Message {
    let mut host = discord.admin();

    let lobby = host.start_race(&mut discord.player(RACER)).await;
    host.tap_on(&lobby, "open").await;

    lobby
}

async fn begin_a_mini_in_german(discord: &Discord) -> Message {
    let mut player = discord.player(MINI_PLAYER);
    player.run_with("play", json!({"id": "MK2-0042"})).await;
    let board = player.place("111").await;

    player
        .run_with("settings", json!({"language": "Deutsch"}))
        .await;

    board
}

async fn finish_a_challenge(discord: &Discord) -> Message {
    let options = json!({"variant": "Classic", "level": "Easy"});
    let post = discord.admin().run_with("challenge", options).await;

    let mut player = discord.player(CHALLENGER);
    let cover = player.tap_on(&post, "enter").await;
    player.tap_on(&cover, "start").await;
    player.finish_classic().await;

    post
}

async fn earn_a_role(discord: &Discord) {
    let options = json!({"role": PUZZLERS, "streak": 1});
    discord.admin().run_with("admin reward", options).await;

    discord.player(CHALLENGER).win_classic_daily().await;

    let is_given = || !discord.sandbox.world().roles.given.is_empty();
    until("the role is given", is_given).await;
}
