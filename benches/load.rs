//! Measures the bot under load, through the sandbox on loopback. It takes about four minutes.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::Duration;

use measure::{Pace, Run, most_within, peak_mb, seat_players, tap};
use serde_json::json;
use support::sandbox::users::Act;
use support::{BAFFLING_KILLER, Discord, Player, Seen, assert_lacks, until};

/// The sandbox shares the bot's cores, and this keeps its share small.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXPERT_KILLERS: &str = include_str!("../assets/bank/killer-expert.txt");

/// The load that the bot is meant to carry with ease.
const USUAL_PACE: Pace = Pace {
    taps_a_second: 200,
    seconds: 20,
};

/// The load that it is meant to carry at all.
const PEAK_PACE: Pace = Pace {
    taps_a_second: 500,
    seconds: 20,
};

/// A flood is this many times the most taps a second that the bot has been seen to serve.
const FLOOD_OVER_CEILING: u32 = 10;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    a_growing_crowd().await;
    a_thousand_posts().await;
}

/// One bot serves every stage, so each figure for memory is the peak so far.
async fn a_growing_crowd() {
    let discord = Discord::with_bot().await;

    let mut players = seat_players(&discord, 1000..1001).await;
    one_player(&discord, &mut players).await;

    players.extend(seat_players(&discord, 1001..2000).await);
    let run = tap(&discord, &mut players, USUAL_PACE).await;
    report("1,000 games", &run, &discord);

    let run = tap(&discord, &mut players, PEAK_PACE).await;
    report("1,000 games at their peak", &run, &discord);

    beside_heavy_commands(&discord, &mut players).await;

    players.extend(seat_players(&discord, 3000..12_000).await);
    let run = tap(&discord, &mut players, USUAL_PACE).await;
    report("10,000 games", &run, &discord);

    let mut ceiling = 0;
    for taps_a_second in [500, 700, 1200, 2400] {
        let run = offer(taps_a_second, &discord, &mut players).await;
        ceiling = ceiling.max(run.served_a_second() as u32);
    }
    offer(FLOOD_OVER_CEILING * ceiling, &discord, &mut players).await;

    let pace = Pace {
        seconds: 5,
        ..USUAL_PACE
    };
    let run = tap(&discord, &mut players, pace).await;
    report("straight after that", &run, &discord);

    assert_nothing_shown_is_lost(&discord, &players);
}

async fn offer(taps_a_second: u32, discord: &Discord, players: &mut Vec<Player>) -> Run {
    let pace = Pace {
        taps_a_second,
        seconds: 8,
    };
    let run = tap(discord, players, pace).await;

    report(&format!("offered {taps_a_second}/s"), &run, discord);
    run
}

/// The buttons of each player's board name its game and its revision.
fn assert_nothing_shown_is_lost(discord: &Discord, players: &[Player]) {
    let database = discord.open_database();
    let sql = "SELECT 1 FROM games WHERE id = ? AND revision >= ?";
    let mut is_stored = database.prepare(sql).unwrap();

    for player in players {
        let id = player.board.button_ids().remove(0);
        let parts: Vec<_> = id.split(':').collect();

        assert!(is_stored.exists([parts[1], parts[2]]).unwrap(), "{id}");
    }
}

fn report(stage: &str, run: &Run, discord: &Discord) {
    println!("{stage}: {run}; {} MB", peak_mb(discord));
}

async fn one_player(discord: &Discord, players: &mut Vec<Player>) {
    let pace = Pace {
        taps_a_second: 20,
        seconds: 8,
    };
    let run = tap(discord, players, pace).await;

    let picture_kb = players[0].board.attachments[0].bytes.len() / 1024;
    let memory_mb = peak_mb(discord);
    println!("one player: {run}; {picture_kb} KB a board; {memory_mb} MB");
}

async fn beside_heavy_commands(discord: &Discord, players: &mut Vec<Player>) {
    let others = seat_players(discord, 2000..2100).await;
    let heavy_commands = tokio::spawn(run_heavy_commands(others));

    let pace = Pace {
        seconds: 30,
        ..USUAL_PACE
    };
    let run = tap(discord, players, pace).await;
    heavy_commands.abort();

    report("with prints, imports and hints", &run, discord);
}

/// Has the players take turns to run ten heavy commands a second, until it is aborted.
async fn run_heavy_commands(players: Vec<Player>) {
    let mut ticks = tokio::time::interval(Duration::from_millis(100));
    let puzzles: Vec<_> = EXPERT_KILLERS.lines().collect();

    for turn in 0.. {
        let mut player = players[turn % players.len()].clone();
        let command = heavy_command(turn, puzzles[turn % puzzles.len()]);

        ticks.tick().await;
        tokio::spawn(async move {
            let answer = player.act(command).await;
            assert_lacks(&answer.content, "busy");
        });
    }
}

/// Of every ten turns, one prints 30 Killers with solutions, one imports, and eight ask for hints.
fn heavy_command(turn: usize, puzzle: &str) -> Act {
    let largest_print = json!({"level": "Expert", "per_page": "6", "pages": 5, "solutions": true});

    // Every tenth import spends the search's whole budget.
    let is_baffling = turn % 100 == 5;
    let puzzle = if is_baffling { BAFFLING_KILLER } else { puzzle };

    match turn % 10 {
        0 => Player::command("print", largest_print),
        5 => Player::command("import", json!({"puzzle": puzzle})),
        _ => Player::command("hint", json!({})),
    }
}

async fn a_thousand_posts() {
    let mut discord = Discord::with_bot().await;
    discord.set_up_posts(1..=1000, 13).await;
    let mut players = seat_players(&discord, 1000..1200).await;

    discord.travel_to("2026-12-21 13:00").await;
    let pace = Pace {
        taps_a_second: 100,
        seconds: 25,
    };
    let run = tap(&discord, &mut players, pace).await;

    let posting_calls = || discord.network.calls("POST /channels");
    until("every post is out", || posting_calls().len() >= 1000).await;

    let calls = posting_calls();
    let count = calls.len();
    let seconds = (calls[count - 1] - calls[0]).as_secs_f64();
    let peak = most_within(&calls, Duration::from_secs(1));
    println!(
        "1,000 servers due at once: {count} calls in {seconds:.0} s, \
         at most {peak} in a second; meanwhile {run}"
    );
}
