//! Taps at a steady pace, and how the bot coped with them.

use std::fmt;
use std::time::{Duration, Instant};

use rand::prelude::*;
use tokio::task::JoinSet;

use super::latencies::Latencies;
use super::usage::cpu_ms;
use crate::support::sandbox::Message;
use crate::support::{Discord, Player};

/// How hard the bot is tapped, and for how long.
#[derive(Clone, Copy)]
pub struct Pace {
    pub taps_a_second: u32,
    pub seconds: u32,
}

/// The figures of one spell of tapping. It displays as a line of the report.
#[derive(Default)]
pub struct Run {
    served: Latencies,
    /// These taps were turned away because the bot was busy.
    busy: Latencies,
    unanswered: usize,
    cpu_ms: f64,
    seconds: f64,
}

/// A tap that has been answered, or has waited in vain.
struct Tap {
    player: Player,
    answer: Option<Message>,
    latency: Duration,
}

/// Sends taps on a fixed schedule, however the bot is doing, and times each from when it was due.
///
/// A player is taken out of `idle` for as long as their tap is under way.
pub async fn tap(discord: &Discord, idle: &mut Vec<Player>, pace: Pace) -> Run {
    let mut run = Run::default();
    let mut under_way = JoinSet::new();
    let mut rng = StdRng::seed_from_u64(1);

    let began = Instant::now();
    let cpu_before = cpu_ms(discord);

    for index in 0..pace.taps_a_second * pace.seconds {
        let due = began + Duration::from_secs(1) * index / pace.taps_a_second;
        tokio::time::sleep_until(due.into()).await;

        // With nobody idle, the tap has to wait for a player, and that wait counts against it.
        if idle.is_empty() {
            let tap = under_way.join_next().await.unwrap();
            idle.push(run.record(tap.unwrap()));
        }
        while let Some(tap) = under_way.try_join_next() {
            idle.push(run.record(tap.unwrap()));
        }

        let player = idle.swap_remove(rng.random_range(0..idle.len()));
        under_way.spawn(tap_once(player, random_verb(&mut rng), due));
    }

    for tap in under_way.join_all().await {
        idle.push(run.record(tap));
    }

    run.cpu_ms = cpu_ms(discord) - cpu_before;
    run.seconds = began.elapsed().as_secs_f64();
    run
}

/// It takes two taps on the pad to choose a cell, and then one to enter a digit.
fn random_verb(rng: &mut StdRng) -> String {
    let key = ["pad", "pad", "digit"].choose(rng).unwrap();
    let number = rng.random_range(1..=9);

    format!("{key}:{number}")
}

async fn tap_once(mut player: Player, verb: String, due: Instant) -> Tap {
    let outcome = player.attempt(&player.key(&verb)).await;

    Tap {
        player,
        answer: outcome.ok().and_then(|outcome| outcome.message),
        latency: due.elapsed(),
    }
}

impl Run {
    pub fn served_a_second(&self) -> f64 {
        self.served.count() as f64 / self.seconds
    }

    /// Counts a tap, and gives back its player.
    fn record(&mut self, tap: Tap) -> Player {
        match tap.answer {
            Some(answer) if answer.content.contains("busy") => self.busy.record(tap.latency),
            Some(_) => self.served.record(tap.latency),
            None => self.unanswered += 1,
        }

        tap.player
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let served = self.served.count() as f64;

        write!(f, "{:.0} taps/s, ", self.served_a_second())?;
        write!(f, "median {:.0} ms, ", self.served.median_ms())?;
        write!(f, "p99 {:.0} ms, ", self.served.p99_ms())?;
        write!(f, "{:.1} ms of CPU each; ", self.cpu_ms / served)?;

        write!(f, "{} busy ", self.busy.count())?;
        write!(f, "(p99 {:.0} ms), ", self.busy.p99_ms())?;
        write!(
            f,
            "{} unanswered, in {:.1} s",
            self.unanswered, self.seconds
        )
    }
}
