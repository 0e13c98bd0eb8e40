//! The bot on a large database: 1,000,000 results, 100,000 players and a server of 20,000.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::Instant;

use measure::{Latencies, seat_players, tap};
use rusqlite::Connection;
use serde_json::json;
use support::Discord;

/// Each player has won the last ten dailies, today's included, and has a copy of game 1, which is over.
const HISTORY: &str = "BEGIN;
    CREATE TEMP TABLE people AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99999)
        SELECT i, 300000000000000000 + i * 7919000000 AS player, (SELECT max(seen_at) FROM members) AS now FROM n;
    CREATE TEMP TABLE days AS SELECT i + 1 AS number, 53 + i AS day FROM people WHERE i < 10;
    INSERT INTO players SELECT player, NULL, 'killer', 'easy', NULL, 1, NULL FROM people;
    INSERT INTO members SELECT iif(i % 5 = 0, 100, 1000 + i % 997), player, 'Player ' || i, now FROM people;
    INSERT INTO results SELECT player, number, 'killer', 'easy', 'won', 300000, 1, now FROM people, days;
    INSERT INTO summaries SELECT player, 'killer', 'easy', 10, 10, 10, 10, 300000, 10, 3000000 FROM people;
    INSERT INTO had SELECT player, 'killer', 'easy', number, 1 FROM people, days;
    INSERT INTO daily_results SELECT player, 'killer', day, i, 'Europe/Paris', 'won', 1,
        now - 100000 - abs(random() % 3000000), now FROM people, days;
    INSERT INTO daily_records SELECT player, 'killer', 10, 62, 10, 10 FROM people;
    INSERT INTO games SELECT NULL, people.player, slot, revision, opened_at, touched_at, level, hardest, public, origin,
        puzzle, solution, state, history FROM people, games WHERE games.id = 1;
    COMMIT;";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut discord = Discord::with_bot().await;
    let mut player = discord.player(2);
    let solution = player.deal("Killer", "Medium").await;
    player.tap("more").await;
    player.tap("auto").await;
    player.place(&solution).await;
    discord.kill();
    let database = Connection::open(discord.database()).unwrap();
    database.execute_batch(HISTORY).unwrap();
    report_bytes(&database);
    drop(database);
    discord.restart().await;
    compare_taps(&discord).await;

    let boards = ["Streak", "Today", "Wins"].map(|board| ("leaderboard", json!({"board": board})));
    for (command, options) in boards.into_iter().chain([("stats", json!({}))]) {
        let mut times = Latencies::default();
        for id in 0..100 {
            let began = Instant::now();
            let answer = discord
                .player(300_000_000_000_000_000 + 5 * id * 7_919_000_000)
                .run_with(command, options.clone())
                .await;
            times.0.push(began.elapsed());
            assert!(answer.content.contains("**1** ·") || command == "stats");
        }
        println!(
            "/{command} {options}: median {:.0} ms, slowest {:.0} ms",
            times.percentile(50),
            times.percentile(100)
        );
    }
    let began = Instant::now();
    assert!(discord.operate(&["check"]).status.success());
    println!("nonet check: {:.0} s", began.elapsed().as_secs_f64());
}

/// By turns, since a machine's speed drifts.
async fn compare_taps(large: &Discord) {
    let empty = &Discord::with_bot().await;
    let mut players = [
        seat_players(empty, 1000..1200).await,
        seat_players(large, 1000..1200).await,
    ];
    for _ in 0..3 {
        for ((name, discord), players) in [("empty", empty), ("large", large)]
            .into_iter()
            .zip(&mut players)
        {
            println!(
                "{name} database: {}",
                tap(discord, players, 100, 8).await.summary()
            );
        }
    }
}

fn report_bytes(database: &Connection) {
    for table in ["games", "results", "had", "daily_results"] {
        let sql = format!(
            "SELECT sum(pgsize) / (SELECT count(*) FROM {table}) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name = '{table}'"
        );
        let bytes: i64 = database.query_row(&sql, [], |row| row.get(0)).unwrap();
        println!("{table}: {bytes} bytes a row, indexes included");
    }
}
