//! Measures a challenge with five hundred players, and a thousand role changes that are due at once.
//!
//! It takes about five minutes.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::{Duration, Instant};

use measure::{Pace, most_within, seat_players, tap};
use serde_json::json;
use support::sandbox::Message;
use support::{Discord, PUZZLERS, first_in_bank, solve, until};
use tokio::time::sleep;

const ENTRANTS: u64 = 500;
const HOLDERS: u64 = 1000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    a_crowded_challenge().await;
    a_thousand_roles().await;
}

async fn a_crowded_challenge() {
    let discord = Discord::with_bot().await;
    let puzzle = first_in_bank("classic-easy");
    let solution = solve(&puzzle);
    let post = discord
        .player(2)
        .run_with("challenge", json!({"puzzle": puzzle}))
        .await;

    // Each has the name that is longest once it is escaped.
    let mut players = Vec::new();
    for id in 1000..1000 + ENTRANTS {
        let mut player = discord.player(id);
        player.user.name = "*".repeat(32);

        let cover = player.tap_on(&post, "enter").await;
        player.tap_on(&cover, "start").await;
        players.push(player);
    }

    // They finish over a minute and a half.
    let mut finished_at = Vec::new();
    let mut longest_lag = Duration::ZERO;
    let mut shown = 0;

    while shown < ENTRANTS as usize {
        if let Some(mut player) = players.pop() {
            player.enter_by_rows(&solution).await;
            finished_at.push(Instant::now());
        }
        sleep(Duration::from_millis(150)).await;

        let counted = finishers_on(&discord.message(post.id));
        if counted > shown {
            longest_lag = longest_lag.max(finished_at[shown].elapsed());
            shown = counted;
        }
    }

    let edits = discord.network.calls("PATCH /channels");
    println!(
        "{ENTRANTS} finishes: the post lagged {:.0} s at most, in {} edits with at most {} in a minute, and has {} characters",
        longest_lag.as_secs_f64(),
        edits.len(),
        most_within(&edits, Duration::from_secs(60)),
        discord.message(post.id).content.chars().count(),
    );
}

/// The rows of a challenge's post, and the rest that it only counts.
fn finishers_on(post: &Message) -> usize {
    let count = |line: &str| match line.strip_prefix("… and ") {
        Some(rest) => rest.split(' ').next().unwrap().parse().unwrap(),
        None => usize::from(line.contains("** · ")),
    };

    post.content.lines().map(count).sum()
}

async fn a_thousand_roles() {
    let mut discord = Discord::with_bot().await;
    let holders = |discord: &Discord| discord.sandbox.world().roles.given.len() as u64;

    for id in 5000..5000 + HOLDERS {
        let mut player = discord.player(id);
        let cover = player.run_with("daily", json!({"variant": "Killer"})).await;
        player.tap_on(&cover, "start").await;
    }

    let solution = discord.daily_solution("2026-12-21");
    for id in 5000..5000 + HOLDERS {
        discord.player(id).place(&solution).await;
    }

    let began = Instant::now();
    let reward = json!({"role": PUZZLERS, "streak": 1});
    discord.admin().run_with("admin reward", reward).await;

    until("every role is given", || holders(&discord) == HOLDERS).await;
    println!(
        "{HOLDERS} roles were given in {:.0} s",
        began.elapsed().as_secs_f64()
    );

    let mut players = seat_players(&discord, 1000..1200).await;
    let pace = || Pace {
        taps_a_second: 100,
        seconds: 20,
    };
    println!(
        "with no role due, {}",
        tap(&discord, &mut players, pace()).await
    );

    // Every streak ends at this midnight.
    discord.travel_to("2026-12-23 00:00").await;
    let began = Instant::now();
    println!("at midnight, {}", tap(&discord, &mut players, pace()).await);

    until("every role is taken", || holders(&discord) == 0).await;
    println!(
        "{HOLDERS} roles were taken in {:.0} s, at most {} in a second",
        began.elapsed().as_secs_f64(),
        most_within(
            &discord.network.calls("DELETE /guilds"),
            Duration::from_secs(1)
        ),
    );
}
