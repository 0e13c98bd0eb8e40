//! Who gets in, by link and as an Activity, and for how long.

use reqwest::StatusCode;
use serde_json::{Value, json};

use super::{ANN, BOB, placing};
use crate::support::sandbox::protocol::ACTIVITIES_FLAG;
use crate::support::{
    Discord, Fault, HERE, Page, Player, Seen, assert_contains, assert_lacks, error_code, until,
};

async fn with_activity() -> Discord {
    let mut discord = Discord::new().await;
    let secret = discord.sandbox.world().client_secret.clone();

    discord.sandbox.world().application["flags"] = json!(ACTIVITIES_FLAG);
    discord.env.push(("DISCORD_CLIENT_SECRET", secret));
    discord.set_up_touch_grid();
    discord.restart().await;

    discord
}

/// What the page of this user would send from the Activity in the tests' channel.
fn from_activity(user: u64) -> Value {
    json!({"code": format!("code-{user}"), "instance": format!("i-{}", HERE.channel)})
}

#[tokio::test]
async fn a_host_who_sets_nothing_offers_no_grid() {
    let discord = Discord::with_bot().await;
    let mut ann = discord.player_with_board(ANN).await;

    assert_eq!(ann.tap("more").await.button("grid"), None);
    assert_contains(&ann.run("grid").await.content, "not turned");
}

#[tokio::test]
async fn the_button_under_a_board_opens_that_game() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player_with_board(ANN).await;
    let menu = ann.tap("more").await;
    let cover = ann.run("daily").await;
    ann.tap_on(&cover, "start").await;

    ann.tap_on(&menu, "grid").await;

    let page = discord.page_of(&mut ann).await;
    assert_contains(page.screen["title"].as_str().unwrap(), "K1-0001");
}

#[tokio::test]
async fn a_forged_used_or_late_ticket_is_refused() {
    let mut discord = Discord::with_touch_grid().await;
    let mut ann = discord.player(ANN);
    let used = ann.ticket().await;
    let late = ann.ticket().await;
    let session = discord.sign_in(json!({"ticket": used})).await.unwrap();
    assert!(discord.sign_in(json!({"ticket": used})).await.is_err());

    discord.travel_to("2026-12-21 12:15").await;

    for ticket in ["forged", "", &late, &session] {
        let (status, words) = discord
            .sign_in(json!({"ticket": ticket}))
            .await
            .unwrap_err();

        assert_eq!(status, StatusCode::FORBIDDEN);
        assert_contains(&words, "Use /grid");
    }
    assert_eq!(discord.count_rows("grid_keys WHERE kind = 'session'"), 1);
}

#[tokio::test]
async fn a_session_is_stored_only_as_a_hash_and_ends_after_a_week_unused() {
    let mut discord = Discord::with_touch_grid().await;
    let session = discord.session_of(&mut discord.player(ANN)).await;

    for time in ["2026-12-27 12:00", "2027-01-02 12:00"] {
        discord.travel_to(time).await;
        Page::open(&discord, &session).await;
    }
    assert_eq!(discord.terminate().await, Some(0));

    let stored = std::fs::read(discord.database()).unwrap();
    assert_lacks(&String::from_utf8_lossy(&stored), &session);
    assert_lacks(&discord.log(), &session);

    // The first of these is a jump of the clock, which ends nothing until a day has gone by.
    for time in ["2027-01-08 12:00", "2027-01-09 13:00"] {
        discord.travel_to(time).await;
        discord.until_clock_is_read().await;
    }
    let page = Page::connect(&discord, &session).await;
    assert_contains(&page.farewell().await, "not signed in");
}

#[tokio::test]
async fn deleting_ones_data_ends_a_page_that_is_open() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player_with_board(ANN).await;
    let page = discord.page_of(&mut ann).await;

    let question = ann.run("privacy delete").await;
    ann.tap_on(&question, "confirm").await;

    assert_contains(&page.farewell().await, "not signed in");
}

#[tokio::test]
async fn the_activity_opens_the_game_of_whoever_discord_says_is_there() {
    let discord = with_activity().await;
    let mut ann = discord.player_with_board(ANN).await;
    ann.attempt(&Player::command("grid", json!({})))
        .await
        .unwrap();

    let session = discord.sign_in(from_activity(ANN)).await.unwrap();
    Page::open(&discord, &session)
        .await
        .make(placing(0, 5))
        .await;

    assert!(ann.run("play").await.grid().starts_with('5'));
    assert_eq!(
        discord.count_rows("grid_keys WHERE kind = 'session' AND server = 100"),
        1
    );
}

#[tokio::test]
async fn the_activity_trusts_nothing_that_the_page_says() {
    let discord = with_activity().await;
    let launch = Player::command("grid", json!({}));
    discord.player(ANN).attempt(&launch).await.unwrap();

    let with = |field: &str, value: &str| {
        let mut proof = from_activity(ANN);
        proof[field] = json!(value);
        discord.sign_in(proof)
    };
    let answers = tokio::join!(
        discord.sign_in(from_activity(BOB)),
        with("code", "forged"),
        with("instance", "i-made-up"),
        with("instance", "../../../users/@me"),
    );

    for answer in <[_; 4]>::from(answers) {
        assert_eq!(answer.unwrap_err().0, StatusCode::FORBIDDEN);
    }
    assert_eq!(discord.count_rows("grid_keys WHERE kind = 'session'"), 0);
}

#[tokio::test]
async fn a_strangers_bad_sign_ins_are_cut_off_and_lock_no_player_out() {
    let discord = with_activity().await;
    let mut ann = discord.player(ANN);
    ann.attempt(&Player::command("grid", json!({})))
        .await
        .unwrap();

    for forged in [
        json!({"code": "forged", "instance": "i-1"}),
        json!({"ticket": "forged"}),
    ] {
        let refusal = loop {
            match discord
                .sign_in_from("198.51.100.9", forged.clone())
                .await
                .unwrap_err()
            {
                (StatusCode::FORBIDDEN, _) => {}
                other => break other,
            }
        };
        assert_eq!(refusal.0, StatusCode::TOO_MANY_REQUESTS);
    }

    assert!(discord.sign_in(from_activity(ANN)).await.is_ok());

    let ticket = json!({"ticket": ann.ticket().await});
    assert!(discord.sign_in_from("198.51.100.9", ticket).await.is_ok());
}

#[tokio::test]
async fn a_link_is_offered_whether_or_not_discord_launches_the_activity() {
    let discord = with_activity().await;
    let launch = Player::command("grid", json!({}));
    let links = || {
        let world = discord.sandbox.world();
        let messages = world.messages.values();

        messages
            .filter(|it| it.content.contains("in your browser") && it.only_for == Some(ANN))
            .count()
    };

    discord.player(ANN).send(&launch);
    until("a link follows the launch", || links() == 1).await;

    let refusal = Fault::forbidden(error_code::MISSING_ACCESS);
    discord.network.spoil_next("POST /interactions", refusal);
    discord.player(ANN).send(&launch);
    until("a link takes its place", || links() == 2).await;
}

#[tokio::test]
async fn the_launcher_is_offered_in_every_place_and_install() {
    let discord = with_activity().await;

    let world = discord.sandbox.world();
    let launcher = world
        .commands
        .iter()
        .find(|it| it["name"] == "launch")
        .unwrap();

    assert_eq!(launcher["contexts"], json!([0, 1, 2]));
    assert_eq!(launcher["integration_types"], json!([0, 1]));
}
