//! Counts the taps that it takes to play bank puzzles on the keypad, through the sandbox.
//!
//! A scripted player makes each step of the puzzle's walkthrough in turn, by the shortest way that
//! it knows. It never uses the form for typed moves, and never makes a mistake.

#[path = "../../tests/support/mod.rs"]
pub mod support;

mod script;
mod thumb;
mod walkthrough;

use script::{Style, play};
use serde_json::json;
use support::{Discord, Player};

const SHELVES: [&str; 7] = ["M1", "MK1", "K1", "K2", "K3", "K4", "C3"];
const PUZZLES_A_SHELF: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let discord = Discord::with_bot().await;
    let mut players = (1000..).map(|id| discord.player(id));

    for shelf in SHELVES {
        let mut figures = Vec::new();

        for style in [Style::Bare, Style::Light, Style::KeptUp] {
            let mut taps = 0;

            for line in 1..=PUZZLES_A_SHELF {
                let id = format!("{shelf}-{line:04}");
                let player = dealt(players.next().unwrap(), &id).await;
                let scribe = dealt(players.next().unwrap(), &id).await;

                taps += play(player, scribe, style).await;

                // The sandbox keeps each answer's picture for as long as its token lives.
                discord.sandbox.world().interactions.clear();
            }

            figures.push(format!("{style:?} {}", taps / PUZZLES_A_SHELF));
        }

        println!("{shelf}, mean taps a game: {}", figures.join(", "));
    }
}

async fn dealt(mut player: Player, id: &str) -> Player {
    player.run_with("play", json!({"id": id})).await;

    player
}
