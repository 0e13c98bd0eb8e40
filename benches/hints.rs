//! Times hints part-way through bank puzzles, through the sandbox on loopback.
//!
//! A time runs from `/hint` to its answer, so it holds the plan, the commit and the picture.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::Instant;

use measure::Latencies;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use support::{Discord, Player, Seen, solve};

const SHELVES: [&str; 9] = ["K1", "K2", "K3", "K4", "C1", "C2", "C3", "C4", "C5"];
const PUZZLES_A_SHELF: usize = 60;

/// From each position, hints are timed for this many digits in a row.
const DIGITS_HINTED: usize = 6;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let discord = Discord::with_bot().await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut player_ids = 1000..;

    for shelf in SHELVES {
        let mut times = Latencies::default();

        for _ in 0..PUZZLES_A_SHELF {
            let id = format!("{shelf}-{:04}", rng.random_range(1..=1000));
            let mut player = discord.player(player_ids.next().unwrap());

            play_part_of(&id, &mut player, &mut rng).await;
            time_hints(&mut player, &mut times).await;
        }

        println!(
            "{shelf}: {} hints; median {:.0} ms, 99th percentile {:.0} ms, slowest {:.0} ms",
            times.count(),
            times.median_ms(),
            times.p99_ms(),
            times.slowest_ms()
        );
    }
}

/// Deals the puzzle, and takes hints for up to a third of its digits. Then it starts the hints
/// afresh from those digits and up to three others.
async fn play_part_of(id: &str, player: &mut Player, rng: &mut StdRng) {
    player.run_with("play", json!({"id": id})).await;
    let solution = solve(&player.run("export").await.content);

    let blanks = 81 - player.board.filled_cells();
    for _ in 0..rng.random_range(0..blanks / 3) {
        player.run("hint").await;
        place_the_hinted_digit(player).await;
    }

    let grid = player.board.grid();
    let mut cells: Vec<usize> = (0..81).collect();
    cells.shuffle(rng);
    let others = &cells[..rng.random_range(0..=3)];

    let symbol = |index: usize| {
        let source = if others.contains(&index) {
            &solution
        } else {
            &grid
        };
        &source[index..=index]
    };

    player.tap("more").await;
    player.tap("clear").await;
    player.place(&(0..81).map(symbol).collect::<String>()).await;
}

async fn time_hints(player: &mut Player, times: &mut Latencies) {
    for _ in 0..DIGITS_HINTED {
        let began = Instant::now();
        player.run("hint").await;
        times.record(began.elapsed());

        place_the_hinted_digit(player).await;
    }
}

async fn place_the_hinted_digit(player: &mut Player) {
    let is_more_than_a_step = player.board.button("to-digit").is_some();
    let verb = if is_more_than_a_step {
        "to-digit"
    } else {
        "apply"
    };

    player.tap(verb).await;
}
