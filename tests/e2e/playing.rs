use rand::prelude::*;
use serde_json::json;

use crate::support::sandbox::Place;
use crate::support::sandbox::users::Act;
use crate::support::{Discord, HERE, Player, Seen, nonet, until};

#[tokio::test]
async fn a_killer_is_played_in_one_message_across_a_restart() {
    let mut discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let solution = player.deal("Killer", "Easy").await;
    let first = player.board.clone();
    assert_eq!(first.only_for, Some(2));
    for placed in 0..81 {
        if placed == 40 {
            discord.restart().await;
        }
        player
            .tap(&format!("digit:{}", &solution[player.cursor()..][..1]))
            .await;
    }
    let card = player.board.clone();
    assert_eq!(
        (card.id, card.grid(), card.attachments.len()),
        (first.id, solution, 1)
    );
    assert!(card.content.contains("Solved") && card.content.contains("Win streak: 1"));
    let shared = player.tap("share").await;
    assert!(
        shared.only_for.is_none()
            && shared.attachments.is_empty()
            && shared.content.contains("unassisted")
    );
    assert_ne!(player.tap("another").await.id, card.id);
}

#[tokio::test]
async fn a_classic_is_played_by_form_and_command_and_old_boards_go() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let solution = player.deal("Classic", "Hard").await;
    let first = player.board.id;
    let form = player
        .attempt(&player.key("type"))
        .await
        .unwrap()
        .form
        .unwrap();
    assert_eq!(
        player
            .submit(&form, &format!("r1={}", &solution[..9]))
            .await
            .id,
        first
    );
    assert_eq!(player.board.grid()[..9], solution[..9]);
    let typed = format!("r2={} r3={} `oops`", &solution[9..18], &solution[18..27]);
    let refusal = player.submit(&form, &typed).await;
    assert!(
        refusal.id != first
            && refusal.content.contains("oops")
            && refusal.content.contains(&typed[..25])
    );
    assert!(player.place(&solution).await.content.contains("Solved"));
    until("the old board goes", || {
        !discord.sandbox.world().messages.contains_key(&first)
    })
    .await;
}

#[tokio::test]
async fn a_public_board_is_watched_and_not_touched() {
    let discord = Discord::with_bot().await;
    let board = discord
        .player(2)
        .run_with("play", json!({"public": true, "id": "K1-0001"}))
        .await;
    assert!(board.only_for.is_none() && board.content.contains("K1-0001"));
    let refusal = discord.player(3).tap_on(&board, "digit:1").await;
    assert!(refusal.only_for == Some(3) && refusal.content.contains("someone else's"));
    assert_eq!(
        discord.sandbox.world().messages[&board.id].grid(),
        board.grid()
    );
}

#[tokio::test]
async fn solo_play_works_anywhere_and_server_commands_say_what_they_need() {
    let discord = Discord::with_bot().await;
    for place in [
        Place {
            server: None,
            ..HERE
        },
        Place {
            bot_permissions: None,
            ..HERE
        },
    ] {
        let mut player = discord.player(1);
        player.place = place;
        assert_eq!(player.run("play").await.grid().len(), 81);
        for command in ["race", "leaderboard", "admin setup"] {
            assert!(
                player
                    .run(command)
                    .await
                    .content
                    .contains("only works in a server"),
                "{command}"
            );
        }
    }
    assert!(
        discord
            .player(2)
            .run("admin off")
            .await
            .content
            .contains("Manage Server")
    );
}

#[tokio::test]
async fn names_stay_text_even_in_a_full_lobby() {
    let discord = Discord::with_bot().await;
    let names = [
        "@everyone",
        "**x**",
        "[a](http://b)",
        "\u{202e}שלום\n# 1",
        "🧩 <@2>",
    ]
    .map(String::from);
    let lobby = discord.player(2).run("race").await;
    let mut content = String::new();
    for (name, id) in names
        .into_iter()
        .chain(std::iter::repeat("*".repeat(32)))
        .zip(3..22)
    {
        let mut player = discord.player(id);
        player.user.name = name;
        content = player.tap_on(&lobby, "join").await.content;
    }
    let rows: Vec<_> = content
        .lines()
        .skip(3)
        .map(|row| row.replace('\u{2068}', "{").replace('\u{2069}', "}"))
        .collect();
    assert_eq!(
        rows[..5],
        [
            r"• {\@everyone}",
            r"• {\*\*x\*\*}",
            r"• {\[a\]\(http\:\/\/b\)}",
            r"• {שלום \# 1}",
            r"• {🧩 \<\@2\>}"
        ]
    );
    assert_eq!(rows.len(), 19);
}

#[tokio::test]
async fn a_race_ranks_its_finishers_in_the_lobby() {
    let discord = Discord::with_bot().await;
    let mut racers = [discord.player(2), discord.player(3)];
    let lobby = racers[0]
        .run_with("race", json!({"variant": "Classic"}))
        .await;
    racers[1].tap_on(&lobby, "join").await;
    let lobby = racers[0].tap_on(&lobby, "start").await;
    let board = racers[1].tap_on(&lobby, "open").await;
    assert_eq!(board.only_for, Some(3));
    racers[1].place(&nonet("solve", &board.grid())).await;
    let shows_winner = || {
        discord.sandbox.world().messages[&lobby.id]
            .content
            .contains("**1** · \u{2068}p3\u{2069} — 0:")
    };
    until("the lobby shows the finish", shows_winner).await;
}

#[tokio::test]
async fn every_lesson_and_help_screen_is_whole() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let options = json!({"technique": "x wi"}).as_object().unwrap().clone();
    let typing = Act::Command {
        name: "learn".into(),
        options,
        focused: Some("technique".into()),
    };
    assert_eq!(
        player.attempt(&typing).await.unwrap().suggestions.unwrap()[0]["value"],
        "x-wing"
    );
    let mut lessons = vec![
        player
            .run_with("learn", json!({"technique": "Full house"}))
            .await,
    ];
    while let Some(lesson) = lessons
        .last()
        .filter(|lesson| lesson.button("learn").is_some())
    {
        lessons.push(player.tap_on(lesson, "learn").await);
    }
    assert_eq!(
        lessons
            .iter()
            .filter(|lesson| lesson.content.ends_with('.') && lesson.grid().len() == 81)
            .count(),
        include_str!("../../assets/lessons.txt")
            .trim()
            .split("\n\n")
            .count()
    );

    let help = player.run("help").await;
    for topic in help.components[0]["components"][0]["options"]
        .as_array()
        .unwrap()
    {
        let choice = topic["value"].as_str().map(String::from);
        let screen = player
            .act(Act::Press {
                message: help.id.to_string(),
                custom_id: "1:help".into(),
                choice,
            })
            .await;
        assert!(
            screen
                .content
                .starts_with(&format!("### {}", topic["label"].as_str().unwrap()))
                && screen.content.ends_with('.')
        );
    }
}

#[tokio::test]
async fn print_export_settings_and_privacy_answer_with_what_they_promise() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let pdf = player
        .run_with(
            "print",
            json!({"per_page": "6", "pages": 5, "solutions": true}),
        )
        .await;
    assert!(pdf.content.contains("30 puzzles") && pdf.attachments[0].bytes.starts_with(b"%PDF"));
    let light = player.run("play").await.attachments[0].bytes.clone();
    player.run_with("settings", json!({"theme": "Dark"})).await;
    assert_ne!(player.run("play").await.attachments[0].bytes, light);
    player.tap("more").await;
    player.tap("auto").await;
    let export = player.run("export").await;
    assert!(
        format!("{}{:?}", export.content, export.embeds).contains("https://sudokupad.app/fpuzzles")
    );
    assert!(export.content.contains(" 99+"));
    assert!(
        String::from_utf8_lossy(&player.run("privacy export").await.attachments[0].bytes)
            .contains("\"dark\"")
    );
    let question = player.run("privacy delete").await;
    assert!(
        player
            .tap_on(&question, "confirm")
            .await
            .content
            .contains("deleted")
    );
    assert!(player.tap("undo").await.content.contains("no longer kept"));
}

/// The sandbox refuses any message that breaks one of Discord's limits.
#[tokio::test]
async fn random_presses_always_get_a_whole_answer() {
    let discord = Discord::with_bot().await;
    let rng = &mut StdRng::seed_from_u64(4);
    for (id, player) in ["K4-0001", "K1-0002", "C5-0003"].into_iter().zip(2..) {
        let mut player = discord.player(player);
        let mut message = player.run_with("play", json!({"id": id})).await;
        for _ in 0..150 {
            let noise: String = (0..81).map(|_| rng.random_range('0'..='9')).collect();
            let act = match (rng.random_range(0..12), message.button_ids().choose(rng)) {
                (0, _) => Player::command("place", json!({"moves": noise})),
                (1, _) => Player::command("hint", json!({})),
                (2..5, _) if let Some(more) = message.button("more") => {
                    Player::press(&message, more)
                }
                (_, Some(id)) => Player::press(&message, id.clone()),
                (_, None) => Player::command("play", json!({})),
            };
            message = player
                .attempt(&act)
                .await
                .unwrap()
                .message
                .unwrap_or(message);
            assert!(
                !message.content.ends_with('…') && !message.content.contains("went wrong"),
                "{}",
                message.content
            );
        }
    }
}

#[tokio::test]
async fn a_public_board_that_discord_made_private_still_updates_in_place() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let id = player.run_with("play", json!({"public": true})).await.id;
    discord
        .sandbox
        .world()
        .messages
        .get_mut(&id)
        .unwrap()
        .only_for = Some(2);
    assert_eq!(player.tap("digit:1").await.id, id);
}

#[tokio::test]
async fn a_public_finish_card_deals_nothing_to_a_bystander() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let board = player
        .run_with("play", json!({"public": true, "variant": "Classic"}))
        .await;
    let card = player.place(&nonet("solve", &board.grid())).await;
    assert!(
        discord
            .player(3)
            .tap_on(&card, "another")
            .await
            .content
            .contains("someone else's")
    );
}
