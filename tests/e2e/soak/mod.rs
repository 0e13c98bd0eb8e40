//! Players tap at random, alone and together and on both front ends, while the bot is killed again
//! and again. Every board that any of them was shown must be one that the database had committed,
//! Undo must lead back through those boards, and no server may get anything twice.
//!
//!     cargo test --test e2e soak -- --ignored --nocapture

mod audit;
mod history;
mod newcomers;
mod seating;
mod sight;
mod tapper;

use futures_util::future::{join, join_all};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{Discord, until};
use audit::Audit;
use newcomers::Newcomer;
use seating::seat_tappers;
use tapper::Tapper;

/// A kill comes once the bot has saved from one to this many times since it started.
const MOST_SAVES_BETWEEN_KILLS: usize = 60;

const KILLS_BETWEEN_NEWCOMERS: usize = 10;

/// By this time the soak is over, and every post or role that a kill held up is due again.
const LATER: &str = "2026-12-21 16:00";

#[tokio::test]
async fn what_was_shown_outlasts_a_few_kills() {
    soak(5).await;
}

#[tokio::test]
#[ignore = "takes several minutes"]
async fn what_was_shown_outlasts_a_thousand_kills() {
    soak(1000).await;
}

async fn soak(kills: usize) {
    let mut discord = Discord::with_touch_grid().await;
    let audit = Audit::install(&discord);
    let mut tappers = seat_tappers(&discord).await;
    let mut newcomers = Vec::new();

    let mut rng = StdRng::seed_from_u64(1);
    let mut compared = 0;

    for kill in 0..kills {
        if kill.is_multiple_of(KILLS_BETWEEN_NEWCOMERS) {
            newcomers.push(Newcomer::number(newcomers.len()));
        }

        let target = audit.saves() + rng.random_range(1..=MOST_SAVES_BETWEEN_KILLS);
        let playing = join_all(tappers.iter_mut().map(|it| it.play(&discord)));
        let arriving = join_all(newcomers.iter_mut().map(|it| it.go_on(&discord)));

        tokio::select! {
            _ = join(playing, arriving) => unreachable!("nobody stops tapping"),
            () = until("play is under way", || audit.saves() >= target) => {}
        }

        // The stand-in would otherwise run out of the day's identifies, and the bot would wait.
        discord.sandbox.world().gateway.identifies = 0;
        discord.restart().await;

        for sight in tappers.iter_mut().flat_map(|it| it.take_sights(&discord)) {
            audit.assert_was_stored(&sight);
            compared += 1;
        }
    }

    let saves = audit.saves();
    let undone: usize = tappers.iter().map(Tapper::steps_checked).sum();
    assert!(compared > kills);
    println!("{kills} kills, {saves} saves, {compared} boards, {undone} steps of Undo or Redo");

    check_newcomers(&mut discord, &mut newcomers).await;
    discord.operate(&["check"]).assert_success();
}

async fn check_newcomers(discord: &mut Discord, newcomers: &mut [Newcomer]) {
    let settled = newcomers.iter().filter(|it| it.is_done()).count();
    let roles = discord.count_rows("role_holders WHERE holding = 'given'");
    println!("between the kills, {settled} new servers were set up, and {roles} roles were given");

    for newcomer in &mut *newcomers {
        newcomer.go_on(discord).await;
    }

    discord.travel_to(LATER).await;
    for newcomer in &*newcomers {
        newcomer.assert_all_came_once(discord).await;
    }

    let servers = newcomers.len();
    let welcomes: usize = newcomers.iter().map(|it| it.welcomes(discord)).sum();
    let shares: usize = newcomers.iter().map(|it| it.shares(discord)).sum();
    println!("{servers} new servers: a post and a role each, {welcomes} welcomes, {shares} shares");
}
