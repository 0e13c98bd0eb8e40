//! Putting load on the bot, and reading what it cost. It reads `/proc`, and so needs Linux.

use std::fs;
use std::time::{Duration, Instant};

use rand::prelude::*;
use serde_json::json;
use tokio::task::JoinSet;

use crate::support::sandbox::Place;
use crate::support::{Discord, Player, Seen};

const SERVERS: u64 = 100;

#[derive(Default)]
pub struct Latencies(pub Vec<Duration>);

impl Latencies {
    /// In milliseconds.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort();
        self.0
            .get(self.0.len().saturating_sub(1) * percent / 100)
            .map_or(0.0, |time| time.as_secs_f64() * 1000.0)
    }
}

pub fn cpu_ms(discord: &Discord) -> f64 {
    const MS_A_TICK: f64 = 10.0;
    let stat = fs::read_to_string(format!("/proc/{}/stat", discord.pid())).unwrap();
    stat.split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() * MS_A_TICK)
        .sum()
}

pub fn peak_mb(discord: &Discord) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", discord.pid())).unwrap();
    status
        .split_once("VmHWM:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<u64>()
        .unwrap()
        / 1024
}

/// Players spread over a hundred servers, each on a Medium Killer full of notes.
pub async fn seat_players(discord: &Discord, ids: std::ops::Range<u64>) -> Vec<Player> {
    let (mut dealing, mut players) = (JoinSet::new(), Vec::new());
    for id in ids {
        let mut player =
            discord.player_in(Place::in_server(1 + id % SERVERS, 1 + id % SERVERS), id);
        dealing.spawn(async move {
            player
                .run_with("play", json!({"variant": "Killer", "level": "Medium"}))
                .await;
            let auto_notes = player.board.button("more").unwrap().replace("more", "auto");
            player.act(Player::press(&player.board, auto_notes)).await;
            player
        });
        if dealing.len() == 8 {
            players.push(dealing.join_next().await.unwrap().unwrap());
        }
    }
    players.extend(dealing.join_all().await);
    players
}

#[derive(Default)]
pub struct Run {
    pub served: Latencies,
    pub busy: Latencies,
    pub unanswered: usize,
    pub cpu_ms: f64,
    pub seconds: f64,
}

impl Run {
    pub fn summary(&mut self) -> String {
        let (count, median, p99) = (
            self.served.0.len() as f64,
            self.served.percentile(50),
            self.served.percentile(99),
        );
        format!(
            "{:.0} taps/s, median {median:.0} ms, p99 {p99:.0} ms, {:.1} ms of CPU each; {} busy (p99 {:.0} ms), {} unanswered",
            count / self.seconds,
            self.cpu_ms / count,
            self.busy.0.len(),
            self.busy.percentile(99),
            self.unanswered
        )
    }
}

/// Sends taps on a fixed schedule, however the bot is doing, and times each from when it was due.
pub async fn tap(discord: &Discord, players: &mut Vec<Player>, rate: u32, seconds: u32) -> Run {
    let (mut run, mut taps, rng) = (
        Run::default(),
        JoinSet::new(),
        &mut StdRng::seed_from_u64(1),
    );
    let (began, cpu_before) = (Instant::now(), cpu_ms(discord));
    let mut tally =
        |players: &mut Vec<Player>, (player, answer, time): (Player, Option<String>, Duration)| {
            players.push(player);
            match answer {
                None => run.unanswered += 1,
                Some(content) if content.contains("busy") => run.busy.0.push(time),
                Some(_) => run.served.0.push(time),
            }
        };
    for index in 0..rate * seconds {
        let due = began + Duration::from_secs(1) * index / rate;
        tokio::time::sleep_until(due.into()).await;
        while let Some(done) = if players.is_empty() {
            taps.join_next().await
        } else {
            taps.try_join_next()
        } {
            tally(players, done.unwrap());
        }
        let mut player = players.swap_remove(rng.random_range(0..players.len()));
        let verb = format!(
            "{}:{}",
            ["pad", "pad", "digit"].choose(rng).unwrap(),
            rng.random_range(1..=9)
        );
        taps.spawn(async move {
            let answer = player
                .attempt(&player.key(&verb))
                .await
                .ok()
                .and_then(|outcome| outcome.message);
            (player, answer.map(|message| message.content), due.elapsed())
        });
    }
    taps.join_all()
        .await
        .into_iter()
        .for_each(|done| tally(players, done));
    Run {
        cpu_ms: cpu_ms(discord) - cpu_before,
        seconds: began.elapsed().as_secs_f64(),
        ..run
    }
}
