//! The grid and chat are one game, in which each move is made exactly once.

use serde_json::json;

use super::{ANN, BOB, placing, refusal, seat};
use crate::support::{Discord, Page, Seen, assert_contains, solve};

#[tokio::test]
async fn a_move_made_anywhere_shows_everywhere() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, mut page) = seat(&discord, ANN).await;
    let mut second_tab = discord.page_of(&mut ann).await;

    page.make(placing(0, 5)).await;
    second_tab.receive().await;
    assert!(second_tab.grid().starts_with("50"));

    assert!(ann.place("127").await.grid().starts_with("57"));
    page.receive().await;
    assert!(page.grid().starts_with("57"));
}

#[tokio::test]
async fn a_move_that_is_sent_again_after_a_kill_is_made_once() {
    let mut discord = Discord::with_touch_grid().await;
    let mut ann = discord.player_with_board(ANN).await;
    let session = discord.session_of(&mut ann).await;
    let mut page = Page::open(&discord, &session).await;

    // Undo is the move that would show if it were made twice.
    let undo = json!({"do": "act", "action": "undo"});
    let intents = [
        placing(0, 1),
        placing(1, 2),
        placing(2, 3),
        undo,
        placing(3, 4),
    ];
    let frames = intents.map(|intent| page.frame_for(intent));

    for acknowledged in 0..frames.len() {
        for frame in &frames[..acknowledged] {
            page.exchange(frame).await;
        }
        page.send(&frames[acknowledged]).await;

        discord.restart().await;
        page = Page::open(&discord, &session).await;
    }
    for frame in &frames {
        page.exchange(frame).await;
    }

    assert!(page.grid().starts_with("12040"));
    assert_eq!(discord.count_rows("games WHERE revision = 5"), 1);
}

#[tokio::test]
async fn a_burst_of_moves_wins_a_game_as_chat_would_count_it() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player(ANN);
    let solution = ann.deal("Killer", "Easy").await;
    let mut page = discord.page_of(&mut ann).await;

    for (cell, digit) in solution.bytes().enumerate() {
        let frame = page.frame_for(placing(cell, digit - b'0'));
        page.send(frame).await;
    }
    while page.screen["isSolved"] != true {
        page.receive().await;
    }

    assert_eq!(discord.count_rows("results WHERE outcome = 'won'"), 1);
    assert_contains(refusal(&page.make(placing(0, 1)).await), "dropped");
}

#[tokio::test]
async fn a_hint_in_a_daily_is_asked_about_first() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player(ANN);
    let cover = ann.run("daily").await;
    ann.tap_on(&cover, "start").await;
    let mut page = discord.page_of(&mut ann).await;

    page.act("hint").await;
    let yes = page.screen["card"]["buttons"][0].clone();
    assert_eq!(yes["role"], "confirm");
    assert!(page.screen["marks"].is_null());

    page.make(yes["intent"].clone()).await;
    assert!(page.screen["marks"].is_object());
}

#[tokio::test]
async fn a_hidden_page_stops_the_timer_until_a_move_is_made_in_chat() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, mut page) = seat(&discord, ANN).await;
    page.make(placing(0, 5)).await;
    ann.run("play").await;

    page.send(json!({"type": "visibility", "hidden": true}))
        .await;
    assert_eq!(page.receive().await["runsFor"], 0);

    // Looking away has not made the board in chat out of date.
    assert_eq!(ann.tap("digit:7").await.filled_cells(), 2);
    assert_ne!(page.receive().await["screen"]["runsFor"], 0);
}

#[tokio::test]
async fn an_entry_that_was_made_offline_is_not_lost_to_a_pause_elsewhere() {
    let discord = Discord::with_touch_grid().await;
    let (mut ann, mut page) = seat(&discord, ANN).await;
    let made_offline = page.frame_for(placing(0, 5));
    discord.page_of(&mut ann).await.act("pause").await;

    page.exchange(&made_offline).await;

    assert!(page.grid().starts_with('5'));
}

#[tokio::test]
async fn a_race_can_be_won_on_the_grid() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player(ANN);
    let lobby = ann.start_race(&mut discord.player(BOB)).await;
    let board = ann.tap_on(&lobby, "open").await.grid();
    let solution = solve(&board);
    let mut page = discord.page_of(&mut ann).await;

    for (cell, _) in board.match_indices('0') {
        page.make(placing(cell, solution.as_bytes()[cell] - b'0'))
            .await;
    }

    assert_contains(page.screen["title"].as_str().unwrap(), "Race");
    assert_eq!(page.screen["isSolved"], true);
}

#[tokio::test]
async fn a_chain_comes_with_both_kinds_of_arrow_and_says_first_what_it_removes() {
    let discord = Discord::with_touch_grid().await;
    let mut ann = discord.player(ANN);
    let lesson = ann.run_with("learn", json!({"technique": "aic"})).await;
    ann.tap_on(&lesson, "practise").await;
    let mut page = discord.page_of(&mut ann).await;

    page.act("hint").await;

    let arrows = &page.screen["marks"]["arrows"];
    assert_eq!(arrows[0]["isStrong"], true);
    assert_eq!(arrows[1]["isStrong"], false);

    let text = page.screen["card"]["text"].as_str().unwrap();
    assert!(text.starts_with("This removes "), "{text}");
}
