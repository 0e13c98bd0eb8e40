//! Measures the bot on a large database: 1,000,000 results, 100,000 players and a server of 20,000.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::Instant;

use measure::{Latencies, Pace, seat_players, tap};
use serde_json::{Value, json};
use support::{Discord, assert_contains};

const HISTORY: &str = include_str!("history.sql");

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut discord = Discord::with_bot().await;
    finish_one_game(&discord).await;

    discord.kill();
    discord.open_database().execute_batch(HISTORY).unwrap();
    report_row_sizes(&discord);
    discord.restart().await;

    compare_taps(&discord).await;

    for board in ["Streak", "Today", "Wins"] {
        time_command(
            &discord,
            "leaderboard",
            json!({"board": board, "variant": "Killer"}),
        )
        .await;
    }
    time_command(&discord, "stats", json!({})).await;

    time_check(&discord);
}

/// Plays the game that `history.sql` copies for every player.
async fn finish_one_game(discord: &Discord) {
    let mut player = discord.player(2);
    let solution = player.deal("Killer", "Medium").await;

    player.tap("more").await;
    player.tap("auto").await;
    player.place(&solution).await;
}

fn report_row_sizes(discord: &Discord) {
    let database = discord.open_database();

    for table in ["games", "results", "had", "daily_results"] {
        let sql = format!(
            "SELECT sum(pgsize) / (SELECT count(*) FROM {table})
             FROM dbstat JOIN sqlite_schema USING (name)
             WHERE tbl_name = '{table}'"
        );
        let bytes: i64 = database.query_row(&sql, [], |row| row.get(0)).unwrap();

        println!("{table}: {bytes} bytes a row, indexes included");
    }
}

/// Taps this bot and one with an empty database. They take turns, since a machine's speed drifts.
async fn compare_taps(large: &Discord) {
    let empty = Discord::with_bot().await;
    let mut players_on_empty = seat_players(&empty, 1000..1200).await;
    let mut players_on_large = seat_players(large, 1000..1200).await;
    let pace = Pace {
        taps_a_second: 100,
        seconds: 8,
    };

    for _ in 0..3 {
        let run = tap(&empty, &mut players_on_empty, pace).await;
        println!("empty database: {run}");

        let run = tap(large, &mut players_on_large, pace).await;
        println!("large database: {run}");
    }
}

/// Has a hundred members of the large server run a command, one after another.
async fn time_command(discord: &Discord, command: &str, options: Value) {
    let mut times = Latencies::default();

    for index in 0..100 {
        let mut member = discord.player(large_server_member(index));

        let began = Instant::now();
        let answer = member.run_with(command, options.clone()).await;
        times.record(began.elapsed());

        // An empty leaderboard would be quick, and prove nothing.
        if command == "leaderboard" {
            assert_contains(&answer.content, "**1** ·");
        }
    }

    let median = times.median_ms();
    let slowest = times.slowest_ms();
    println!("/{command} {options}: median {median:.0} ms, slowest {slowest:.0} ms");
}

/// The id of a player whom `history.sql` puts in the large server, as it does every fifth.
fn large_server_member(index: u64) -> u64 {
    const FIRST_ID: u64 = 300_000_000_000_000_000;
    const ID_STEP: u64 = 7_919_000_000;

    FIRST_ID + 5 * index * ID_STEP
}

fn time_check(discord: &Discord) {
    let began = Instant::now();
    discord.operate(&["check"]).assert_success();

    println!("nonet check: {:.0} s", began.elapsed().as_secs_f64());
}
