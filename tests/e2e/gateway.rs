//! A gateway that misbehaves shows in the log and in `/health`, and then heals or ends the bot.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Discord, Fault, HERE, Player, Seen, until};

async fn with_health_endpoint() -> (Discord, SocketAddr) {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();

    let mut discord = Discord::new().await;
    discord.env.push(("NONET_HEALTH", address.to_string()));
    discord.restart().await;

    (discord, address)
}

/// Waits until `/health` says that just the `failing` part is not working, or that all are.
async fn until_health_shows(address: SocketAddr, failing: Option<&str>) {
    let mut wanted = json!({"database": true, "gateway": true, "publisher": true});
    let mut status = 200;
    if let Some(part) = failing {
        wanted[part] = false.into();
        status = 503;
    }

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let polling = async {
        loop {
            let response = client
                .get(format!("http://{address}/health"))
                .send()
                .await
                .unwrap();
            if response.status() == status
                && response.text().await.unwrap().parse::<Value>().unwrap() == wanted
            {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };

    let outcome = tokio::time::timeout(Duration::from_secs(120), polling).await;
    assert!(outcome.is_ok(), "/health never said {wanted}");
}

#[tokio::test]
async fn health_reflects_the_gateway_and_the_database() {
    let (discord, address) = with_health_endpoint().await;
    until_health_shows(address, None).await;

    let other_program = rusqlite::Connection::open(discord.database()).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    until_health_shows(address, Some("database")).await;
    drop(other_program);

    for _ in 0..20 {
        discord
            .network
            .spoil_next("GET /gateway", Fault::Refuse(503, 0));
    }
    discord.sandbox.world().gateway.hang_up(4000);
    until_health_shows(address, Some("gateway")).await;
    assert!(discord.log().contains("shard 0 is disconnected"));
}

#[tokio::test]
#[ignore = "slow: it waits out a minute of silence"]
async fn slow_a_handshake_that_hangs_is_reported_and_healed() {
    let (discord, address) = with_health_endpoint().await;
    until_health_shows(address, None).await;

    discord.network.spoil_next("GET /gateway", Fault::Hang);
    discord.sandbox.world().gateway.hang_up(4000);

    until_health_shows(address, Some("gateway")).await;
    until_health_shows(address, None).await;
    assert_eq!(discord.player(2).run("play").await.grid().len(), 81);
}

#[tokio::test]
#[ignore = "slow: serenity spins for ten seconds"]
async fn slow_a_final_close_code_ends_the_bot_with_an_error() {
    let mut discord = Discord::with_bot().await;

    discord.sandbox.world().gateway.hang_up(4010);

    assert_eq!(discord.wait_for_exit().await, Some(1));
    assert!(discord.log().contains("stuck in a loop"));
}

#[tokio::test]
async fn sigterm_ends_the_bot_even_while_serenity_spins() {
    let mut discord = Discord::with_bot().await;
    discord.player(2).run("help").await;

    discord.sandbox.world().gateway.hang_up(4011);
    tokio::time::sleep(Duration::from_millis(300)).await;

    assert_eq!(discord.terminate().await, Some(0));
}

#[tokio::test]
async fn a_resume_and_a_429_are_logged() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    player.run("help").await;

    discord.sandbox.world().gateway.hang_up(4000);
    discord.until_logged("has resumed").await;

    discord
        .network
        .spoil_next("POST /interactions", Fault::Refuse(429, 0));
    player.run("help").await;
    assert!(discord.log().contains("status 429"));
}

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_is_logged_and_answered() {
    let discord = Discord::with_bot().await;
    let player = discord.player(2);

    // The connection is put aside for a moment, so that the sound interaction reaches nobody.
    let connection = std::mem::take(&mut discord.sandbox.world().gateway);
    let help = Player::command("help", json!({}));
    let (mut event, sent) = discord
        .sandbox
        .world()
        .send(&player.user, HERE, &help)
        .unwrap();
    discord.sandbox.world().gateway = connection;

    event["entitlements"] = json!([{"id": "1", "sku_id": null, "application_id": "1", "type": 1}]);
    discord
        .sandbox
        .world()
        .gateway
        .dispatch("INTERACTION_CREATE", &event);

    let answer = sent.outcome().await.unwrap().message.unwrap();
    assert!(answer.content.contains("could not read what Discord sent"));
    until("it is logged", || {
        discord.log().contains("could not be read")
    })
    .await;
}
