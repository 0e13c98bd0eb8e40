//! Times the making of dailies, with `nonet daily` on a new database.
//!
//! A time runs from the start of the process to its end, so it holds the commit too.

pub mod measure;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use measure::Latencies;

/// A date of each level that a daily can have.
const DAYS: [(&str, &str); 4] = [
    ("Easy", "2026-10-26"),
    ("Medium", "2026-10-27"),
    ("Hard", "2026-10-29"),
    ("Expert", "2026-10-31"),
];

const DAILIES_OF_EACH_KIND: usize = 200;

fn main() {
    for variant in ["killer", "classic"] {
        for (level, date) in DAYS {
            let mut times = Latencies::default();

            for _ in 0..DAILIES_OF_EACH_KIND {
                let folder = tempfile::tempdir().unwrap();
                times.record(time_to_make(variant, date, &folder.path().join("nonet.db")));
            }

            println!(
                "{level} {variant}: median {:.0} ms, 99th percentile {:.0} ms, slowest {:.0} ms",
                times.median_ms(),
                times.p99_ms(),
                times.slowest_ms()
            );
        }
    }
}

fn time_to_make(variant: &str, date: &str, database: &Path) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.args(["daily", "--variant", variant, "--date", date]);
    command.env("NONET_DB", database);

    let began = Instant::now();
    assert!(command.output().unwrap().status.success());

    began.elapsed()
}
