//! The commands around a game answer with what they promise, and only where they can work.

use serde_json::{Map, json};

use crate::support::sandbox::ChatLocation;
use crate::support::sandbox::users::Act;
use crate::support::{Discord, HERE, Seen, assert_contains};

const LESSONS: &str = include_str!("../../assets/locales/en/lessons.ftl");

#[tokio::test]
async fn solo_play_works_anywhere_and_server_commands_say_what_they_need() {
    let discord = Discord::with_bot().await;
    let direct_message = ChatLocation {
        server: None,
        ..HERE
    };
    let server_without_bot = ChatLocation {
        bot_permissions: None,
        ..HERE
    };

    for place in [direct_message, server_without_bot] {
        let mut admin = discord.admin();
        admin.place = place;

        let board = admin.run("play").await;
        assert!(board.shows_board(), "{place:?}");

        for command in ["race", "leaderboard", "admin setup"] {
            let refusal = admin.run(command).await;
            assert_contains(&refusal.content, "only works in a server");
        }
    }
}

#[tokio::test]
async fn an_admins_command_tells_anyone_else_what_it_needs() {
    let discord = Discord::with_bot().await;

    let refusal = discord.player(2).run("admin off").await;

    assert_contains(&refusal.content, "Manage Server");
}

#[tokio::test]
async fn a_technique_is_suggested_from_part_of_its_name() {
    let discord = Discord::with_bot().await;
    let typing = Act::Command {
        name: "learn".into(),
        options: Map::from_iter([("technique".into(), "x wi".into())]),
        focused: Some("technique".into()),
    };

    let outcome = discord.player(2).attempt(&typing).await.unwrap();

    assert_eq!(outcome.suggestions.unwrap()[0]["value"], "x-wing");
}

#[tokio::test]
async fn every_lesson_is_whole_and_leads_to_the_next() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);

    let first = json!({"technique": "Full house"});
    let mut lessons = vec![player.run_with("learn", first).await];
    while let Some(last) = lessons.last()
        && last.button("learn").is_some()
    {
        lessons.push(player.tap_on(last, "learn").await);
    }

    assert_eq!(lessons.len(), LESSONS.matches("\ntechnique-").count());
    for lesson in lessons {
        assert!(lesson.content.ends_with('.'), "{}", lesson.content);
        assert!(lesson.shows_board(), "{}", lesson.content);
    }
}

#[tokio::test]
async fn every_help_page_is_whole() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let help = player.run("help").await;
    let select = &help.components[0]["components"][0];

    for topic in select["options"].as_array().unwrap() {
        let choice = Act::Press {
            message: help.id.to_string(),
            custom_id: "1:help".into(),
            choice: topic["value"].as_str().map(String::from),
        };

        let page = player.act(choice).await.content;

        let heading = format!("### {}", topic["label"].as_str().unwrap());
        assert!(page.starts_with(&heading), "{page}");
        assert!(page.ends_with('.'), "{page}");
    }
}

#[tokio::test]
async fn print_answers_with_a_pdf() {
    let discord = Discord::with_bot().await;
    let options = json!({"per_page": "6", "pages": 5, "solutions": true});

    let answer = discord.player(2).run_with("print", options).await;

    assert_contains(&answer.content, "30 puzzles");
    assert!(answer.attachments[0].bytes.starts_with(b"%PDF"));
}

#[tokio::test]
async fn a_theme_changes_the_picture_and_is_in_the_players_data() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let light = player.run("play").await;

    player.run_with("settings", json!({"theme": "Dark"})).await;

    let dark = player.run("play").await;
    assert_ne!(dark.attachments[0].bytes, light.attachments[0].bytes);

    let export = player.run("privacy export").await;
    let data = String::from_utf8_lossy(&export.attachments[0].bytes);
    assert_contains(&data, r#""dark""#);
}

#[tokio::test]
async fn export_gives_a_link_and_the_notes() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    player.run_with("play", json!({"variant": "Killer"})).await;
    player.tap("more").await;
    player.tap("auto").await;

    let export = player.run("export").await;

    // A link that is too long for the message's text goes in an embed.
    let whole_message = format!("{}{:?}", export.content, export.embeds);
    assert_contains(&whole_message, "https://sudokupad.app/fpuzzles");

    // This starts the move that puts notes in r9c9.
    assert_contains(&export.content, " 99+");
}

#[tokio::test]
async fn deleting_a_players_data_ends_their_game() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    player.tap("digit:1").await;

    let question = player.run("privacy delete").await;
    let receipt = player.tap_on(&question, "confirm").await;

    assert_contains(&receipt.content, "deleted");
    let refusal = player.tap("undo").await;
    assert_contains(&refusal.content, "no longer kept");
}
