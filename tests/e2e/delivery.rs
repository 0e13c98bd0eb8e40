//! When Discord refuses an answer, no move is lost or made twice, and the answer comes if it can.

use std::time::Duration;

use serde_json::json;

use crate::support::{
    BAFFLING_KILLER, Discord, Fault, Player, Seen, assert_contains, error_code, until,
};

const FIRST_ANSWER: &str = "POST /interactions";
const DEFERRED_ANSWER: &str = "PATCH /webhooks";
const DELETION: &str = "DELETE /webhooks";

/// Starts an import whose search is long enough to be deferred, and does not wait for it.
fn start_slow_import(player: &Player) {
    let options = json!({"puzzle": BAFFLING_KILLER});

    player.send(&Player::command("import", options));
}

#[tokio::test]
async fn an_answer_that_meets_a_429_or_500_still_arrives_once() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    let cases = [
        (Fault::RATE_LIMITED, "111"),
        (Fault::SERVER_ERROR, "222"),
        (Fault::FailAfterwards, "333"),
    ];

    for (fault, next_move) in cases {
        let filled_before = player.board.filled_cells();
        discord.network.spoil_next(FIRST_ANSWER, fault);

        player.place(next_move).await;

        assert_eq!(player.board.filled_cells(), filled_before + 1, "{fault:?}");
    }
}

#[tokio::test]
async fn a_board_is_shown_again_even_if_the_old_one_cannot_be_deleted() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    for fault in [
        Fault::EXPIRED_TOKEN,
        Fault::RATE_LIMITED,
        Fault::SERVER_ERROR,
    ] {
        discord.network.spoil_next(DELETION, fault);

        let answer = player.run("play").await;

        assert!(answer.shows_board(), "{fault:?}");
        let was_tried = || !discord.network.has_faults_left();
        until("the deletion is tried", was_tried).await;
    }

    let board = player.tap("digit:1").await;
    assert_eq!(board.filled_cells(), 1);
}

#[tokio::test]
async fn a_tap_whose_answer_comes_too_late_is_kept_and_not_made_twice() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    let too_late = Fault::not_found(error_code::UNKNOWN_INTERACTION);
    discord.network.spoil_next(FIRST_ANSWER, too_late);

    player.send(&player.key("digit:1"));
    discord.until_logged("status 404, code 10062").await;
    let board = player.tap("digit:1").await;

    assert_contains(&board.text(), "out-of-date");
    assert_eq!(board.filled_cells(), 1);
}

#[tokio::test]
async fn a_search_past_its_budget_is_deferred_and_its_answer_survives_a_429_and_a_500() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    for fault in [Fault::RATE_LIMITED, Fault::SERVER_ERROR] {
        discord.network.spoil_next(DEFERRED_ANSWER, fault);
    }

    // The player can go on with their game during the search.
    start_slow_import(&player);
    player.tap("digit:1").await;

    let is_refused = || {
        let world = discord.sandbox.world();
        let mut messages = world.messages.values();
        messages.any(|message| message.content.contains("used up its budget"))
    };
    until("the import is refused", is_refused).await;

    let board = player.place("992").await;
    assert_contains(&board.content, "K1-0001");
}

#[tokio::test]
async fn a_late_answer_with_an_expired_token_is_logged_and_not_repeated() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    discord
        .network
        .spoil_next(DEFERRED_ANSWER, Fault::EXPIRED_TOKEN);

    start_slow_import(&player);
    player.tap("digit:1").await;

    // The bot defers an answer after a second. Stopping it for that long makes sure that the
    // search is still unfinished by then, however fast the machine is.
    discord.signal("STOP");
    tokio::time::sleep(Duration::from_secs(1)).await;
    discord.signal("CONT");

    discord.until_logged("status 401, code 50027").await;
    assert_eq!(discord.network.calls(DEFERRED_ANSWER).len(), 1);

    let board = player.tap("undo").await;
    assert_contains(&board.text(), "Undid");
}

#[tokio::test]
async fn a_tap_on_a_board_that_is_being_removed_is_answered_in_a_new_message() {
    let discord = Discord::with_bot().await;
    let player = discord.player_with_board(2).await;

    // Nothing is awaited between these, so the sandbox cannot take the bot's answer first.
    let sent = player.send(&player.key("digit:1"));
    discord.sandbox.world().messages.remove(&player.board.id);

    let board = sent.outcome().await.unwrap().message.unwrap();
    assert_ne!(board.id, player.board.id);
    assert!(board.grid().starts_with('1'));
}

#[tokio::test]
async fn a_share_that_was_not_posted_can_be_tried_again_and_posts_once() {
    let discord = Discord::with_bot().await;
    let refused = [Fault::not_found(error_code::UNKNOWN_INTERACTION)];
    let failing = [Fault::SERVER_ERROR; 3];

    for (id, faults) in [(2, &refused[..]), (3, &failing[..])] {
        let mut player = discord.player(id);
        player.deal("Classic", "Easy").await;
        let card = player.finish_classic().await;
        let given_back = format!("games WHERE player = {id} AND NOT shared");

        for &fault in faults {
            discord.network.spoil_next(FIRST_ANSWER, fault);
        }
        player.send(&Player::press(&card, card.button("share").unwrap()));
        until("the share has failed", || {
            !discord.network.has_faults_left() && discord.count_rows(&given_back) == 1
        })
        .await;

        assert_eq!(player.tap_on(&card, "share").await.only_for, None);
        assert_contains(&player.tap_on(&card, "share").await.content, "already");
    }
}
