//! A bot that starts says how to invite it, and one that cannot says why, in one line.

use std::fs;

use serde_json::json;

use crate::support::sandbox::protocol::{ACTIVITIES_FLAG, command_type, permission};
use crate::support::{Discord, Fault, Seen, assert_contains, assert_lacks, exit_status};

/// Starts a bot that must fail before it identifies, and returns the one line that it leaves.
async fn failed_start(discord: &Discord) -> String {
    let log_length = discord.log().len();
    let identifies = discord.identifies();

    let status = exit_status(discord.spawn()).await;

    let logged = discord.log().split_off(log_length);
    assert_eq!(status, Some(1));
    assert_eq!(discord.identifies(), identifies);
    assert_eq!(logged.lines().count(), 1, "{logged}");

    logged
}

#[tokio::test]
async fn a_good_start_logs_an_invite_with_the_least_permissions() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

    let discord = Discord::with_bot().await;
    discord.until_logged("ready as Nonet").await;

    let application = discord.sandbox.world().application.clone();
    let id = application["id"].as_str().unwrap();
    let least = permission::VIEW_CHANNEL
        | permission::SEND_MESSAGES
        | permission::ATTACH_FILES
        | permission::READ_HISTORY
        | MENTION_EVERYONE
        | CREATE_PUBLIC_THREADS;
    let invite = format!("client_id={id}&scope=bot+applications.commands&permissions={least}");

    assert_contains(&discord.log(), &invite);

    // A snapshot in `src/bot/tests` has the whole list.
    let registered = discord.sandbox.world().commands.clone();
    assert!(registered.iter().any(|command| command["name"] == "daily"));
}

#[tokio::test]
async fn a_bad_setting_ends_in_one_line_that_names_it() {
    let cases = [
        ("DISCORD_TOKEN", "", "nonet demo"),
        (
            "DISCORD_TOKEN",
            "wrong.secret.token",
            "rejected DISCORD_TOKEN",
        ),
        ("DISCORD_TOKEN", "two\nsecret lines", "DISCORD_TOKEN holds"),
        (
            "NONET_DB",
            "/no/such/folder/nonet.db",
            "its folder must exist",
        ),
        ("NONET_HEALTH", "soon", "NONET_HEALTH must be an address"),
    ];

    for (variable, value, cause) in cases {
        let mut discord = Discord::new().await;
        discord.env.push((variable, value.into()));

        let line = failed_start(&discord).await;

        assert_contains(&line, cause);
        assert_lacks(&line, "secret");
    }
}

#[tokio::test]
async fn a_failed_registration_ends_the_bot_but_a_passing_fault_does_not() {
    let mut discord = Discord::new().await;

    // These outlast the first bot's attempts, but not the second's.
    for _ in 0..5 {
        discord
            .network
            .spoil_next("PUT /applications", Fault::SERVER_ERROR);
    }

    let line = failed_start(&discord).await;
    assert_contains(&line, "could not register the commands");

    discord.restart().await;
    assert!(!discord.network.has_faults_left());
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_is_refused() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);

    // Once it has answered, the first bot has nothing more to add to the log.
    player.run("help").await;
    let line = failed_start(&discord).await;

    assert_contains(&line, "another Nonet bot");

    let board = player.run("play").await;
    assert_contains(&board.content, "Mini");
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_untouched() {
    let discord = Discord::new().await;
    fs::write(discord.database(), "my notes").unwrap();

    let line = failed_start(&discord).await;

    assert_contains(&line, "not a Nonet database");
    assert_eq!(fs::read_to_string(discord.database()).unwrap(), "my notes");
}

#[tokio::test]
async fn with_few_identifies_left_the_bot_waits() {
    // The sandbox allows 1000 in a day.
    let used = 950;
    let discord = Discord::new().await;
    discord.sandbox.world().gateway.identifies = used;

    let mut bot = discord.spawn();
    discord.until_logged("waits 86400 s").await;
    bot.kill().unwrap();
    bot.wait().unwrap();

    assert_eq!(discord.identifies(), used);
}

#[tokio::test]
async fn an_application_with_odd_fields_or_with_activities_starts() {
    let mut discord = Discord::new().await;
    {
        let application = &mut discord.sandbox.world().application;
        application["redirect_uris"] = json!([null]);
        application["team"] = json!({"id": "1", "members": [{"user": {"id": "2"}}]});
        application["flags"] = json!(ACTIVITIES_FLAG);
    }

    discord.restart().await;

    let board = discord.player(2).run("play").await;
    assert!(board.shows_board());

    let commands = discord.sandbox.world().commands.clone();
    assert_eq!(commands.last().unwrap()["type"], command_type::ENTRY_POINT);
}

#[tokio::test]
async fn an_interactions_endpoint_is_warned_of() {
    let mut discord = Discord::new().await;
    discord.sandbox.world().application["interactions_endpoint_url"] = json!("https://example.com");

    discord.restart().await;

    assert_contains(&discord.log(), "Interactions Endpoint URL");
}
