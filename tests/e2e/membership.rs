//! A server that the bot is not in is only marked, and comes back whole.

use serde_json::json;

use crate::support::Discord;

const SERVER: u64 = 100;

/// A server whose post is due at 13:00 UTC, an hour from now.
async fn with_a_post_due_soon() -> Discord {
    let discord = Discord::with_bot().await;
    let options = json!({"timezone": "GMT+2", "hour": 15});
    discord.player(1).run_with("admin setup", options).await;

    discord
}

#[tokio::test]
async fn one_start_with_another_bots_token_is_warned_of_and_loses_nothing() {
    let mut discord = with_a_post_due_soon().await;
    let application = discord.sandbox.world().application.clone();

    discord.sandbox.world().application["id"] = json!("77");
    discord.sandbox.world().servers.clear();
    discord.travel_to("2026-12-21 13:00").await;
    discord.until_logged("no longer in server 100").await;
    assert!(
        discord
            .log()
            .contains("DISCORD_TOKEN is that of application 77")
    );

    discord.kill();
    assert_eq!(discord.network.calls("POST /channels").len(), 0);

    discord.sandbox.world().application = application;
    discord.sandbox.world().servers.insert(SERVER);
    discord.restart().await;
    discord.until_posts(1).await;
}

#[tokio::test]
async fn a_server_that_removes_the_bot_and_adds_it_again_has_its_settings() {
    let mut discord = with_a_post_due_soon().await;

    discord.remove_bot_from(SERVER);
    discord.until_logged("no longer in server 100").await;
    discord.travel_to("2026-12-21 13:00").await;

    discord.sandbox.world().add_bot_to(SERVER);
    discord.until_posts(1).await;
    assert!(discord.log().contains("back in server 100"));
}

#[tokio::test]
async fn an_outage_is_not_taken_for_a_removal() {
    let discord = with_a_post_due_soon().await;
    discord.set_up_posts(7..=7, 13).await;

    let outage = json!({"id": SERVER.to_string(), "unavailable": true});
    discord
        .sandbox
        .world()
        .gateway
        .dispatch("GUILD_DELETE", &outage);
    discord.remove_bot_from(7);
    discord.until_logged("no longer in server 7").await;

    assert_eq!(discord.count_rows("servers WHERE gone_at NOT NULL"), 1);
}
