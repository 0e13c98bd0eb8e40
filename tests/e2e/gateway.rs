//! A gateway that misbehaves shows in the log and in `/health`, and then heals or ends the bot.

use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::support::sandbox::ChatLocation;
use crate::support::{
    ADMIN, Discord, Fault, HERE, Player, Seen, assert_contains, assert_lacks, close_code,
    free_address, until,
};

/// The `/health` of a running bot.
struct Health(SocketAddr);

impl Health {
    async fn until_all_is_well(&self) {
        self.until_it_says(StatusCode::OK, Self::all_working())
            .await;
    }

    /// Waits until just this one part is not working.
    async fn until_failing(&self, part: &str) {
        let mut report = Self::all_working();
        report[part] = json!(false);

        self.until_it_says(StatusCode::SERVICE_UNAVAILABLE, report)
            .await;
    }

    fn all_working() -> Value {
        json!({"database": true, "gateway": true, "publisher": true})
    }

    async fn until_it_says(&self, status: StatusCode, report: Value) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let wanted = (status, report);

        let polling = async {
            while self.ask(&client).await != wanted {
                sleep(Duration::from_millis(20)).await;
            }
        };

        let outcome = timeout(Duration::from_secs(120), polling).await;
        assert!(outcome.is_ok(), "/health never said {wanted:?}");
    }

    async fn ask(&self, client: &reqwest::Client) -> (StatusCode, Value) {
        let url = format!("http://{}/health", self.0);
        let response = client.get(url).send().await.unwrap();

        let status = response.status();
        let report = response.text().await.unwrap().parse().unwrap();

        (status, report)
    }
}

async fn healthy_bot() -> (Discord, Health) {
    let address = free_address();

    let mut discord = Discord::new().await;
    discord.env.push(("NONET_HEALTH", address.to_string()));
    discord.restart().await;

    let health = Health(address);
    health.until_all_is_well().await;

    (discord, health)
}

#[tokio::test]
async fn health_reflects_the_gateway_and_the_database() {
    let (discord, health) = healthy_bot().await;

    let lock = discord.lock_database();
    health.until_failing("database").await;
    drop(lock);

    // These keep the bot from reconnecting for longer than the test lasts.
    for _ in 0..20 {
        discord
            .network
            .spoil_next("GET /gateway", Fault::UNAVAILABLE);
    }
    discord.hang_up(close_code::UNKNOWN_ERROR);

    health.until_failing("gateway").await;
    assert_contains(&discord.log(), "shard 0 is disconnected");
}

#[tokio::test]
#[ignore = "slow: it waits out a minute of silence"]
async fn slow_a_handshake_that_hangs_is_reported_and_healed() {
    let (discord, health) = healthy_bot().await;

    discord.network.spoil_next("GET /gateway", Fault::Hang);
    discord.hang_up(close_code::UNKNOWN_ERROR);

    health.until_failing("gateway").await;
    health.until_all_is_well().await;
    assert!(discord.player(2).run("play").await.shows_board());
}

#[tokio::test]
#[ignore = "slow: serenity spins for ten seconds"]
async fn slow_a_final_close_code_ends_the_bot_with_an_error() {
    let mut discord = Discord::with_bot().await;

    discord.hang_up(close_code::INVALID_SHARD);

    assert_eq!(discord.wait_for_exit().await, Some(1));
    assert_contains(&discord.log(), "stuck in a loop");
}

#[tokio::test]
async fn sigterm_ends_the_bot_even_while_serenity_spins() {
    let mut discord = Discord::with_bot().await;
    discord.player(2).run("help").await;

    // Nothing shows that the spinning has begun, so it is given a moment.
    discord.hang_up(close_code::SHARDING_REQUIRED);
    sleep(Duration::from_millis(300)).await;

    assert_eq!(discord.terminate().await, Some(0));
}

#[tokio::test]
async fn a_resume_and_a_429_are_logged() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    player.run("help").await;

    discord.hang_up(close_code::UNKNOWN_ERROR);
    discord.until_logged("has resumed").await;

    discord
        .network
        .spoil_next("POST /interactions", Fault::RATE_LIMITED);
    player.run("help").await;
    assert_contains(&discord.log(), "status 429");
}

#[tokio::test]
async fn a_move_made_while_the_gateway_is_down_is_replayed_and_applied_once() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;
    let add_note = Player::command("place", json!({"moves": "11+1"}));

    discord.hang_up(close_code::UNKNOWN_ERROR);
    let sending = discord.sandbox.world().send(&player.user, HERE, &add_note);
    let (event, sent) = sending.unwrap();
    let event: Value = serde_json::from_str(&event).unwrap();
    player.board = sent.outcome().await.unwrap().message.unwrap();

    // With the note taken back, it would show if the second delivery made it again.
    player.tap("undo").await;
    discord.dispatch("INTERACTION_CREATE", &event);
    player.tap("next").await;

    let export = player.run("export").await;
    assert_lacks(&export.content, "11+1");
    assert_eq!(discord.identifies(), 1, "the session was not resumed");
}

#[tokio::test]
async fn a_lost_session_is_replaced() {
    let discord = Discord::with_bot().await;
    let mut player = discord.player_with_board(2).await;

    discord.hang_up(close_code::SESSION_TIMED_OUT);
    until("the bot identifies again", || discord.identifies() == 2).await;

    let board = player.tap("digit:1").await;
    assert_eq!(board.filled_cells(), 1);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_parsed_is_logged_and_answered() {
    let discord = Discord::with_bot().await;
    let user = discord.player(2).user;
    let help = Player::command("help", json!({}));

    // The connection is put aside for a moment, so that the sound interaction reaches nobody.
    let connection = mem::take(&mut discord.sandbox.world().gateway);
    let (event, sent) = discord.sandbox.world().send(&user, HERE, &help).unwrap();
    let mut event: Value = serde_json::from_str(&event).unwrap();
    discord.sandbox.world().gateway = connection;

    // serenity cannot parse an entitlement that has no `sku_id`.
    event["entitlements"] = json!([{"id": "1", "sku_id": null, "application_id": "1", "type": 1}]);
    discord.dispatch("INTERACTION_CREATE", &event);

    let answer = sent.outcome().await.unwrap().message.unwrap();
    assert_contains(&answer.content, "could not read what Discord sent");
    discord
        .until_logged("could not be read: invalid type")
        .await;
}

#[tokio::test]
async fn a_profile_that_serenity_cannot_read_locks_nobody_out() {
    let discord = Discord::with_bot().await;
    let user = discord.player(2).user;
    let play = Player::command("play", json!({}));

    let connection = mem::take(&mut discord.sandbox.world().gateway);
    let (event, sent) = discord.sandbox.world().send(&user, HERE, &play).unwrap();
    let mut event: Value = serde_json::from_str(&event).unwrap();
    discord.sandbox.world().gateway = connection;

    let decoration = json!({"asset": format!("v2_a_{}", "f".repeat(32)), "sku_id": null});
    event["member"]["user"]["avatar_decoration_data"] = decoration.clone();
    event["member"]["avatar_decoration_data"] = decoration;
    discord.dispatch("INTERACTION_CREATE", &event);

    let board = sent.outcome().await.unwrap().message.unwrap();
    assert_eq!(board.attachments.len(), 1);
}

#[tokio::test]
#[ignore = "slow: serenity opens shards five seconds apart"]
async fn slow_two_shards_each_serve_their_own_servers_and_forget_no_others() {
    // A server's shard goes by the bits of its id from the 22nd up.
    const ON_SECOND_SHARD: u64 = 1 << 22;

    let mut discord = Discord::new().await;
    discord.sandbox.world().gateway.use_shards(2);
    discord.sandbox.world().servers.insert(ON_SECOND_SHARD);

    let places = [HERE, ChatLocation::in_server(ON_SECOND_SHARD, 300)];
    for starts in 1..=2 {
        discord.restart().await;
        until("both connect", || discord.identifies() == 2 * starts).await;

        for (id, place) in (2..).zip(places) {
            let mut player = discord.player_in(place, id);
            player.run_with("play", json!({"id": "K1-0001"})).await;
            let board = player.tap("digit:5").await;
            assert_eq!(board.filled_cells(), starts as usize);

            let mut admin = discord.player_in(place, ADMIN);
            admin.run_with("admin setup", json!({"hour": 13})).await;
        }
    }

    // Each shard's READY lists only its own servers, which must not mark the others as left.
    discord.travel_to("2026-12-21 13:00").await;
    until("both connect", || discord.identifies() == 6).await;
    discord.until_posts(2).await;
    assert_eq!(discord.count_rows("servers WHERE gone_at IS NULL"), 2);
    assert_eq!(discord.terminate().await, Some(0));
}
