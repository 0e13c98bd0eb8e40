//! Players tap at random, alone and together and on both front ends, while the bot is killed again
//! and again. Every board that any of them was shown must be one that the database had committed.
//!
//!     cargo test --test e2e soak -- --ignored --nocapture

mod audit;
mod tapper;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{Discord, until};
use audit::Audit;
use tapper::{FrontEnd, Tapper};

/// A kill comes once the bot has saved from one to this many times since it started.
const MOST_SAVES_BETWEEN_KILLS: usize = 60;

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

    let mut rng = StdRng::seed_from_u64(1);
    let mut compared = 0;

    for _ in 0..kills {
        let target = audit.saves() + rng.random_range(1..=MOST_SAVES_BETWEEN_KILLS);
        let playing = join_all(tappers.iter_mut().map(|tapper| tapper.play(&discord)));

        tokio::select! {
            _ = playing => unreachable!("nobody stops tapping"),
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

    discord.operate(&["check"]).assert_success();
    assert!(compared > kills);

    let saves = audit.saves();
    println!("{kills} kills, {saves} saves, {compared} boards compared");
}

/// Four players have a Killer each, and four more share one. Half of each four are on the grid.
async fn seat_tappers(discord: &Discord) -> Vec<Tapper> {
    const ALONE: [u64; 4] = [11, 12, 13, 14];
    const TOGETHER: [u64; 4] = [21, 22, 23, 24];

    let shared = discord.admin().run("coop").await;
    let mut tappers = Vec::new();

    for id in ALONE.into_iter().chain(TOGETHER) {
        let mut player = discord.player(id);
        if ALONE.contains(&id) {
            player
                .run_with("play", json!({"variant": "Killer", "level": "Hard"}))
                .await;
        } else {
            player.tap_on(&shared, "join").await;
        }

        let front_end = if id % 2 == 0 {
            FrontEnd::grid(discord.session_of(&mut player).await)
        } else {
            FrontEnd::Chat
        };
        tappers.push(Tapper::new(player, front_end));
    }

    tappers
}
