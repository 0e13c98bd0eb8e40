//! The bot under load, through the sandbox on loopback. It takes about four minutes.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::Duration;

use measure::{peak_mb, seat_players, tap};
use serde_json::json;
use support::{Discord, Player, until};

const EXPERT_KILLERS: &str = include_str!("../assets/bank/killer-expert.txt");
const BAFFLING: &str = include_str!("../tests/e2e/baffling-killer.txt");

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let discord = Discord::with_bot().await;
    let mut players = seat_players(&discord, 1000..1001).await;
    let mut run = tap(&discord, &mut players, 20, 8).await;
    let size = players[0].board.attachments[0].bytes.len() / 1024;
    println!(
        "one player: {}; {size} KB a board; {} MB",
        run.summary(),
        peak_mb(&discord)
    );

    players.extend(seat_players(&discord, 1001..2000).await);
    println!(
        "1,000 games: {}; {} MB",
        tap(&discord, &mut players, 200, 20).await.summary(),
        peak_mb(&discord)
    );

    let others = tokio::spawn(print_import_and_hint(
        seat_players(&discord, 2000..2100).await,
    ));
    let mut run = tap(&discord, &mut players, 200, 30).await;
    others.abort();
    println!(
        "with prints, imports and hints: {}; {} MB",
        run.summary(),
        peak_mb(&discord)
    );

    players.extend(seat_players(&discord, 3000..12_000).await);
    println!(
        "10,000 games: {}; {} MB",
        tap(&discord, &mut players, 200, 20).await.summary(),
        peak_mb(&discord)
    );

    for rate in [300, 400, 600, 1000, 2000] {
        let mut run = tap(&discord, &mut players, rate, 8).await;
        println!(
            "offered {rate}/s: {}; {} MB",
            run.summary(),
            peak_mb(&discord)
        );
    }
    drop(discord);
    a_thousand_posts().await;
}

/// Each second: eight hints, a PDF of 30 Killers with solutions and an import. Every tenth import spends the budget.
async fn print_import_and_hint(players: Vec<Player>) {
    let mut ticks = tokio::time::interval(Duration::from_millis(100));
    for ((mut player, puzzle), index) in players
        .into_iter()
        .cycle()
        .zip(EXPERT_KILLERS.lines().cycle())
        .zip(0..)
    {
        ticks.tick().await;
        let act = match (index % 10, index % 100) {
            (0, _) => Player::command(
                "print",
                json!({"level": "Expert", "per_page": "6", "pages": 5, "solutions": true}),
            ),
            (_, 5) => Player::command("import", json!({"puzzle": BAFFLING})),
            (5, _) => Player::command("import", json!({"puzzle": puzzle})),
            _ => Player::command("hint", json!({})),
        };
        tokio::spawn(async move { assert!(!player.act(act).await.content.contains("busy")) });
    }
}

async fn a_thousand_posts() {
    let mut discord = Discord::with_bot().await;
    discord.set_up_posts(1..=1000, 13).await;
    let mut players = seat_players(&discord, 1000..1200).await;
    discord.travel_to("2026-12-21 13:00").await;
    let mut run = tap(&discord, &mut players, 100, 25).await;
    until("every post is out", || {
        discord.network.calls("POST /channels").len() >= 1000
    })
    .await;
    let calls = discord.network.calls("POST /channels");
    let within_a_second = |first: usize| {
        calls[first..].partition_point(|&call| call - calls[first] < Duration::from_secs(1))
    };
    println!(
        "1,000 servers due at once: {} calls in {:.0} s, at most {} in a second; meanwhile {}",
        calls.len(),
        (calls[calls.len() - 1] - calls[0]).as_secs_f64(),
        (0..calls.len()).map(within_a_second).max().unwrap(),
        run.summary()
    );
}
