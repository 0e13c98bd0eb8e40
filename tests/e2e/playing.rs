//! Games are played from start to finish, by each way of entering a move.

use rand::prelude::*;
use serde_json::json;

use crate::support::sandbox::Message;
use crate::support::sandbox::users::Act;
use crate::support::{Discord, Player, Seen, assert_contains, assert_lacks, until};

#[tokio::test]
async fn a_killer_is_played_in_one_message_across_a_restart() {
    let mut discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let solution = player.deal("Killer", "Easy").await;
    let first_board = player.board.clone();
    assert_eq!(first_board.only_for, Some(player.user.id));

    for placed in 0..81 {
        if placed == 40 {
            discord.restart().await;
        }
        player.tap(&player.right_digit(&solution)).await;
    }

    let card = player.board.clone();
    assert_eq!(card.id, first_board.id);
    assert_eq!(card.grid(), solution);
    assert_eq!(card.attachments.len(), 1);
    assert_contains(&card.text(), "Solved");
    assert_contains(&card.text(), "Win streak: 1");

    let shared = player.tap("share").await;

    assert_eq!(shared.only_for, None);
    assert!(shared.attachments.is_empty());
    assert_contains(&shared.content, "unassisted");

    let next_board = player.tap("another").await;

    assert_ne!(next_board.id, card.id);
}

#[tokio::test]
async fn a_classic_is_played_by_form_and_command_and_old_boards_go() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let solution = player.deal("Classic", "Hard").await;
    let first_id = player.board.id;
    let row = |number: usize| &solution[9 * (number - 1)..9 * number];

    // The form's moves update the board in place.
    let form = player.open_form().await;
    let board = player.submit(&form, &format!("r1={}", row(1))).await;

    assert_eq!(board.id, first_id);
    assert_eq!(&board.grid()[..9], row(1));

    // A slip is refused on the board, which gives back what was typed.
    let sound_moves = format!("r2={} r3={}", row(2), row(3));
    let refusal = player.submit(&form, &format!("{sound_moves} `oops`")).await;

    assert_eq!(refusal.id, first_id);
    assert_contains(&refusal.text(), "oops");
    assert_contains(&refusal.text(), &sound_moves);

    // A command is answered with a new board, which takes the old one's place.
    let card = player.place(&solution).await;

    assert_contains(&card.text(), "Solved");
    let is_gone = || !discord.sandbox.world().messages.contains_key(&first_id);
    until("the old board goes", is_gone).await;
}

#[tokio::test]
async fn a_public_board_that_discord_made_private_still_updates_in_place() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let mut board = player.run_with("play", json!({"public": true})).await;
    let id = board.id;

    board.only_for = Some(player.user.id);
    discord.sandbox.world().messages.insert(id, board);
    let answer = player.tap("digit:1").await;

    assert_eq!(answer.id, id);
}

/// The sandbox also refuses any message that breaks one of Discord's limits.
#[tokio::test]
async fn random_presses_always_get_a_whole_answer() {
    let discord = Discord::with_bot().await;
    let mut rng = StdRng::seed_from_u64(4);

    for (id, puzzle) in [(2, "K4-0001"), (3, "K1-0002"), (4, "C5-0003")] {
        let mut player = discord.player(id);
        let mut message = player.run_with("play", json!({"id": puzzle})).await;

        for _ in 0..150 {
            let act = random_act(&message, &mut rng);

            // A press that opens a form brings no message.
            let outcome = player.attempt(&act).await.unwrap();
            message = outcome.message.unwrap_or(message);

            let is_cut_short = message.content.ends_with('…');
            assert!(!is_cut_short, "{}", message.content);
            assert_lacks(&message.content, "went wrong");
        }
    }
}

/// Mostly presses one of the message's buttons. It favours More, which leads to the other keys.
fn random_act(message: &Message, rng: &mut StdRng) -> Act {
    let random_grid: String = (0..81).map(|_| rng.random_range('0'..='9')).collect();
    let roll = rng.random_range(0..12);
    let any_button = message.button_ids().choose(rng).cloned();

    match roll {
        0 => Player::command("place", json!({"moves": random_grid})),
        1 => Player::command("hint", json!({})),
        2..5 if let Some(more) = message.button("more") => Player::press(message, more),
        _ if let Some(button) = any_button => Player::press(message, button),
        _ => Player::command("play", json!({})),
    }
}

#[tokio::test]
async fn the_hint_for_a_practice_task_promises_no_digit() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let options = json!({"technique": "x-wing"});
    let lesson = player.run_with("learn", options).await;
    player.tap_on(&lesson, "practise").await;

    let hint = player.run("hint").await;

    assert!(hint.button("apply").is_some());
    assert_eq!(hint.button("to-digit"), None);
}
