use std::fs;

use serde_json::json;

use crate::support::{Discord, Fault, Seen, exit_status, until};

/// Starts a bot that must fail before it identifies, and returns the one line that it leaves.
async fn failed_start(discord: &Discord) -> String {
    let (before, identifies) = (
        discord.log().len(),
        discord.sandbox.world().gateway.identifies,
    );
    assert_eq!(exit_status(discord.spawn()).await, Some(1));
    assert_eq!(discord.sandbox.world().gateway.identifies, identifies);
    let log = discord.log().split_off(before);
    assert_eq!(log.lines().count(), 1, "{log}");
    log
}

#[tokio::test]
async fn a_good_start_logs_an_invite_with_the_least_permissions() {
    let discord = Discord::with_bot().await;
    until("the bot is ready", || {
        discord.log().contains("ready as Nonet")
    })
    .await;
    assert!(discord.log().contains(
        "client_id=900000000000000009&scope=bot+applications.commands&permissions=101376"
    ));
    assert_eq!(discord.sandbox.world().commands.len(), 15);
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
    for (name, value, cause) in cases {
        let mut discord = Discord::new().await;
        discord.env.push((name, value.into()));
        let line = failed_start(&discord).await;
        assert!(line.contains(cause) && !line.contains("secret"), "{line}");
    }
}

#[tokio::test]
async fn a_failed_registration_ends_the_bot_but_a_passing_fault_does_not() {
    let mut discord = Discord::new().await;
    (0..5).for_each(|_| {
        discord
            .network
            .spoil_next("PUT /applications", Fault::Refuse(500, 0))
    });
    assert!(
        failed_start(&discord)
            .await
            .contains("could not register the commands")
    );
    discord.restart().await;
    assert!(!discord.network.has_faults_left());
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_is_refused() {
    let discord = Discord::with_bot().await;
    discord.player(2).run("help").await;
    assert!(failed_start(&discord).await.contains("another Nonet bot"));
    assert!(
        discord
            .player(2)
            .run("play")
            .await
            .content
            .contains("Killer")
    );
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_untouched() {
    let discord = Discord::new().await;
    fs::write(discord.database(), "my notes").unwrap();
    assert!(
        failed_start(&discord)
            .await
            .contains("not a Nonet database")
    );
    assert_eq!(fs::read_to_string(discord.database()).unwrap(), "my notes");
}

#[tokio::test]
async fn with_few_identifies_left_the_bot_waits() {
    let discord = Discord::new().await;
    discord.sandbox.world().gateway.identifies = 950;
    let mut bot = discord.spawn();
    until("the bot says that it waits", || {
        discord.log().contains("waits 86400 s")
    })
    .await;
    bot.kill().and(bot.wait()).unwrap();
    assert_eq!(discord.sandbox.world().gateway.identifies, 950);
}

#[tokio::test]
async fn an_application_with_odd_fields_or_with_activities_starts() {
    let mut discord = Discord::new().await;
    {
        let application = &mut discord.sandbox.world().application;
        application["redirect_uris"] = json!([null]);
        application["team"] = json!({"id": "1", "members": [{"user": {"id": "2"}}]});
        application["flags"] = json!(1 << 17);
    }

    discord.restart().await;

    assert_eq!(discord.player(2).run("play").await.grid().len(), 81);
    assert_eq!(discord.sandbox.world().commands.last().unwrap()["type"], 4);
}

#[tokio::test]
async fn an_interactions_endpoint_is_warned_of() {
    let mut discord = Discord::new().await;
    discord.sandbox.world().application["interactions_endpoint_url"] = json!("https://example.com");

    discord.restart().await;

    assert!(discord.log().contains("Interactions Endpoint URL"));
}
