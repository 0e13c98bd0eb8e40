//! Co-op, pings, threads and reminders, over the wire.

use reqwest::StatusCode;
use serde_json::json;

use crate::support::sandbox::{ChatLocation, Message};
use crate::support::{Discord, Fault, HERE, Seen, assert_contains, error_code, solve, until};

const ROLE: u64 = 77;
const TAKES_NO_DIRECT_MESSAGES: u32 = 50007;

fn direct_messages(discord: &Discord, user: u64) -> Vec<Message> {
    let world = discord.sandbox.world();
    let is_theirs = |message: &&Message| message.direct_to == Some(user) && !message.is_ephemeral();

    world.messages.values().filter(is_theirs).cloned().collect()
}

#[tokio::test]
async fn a_co_op_board_is_solved_in_chat_and_on_the_grid_across_a_restart() {
    let mut discord = Discord::with_touch_grid().await;
    let [mut ann, mut bob] = [2, 3].map(|id| discord.player(id));
    let public = ann.run_with("coop", json!({"variant": "Classic"})).await;
    let solution = solve(&public.grid());
    let blank = public.grid().find('0').unwrap();

    assert!(ann.tap_on(&public, "join").await.is_ephemeral());
    discord.restart().await;
    bob.tap_on(&public, "join").await;

    let mut page = discord.page_of(&mut bob).await;
    page.make(json!({"do": "place", "cell": blank, "digit": solution.as_bytes()[blank] - b'0'}))
        .await;
    assert_contains(&ann.tap("erase").await.text(), "has just put");
    ann.place(&solution).await;

    discord.until_message_says(public.id, "Solved").await;
    assert_eq!(discord.message(public.id).grid(), solution);
    assert_contains(&discord.message(public.id).content, "— 1 right digit");
}

#[tokio::test]
async fn a_post_pings_its_role_and_gets_a_thread_and_its_edit_keeps_the_highlight() {
    let mut discord = Discord::with_bot().await;
    let mut admin = discord.admin();

    let refusal = admin
        .run_with("admin setup", json!({"role": HERE.server}))
        .await;
    assert_contains(&refusal.content, "never pings everyone");

    admin
        .run_with("admin setup", json!({"role": ROLE, "thread": true}))
        .await;
    let post = discord.daily_posts().remove(0);
    assert_eq!(post.pinged_roles, [ROLE.to_string()]);
    assert_eq!(post.thread.as_deref(), Some("Daily #62"));

    admin
        .run_with(
            "admin exclude",
            json!({"player": {"id": 5, "name": "cheat"}}),
        )
        .await;
    discord.travel_to("2026-12-21 12:05").await;
    until("the post is edited", || {
        discord.count_rows("posts WHERE refresh_at IS NULL") == 1
    })
    .await;

    assert_eq!(discord.message(post.id).pinged_roles, [ROLE.to_string()]);
}

#[tokio::test]
async fn a_thread_that_is_refused_stops_no_post_and_shows_in_the_status() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();
    let opening_a_thread = format!("POST /channels/{}/messages/", HERE.channel);
    discord.network.spoil_next(
        &opening_a_thread,
        Fault::forbidden(error_code::MISSING_PERMISSIONS),
    );

    admin.run_with("admin setup", json!({"thread": true})).await;

    let status = admin.run("admin status").await.content;
    assert_eq!(discord.daily_posts().len(), 1);
    assert_contains(&status, "Create Public Threads");
    assert_contains(&status, "The next post is due");
}

#[tokio::test]
async fn a_reminder_comes_once_and_its_buttons_work_after_a_restart() {
    let mut discord = Discord::with_bot().await;
    for id in [2, 3, 4] {
        discord
            .player(id)
            .run_with("settings", json!({"reminder": 18}))
            .await;
    }
    for (id, code) in [
        (3, TAKES_NO_DIRECT_MESSAGES),
        (4, error_code::NO_SERVER_IN_COMMON),
    ] {
        let closed = format!("POST /channels/{}", ChatLocation::direct(id).channel);
        discord.network.spoil_next(&closed, Fault::forbidden(code));
    }

    discord.travel_to("2026-12-21 18:01").await;
    until("one has come, and two have stopped", || {
        !direct_messages(&discord, 2).is_empty()
            && discord.count_rows("reminders WHERE due_at IS NULL") == 2
    })
    .await;
    discord.restart().await;

    let [reminder] = direct_messages(&discord, 2).try_into().unwrap();
    let mut player = discord.player_in(ChatLocation::direct(2), 2);
    assert_contains(&player.tap_on(&reminder, "play").await.content, "Daily #62");

    player.tap_on(&reminder, "stop").await;
    assert_contains(&player.run("settings").await.content, "no reminder");
}

#[tokio::test]
async fn a_board_in_an_archived_thread_catches_up_when_the_thread_opens() {
    let mut discord = Discord::with_bot().await;
    let mut opener = discord.player(2);
    let board = opener.run_with("coop", json!({"variant": "Killer"})).await;
    until("the board is found", || {
        discord.count_rows("coops WHERE message NOT NULL") == 1
    })
    .await;
    opener.place("115").await;

    // An hour after the move, a failed edit is next tried in a quarter of an hour.
    discord.kill();
    let archived = Fault::Refuse(StatusCode::BAD_REQUEST, error_code::THREAD_ARCHIVED);
    discord.network.spoil_next("PATCH /channels", archived);
    discord.travel_to("2026-12-21 13:00").await;
    discord.until_logged("its thread is archived").await;

    let thread =
        json!({"id": HERE.channel.to_string(), "type": 11, "guild_id": "100", "name": "Sudoku"});
    discord.dispatch("THREAD_UPDATE", &thread);

    discord.until_message_says(board.id, "1 cell").await;
}
