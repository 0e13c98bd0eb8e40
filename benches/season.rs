//! Measures the leaderboards after a year of results, and a thousand reminders that are due at once.
//!
//! It takes about five minutes, and 1.5 GB of disk.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::{Duration, Instant};

use measure::{Latencies, Pace, seat_players, tap};
use serde_json::json;
use support::sandbox::Message;
use support::{Discord, assert_contains};

const A_YEAR: &str = include_str!("season.sql");
const REMINDERS: usize = 1000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    boards_after_a_year().await;
    a_thousand_reminders().await;
}

async fn boards_after_a_year() {
    let mut discord = Discord::new().await;
    discord.travel_to("2027-12-31 12:00").await;
    let mut player = discord.player(2);
    player.run("stats").await;

    discord.kill();
    discord.open_database().execute_batch(A_YEAR).unwrap();
    discord.restart().await;

    for board in ["Streak", "Today", "Wins", "Month", "Yesterday"] {
        let mut times = Latencies::default();

        for _ in 0..100 {
            let began = Instant::now();
            let answer = player
                .run_with("leaderboard", json!({"board": board}))
                .await;
            times.record(began.elapsed());

            // An empty leaderboard would be quick, and prove nothing.
            assert_contains(&answer.content, "**1** ·");
        }
        println!(
            "{board}: median {:.0} ms, slowest {:.0} ms",
            times.median_ms(),
            times.slowest_ms()
        );
    }
}

async fn a_thousand_reminders() {
    let mut discord = Discord::with_bot().await;
    discord.set_up_posts(1..=100, 13).await;
    for id in 0..REMINDERS as u64 {
        discord
            .player(5000 + id)
            .run_with("settings", json!({"reminder": 13}))
            .await;
    }
    let mut players = seat_players(&discord, 1000..1200).await;

    discord.travel_to("2026-12-21 13:00").await;
    let began = Instant::now();
    let run = tap(
        &discord,
        &mut players,
        Pace {
            taps_a_second: 100,
            seconds: 10,
        },
    )
    .await;

    let is_direct = |post: &Message| post.direct_to.is_some();
    let posts = discord
        .daily_posts()
        .iter()
        .filter(|post| !is_direct(post))
        .count();
    println!("in the first 10 s, {posts} of 100 posts went out; meanwhile {run}");

    while discord.daily_posts().into_iter().filter(is_direct).count() < REMINDERS {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    println!(
        "{REMINDERS} reminders took {:.0} s",
        began.elapsed().as_secs_f64()
    );
}
