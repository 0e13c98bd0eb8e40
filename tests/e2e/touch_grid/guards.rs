//! What a signed-in page is never told, and what it may not send.

use serde_json::{Value, json};

use super::{ANN, BOB, placing, refusal, seat};
use crate::support::{Discord, Page, Seen, assert_contains, assert_lacks, blank_grid};

#[tokio::test]
async fn another_players_game_is_neither_shown_nor_changed() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, anns_page) = seat(&discord, ANN).await;
    let (_, mut bobs_page) = seat(&discord, BOB).await;

    for intent in [
        placing(0, 5),
        json!({"do": "show"}),
        json!({"do": "review"}),
    ] {
        let mut frame = bobs_page.frame_for(intent);
        frame["game"] = anns_page.screen["game"].clone();

        assert_contains(refusal(&bobs_page.exchange(&frame).await), "someone else's");
    }
    assert_eq!(ann.run("play").await.grid(), blank_grid());
}

#[tokio::test]
async fn a_paused_game_shows_no_grid_and_takes_no_move() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, mut page) = seat(&discord, ANN).await;

    let answers = [
        page.act("pause").await,
        page.act("hint").await,
        page.make(placing(0, 5)).await,
        discord.page_of(&mut ann).await.screen,
    ];

    for answer in answers {
        assert_lacks(&answer.to_string(), "cells");
    }
    page.act("resume").await;
    assert_eq!(page.grid(), blank_grid());
}

#[tokio::test]
async fn a_live_daily_shows_no_grid_before_start_and_no_solution_after_giving_up() {
    let discord = Discord::with_touch_grid().await;
    let (_, mut page) = seat(&discord, ANN).await;

    page.make(json!({"do": "daily", "variant": "killer"})).await;
    assert_eq!(page.screen["grid"], Value::Null);

    let start = page.screen["card"]["buttons"][0]["intent"].clone();
    page.make(start).await;
    page.make(json!({"do": "act", "action": "resign", "confirmed": true}))
        .await;
    assert_eq!(page.grid(), blank_grid());

    for wish in ["solution", "review"] {
        assert_contains(
            refusal(&page.make(json!({"do": wish})).await),
            "nobody else",
        );
    }
}

#[tokio::test]
async fn a_malformed_or_oversized_frame_ends_the_socket_and_changes_nothing() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, mut page) = seat(&discord, ANN).await;
    let session = discord.session_of(&mut ann).await;

    let mut moving = |intent| page.frame_for(intent).to_string();
    let erasing = |count| json!({"do": "erase", "cells": vec![0; count]});
    let cases = [
        ("{".into(), "could not read"),
        ("[".repeat(2000), "could not read"),
        (moving(placing(81, 5)), "could not read"),
        (moving(placing(0, 0)), "could not read"),
        (
            moving(json!({"do": "act", "action": "win"})),
            "could not read",
        ),
        (moving(erasing(3000)), "limit of 4096 bytes"),
    ];

    for (frame, cause) in cases {
        let mut page = Page::open(&discord, &session).await;
        page.send(&frame).await;

        assert_contains(&page.farewell().await, cause);
    }
    assert_eq!(discord.count_rows("games WHERE revision > 0"), 0);
}

#[tokio::test]
async fn frames_that_come_too_often_end_the_socket() {
    let discord = Discord::with_touch_grid().await;
    let (_, mut page) = seat(&discord, ANN).await;

    for _ in 0..200 {
        page.send(json!({"type": "ping"})).await;
    }

    assert_contains(&page.farewell().await, "too often");
}

#[tokio::test]
async fn a_player_can_have_only_so_many_grids_open() {
    let discord = Discord::with_touch_grid().await;
    let session = discord.session_of(&mut discord.player(ANN)).await;

    let mut pages = Vec::new();
    for _ in 0..8 {
        pages.push(Page::open(&discord, &session).await);
    }

    let ninth = Page::connect(&discord, &session).await;
    assert_contains(&ninth.farewell().await, "limit of 8 grids");
}

#[tokio::test]
async fn the_page_may_load_nothing_from_elsewhere() {
    let discord = Discord::with_touch_grid().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();

    let index = client
        .get(format!("http://{}", discord.grid_address()))
        .send()
        .await
        .unwrap();

    let policy = index.headers()["content-security-policy"].to_str().unwrap();
    assert_contains(policy, "default-src 'none'; script-src 'self';");
    assert_lacks(policy, "unsafe");
    assert_contains(policy, "frame-ancestors 'none'");

    // On a phone, an Activity's parent is a local file, which no policy could allow.
    let activity = client
        .get(format!("http://{}/?frame_id=1", discord.grid_address()))
        .send()
        .await
        .unwrap();

    let policy = activity.headers()["content-security-policy"]
        .to_str()
        .unwrap();
    assert_contains(policy, "default-src 'none'; script-src 'self';");
    assert_lacks(policy, "frame-ancestors");
}
