//! The engine on one thread, beside QQWing and Solo where they are installed (Debian: `qqwing`, `sgt-puzzles`).

#[path = "../tests/support/mod.rs"]
pub mod support;

use std::process::Command;
use std::time::Instant;

use support::{NONET, run_with_input};

const EXTREME: &str = include_str!("../assets/bank/classic-extreme.txt");
const HARD: &str = include_str!("../assets/bank/classic-hard.txt");
const EXPERT_KILLERS: &str = include_str!("../assets/bank/killer-expert.txt");

/// The best of three runs, in milliseconds; none if the program is not installed.
fn time(program: &str, arguments: &str, input: &str) -> Option<f64> {
    Command::new(program).arg("--version").output().ok()?;
    let once = |_| {
        let began = Instant::now();
        assert!(
            run_with_input(Command::new(program).args(arguments.split(' ')), input)
                .status
                .success()
        );
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(once).reduce(f64::min)
}

fn compare(task: &str, count: u32, input: &str, arguments: &str, peer: Option<(&str, &str)>) {
    let own = time(NONET, &format!("{arguments} --threads 1"), input).unwrap() / f64::from(count);
    let peer = peer.and_then(|(program, arguments)| {
        Some((program, time(program, arguments, input)? / f64::from(count)))
    });
    let beside = peer.map_or(String::new(), |(program, each)| {
        format!("; {program} {each:.3} ms, {:.1} times as long", each / own)
    });
    println!("{task}: {own:.3} ms a puzzle{beside}");
}

fn main() {
    let qqwing = |arguments| Some(("qqwing", arguments));
    compare(
        "count Extreme classics",
        5000,
        &EXTREME.repeat(5),
        "solve",
        qqwing("--solve --count-solutions --one-line"),
    );
    compare(
        "grade Hard classics",
        5000,
        &HARD.repeat(5),
        "grade --json",
        qqwing("--solve --stats --one-line"),
    );
    let dealing = qqwing("--generate 100 --difficulty intermediate --one-line");
    compare(
        "deal Hard classics",
        100,
        "",
        "generate --variant classic --level hard --count 100 --seed 1",
        dealing,
    );
    let solo = Some(("/usr/games/sgt-solo", "--generate 30 3x3kdu#1"));
    compare(
        "deal Expert Killers",
        30,
        "",
        "generate --level expert --count 30 --seed 1",
        solo,
    );
    compare("count Expert Killers", 1000, EXPERT_KILLERS, "solve", None);

    // A hint is one step of a walkthrough, so none takes longer than this.
    let walkthroughs = EXTREME
        .lines()
        .chain(EXPERT_KILLERS.lines())
        .filter_map(|puzzle| time(NONET, "explain --threads 1", puzzle));
    println!(
        "slowest whole walkthrough of the two top levels: {:.0} ms",
        walkthroughs.fold(0.0, f64::max)
    );
}
