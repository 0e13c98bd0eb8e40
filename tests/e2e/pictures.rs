//! From a picture to a hint: over the wire, and on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::sandbox::users::Act;
use crate::support::*;

fn picture_of(puzzle: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    nonet(&format!("render --out {}", path.display()), puzzle);

    fs::read(path).unwrap()
}

fn upload(discord: &Discord, bytes: impl Into<Vec<u8>>) -> u64 {
    discord.sandbox.world().upload("a.png", bytes.into().into())
}

/// The act of using the message command on a message that another user has just posted.
fn hint_for(discord: &Discord, text: &str, file: Option<u64>) -> Act {
    let asker = discord.player(9).user;
    let message = discord
        .sandbox
        .world()
        .say(&asker, HERE.channel, text, file);

    Act::Menu {
        name: "Sudoku hint".into(),
        message: message.to_string(),
    }
}

#[tokio::test]
async fn a_picture_is_shown_corrected_and_played_across_a_restart() {
    let mut discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let puzzle = first_in_bank("classic-hard");

    let picture = upload(&discord, picture_of(&puzzle)).to_string();
    let reading = player.run_with("import", json!({"picture": picture})).await;
    assert_eq!(reading.grid(), puzzle.replace('.', "0"));

    discord.restart().await;
    let form = player
        .attempt(&player.key("correct"))
        .await
        .unwrap()
        .form
        .unwrap();
    let blank = puzzle.find('.').unwrap();
    let typed = format!("1{}{}", blank + 1, &solve(&puzzle)[blank..=blank]);
    assert_eq!(player.submit(&form, &typed).await.id, reading.id);

    let board = player.tap("confirm").await;
    assert_eq!(board.filled_cells(), reading.filled_cells() + 1);
    assert_eq!(player.run("import").await.grid(), board.grid());
}

#[tokio::test]
async fn the_message_command_leads_from_a_picture_or_a_text_to_a_hint_that_can_be_posted() {
    let discord = Discord::with_bot().await;
    let puzzle = first_in_bank("classic-hard");

    let mut helper = discord.player(2);
    let file = upload(&discord, picture_of(&puzzle));
    assert!(
        helper
            .act(hint_for(&discord, "stuck", Some(file)))
            .await
            .is_ephemeral()
    );

    let hint = helper.tap("confirm").await;
    let posted = helper.tap_on(&hint, "post").await;
    assert!(hint.is_ephemeral() && !posted.is_ephemeral());
    assert_eq!(posted.grid(), hint.grid());

    let from_text = hint_for(&discord, &format!("what next? `{puzzle}`"), None);
    assert!(
        discord
            .player(3)
            .act(from_text)
            .await
            .button("apply")
            .is_some()
    );
}

#[tokio::test]
async fn what_cannot_be_read_is_refused_by_its_cause_and_leaves_the_game_alone() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    let killer = picture_of(&first_in_bank("killer-easy"));
    let cut_short = killer[..killer.len() / 2].to_vec();

    for (bytes, cause) in [
        (killer, "Killer"),
        (cut_short, "cut short"),
        (b"hello".to_vec(), "not a PNG"),
        (vec![0; 25_000_001], "25 MB"),
    ] {
        let picture = upload(&discord, bytes).to_string();
        let refusal = player.run_with("import", json!({"picture": picture})).await;

        assert_contains(&refusal.content, cause);
    }

    let chatter = player.act(hint_for(&discord, "good morning", None)).await;
    assert_contains(&chatter.content, "no attached picture");
    assert_eq!(player.tap("digit:5").await.filled_cells(), 1);
}

#[tokio::test]
async fn a_question_about_the_last_import_leaves_the_reading_in_the_chat() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    player
        .run_with("import", json!({"puzzle": first_in_bank("killer-easy")}))
        .await;
    player.tap("digit:5").await;

    let picture = upload(&discord, picture_of(&first_in_bank("classic-hard"))).to_string();
    let reading = player.run_with("import", json!({"picture": picture})).await;

    assert_ne!(player.tap("confirm").await.id, reading.id);
    assert_eq!(discord.message(reading.id).grid(), reading.grid());
}

#[test]
fn scan_answers_for_each_file() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = first_in_bank("classic-hard");
    fs::write(folder.path().join("a.png"), picture_of(&puzzle)).unwrap();

    let files = format!("{0}/missing.png {0}/a.png", folder.path().display());
    let output = nonet(&format!("scan --json {files}"), "");
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();

    assert!(answers[0]["error"].is_string());
    assert_eq!(answers[1], json!({"digits": puzzle, "doubtful": []}));

    shell(&format!("$0 scan {files}"), "").assert_failure("missing.png");
}
