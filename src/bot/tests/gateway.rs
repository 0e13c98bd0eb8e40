//! Connecting to the gateway, and watching that it stays alive.

use std::time::Duration;

use serde_json::json;
use serenity::all::{ConnectionStage, ShardId};

use crate::bot::shards::{Remedy, ShardHistory, ShardReport, Shards};
use crate::bot::startup::delay_before_identifying;

/// How many identifies are left after a day on which the bot crashes as soon as it has connected.
fn left_after_a_crash_loop(shards: u32) -> u64 {
    const DAY_MS: u64 = 86_400_000;
    const START_MS: u64 = 100;

    let mut remaining = 1000;
    let mut elapsed_ms = 0;

    loop {
        let limit = json!({
            "total": 1000,
            "remaining": remaining,
            "reset_after": DAY_MS - elapsed_ms,
            "max_concurrency": 1,
        });
        let delay = delay_before_identifying(&serde_json::from_value(limit).unwrap(), shards);

        elapsed_ms += START_MS + delay.as_millis() as u64;
        if elapsed_ms >= DAY_MS {
            return remaining;
        }
        remaining -= u64::from(shards);
    }
}

#[test]
fn a_crash_loop_never_uses_up_the_days_identifies() {
    for shards in [1, 16] {
        let left = left_after_a_crash_loop(shards);
        assert!(
            (100..200).contains(&left),
            "{left} left with {shards} shards"
        );
    }
}

/// Reports the same thing of shard 0 each second, and returns each remedy with when it was called
/// for.
async fn remedies(
    shards: &Shards,
    memory: &mut ShardHistory,
    report: Option<ShardReport>,
    seconds: u32,
) -> Vec<(u32, Remedy)> {
    let mut remedies = Vec::new();

    for second in 0..seconds {
        remedies.extend(
            shards
                .examine(ShardId(0), report, memory)
                .map(|remedy| (second, remedy)),
        );
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    remedies
}

fn connected(latency_ms: u64) -> Option<ShardReport> {
    Some(ShardReport {
        stage: ConnectionStage::Connected,
        latency: Some(Duration::from_millis(latency_ms)),
    })
}

#[tokio::test(start_paused = true)]
async fn a_shard_that_claims_to_be_connected_is_believed_only_while_heartbeats_come() {
    let shards = Shards::new(1);
    let memory = &mut ShardHistory::default();

    for latency_ms in 1..10 {
        assert_eq!(
            remedies(&shards, memory, connected(latency_ms), 45).await,
            []
        );
        assert!(shards.are_all_up());
    }

    let called_for = remedies(&shards, memory, connected(10), 111).await;
    assert_eq!(called_for, [(60, Remedy::Restart), (110, Remedy::GiveUp)]);
    assert!(!shards.are_all_up());
}

#[tokio::test(start_paused = true)]
async fn a_shard_that_never_starts_is_not_started_twice_but_is_given_up_on() {
    let called_for = remedies(&Shards::new(1), &mut ShardHistory::default(), None, 111).await;

    assert_eq!(called_for, [(110, Remedy::GiveUp)]);
}
