//! Times the engine on one thread, beside QQWing and Solo where they are installed.
//!
//! Debian has them as `qqwing` and `sgt-puzzles`.

#[path = "../tests/support/mod.rs"]
pub mod support;

use std::process::Command;
use std::time::{Duration, Instant};

use support::{NONET, run_with_input};

const EXTREME_CLASSICS: &str = include_str!("../assets/bank/classic-extreme.txt");
const HARD_CLASSICS: &str = include_str!("../assets/bank/classic-hard.txt");
const EXPERT_KILLERS: &str = include_str!("../assets/bank/killer-expert.txt");

const QQWING: &str = "qqwing";
const SOLO: &str = "/usr/games/sgt-solo";

/// The best of this many runs counts, since noise only ever adds time.
const RUNS: usize = 3;

/// Something for Nonet to do, and for another program if one can.
struct Task<'a> {
    name: &'a str,
    puzzles: u32,
    input: &'a str,
    arguments: &'a str,
    peer: Option<Peer>,
}

struct Peer {
    program: &'static str,
    arguments: &'static str,
}

fn main() {
    report(&Task {
        name: "count Extreme classics",
        puzzles: 5000,
        input: &EXTREME_CLASSICS.repeat(5),
        arguments: "solve",
        peer: Some(Peer {
            program: QQWING,
            arguments: "--solve --count-solutions --one-line",
        }),
    });

    report(&Task {
        name: "grade Hard classics",
        puzzles: 5000,
        input: &HARD_CLASSICS.repeat(5),
        arguments: "grade --json",
        peer: Some(Peer {
            program: QQWING,
            arguments: "--solve --stats --one-line",
        }),
    });

    report(&Task {
        name: "deal Hard classics",
        puzzles: 100,
        input: "",
        arguments: "generate --variant classic --level hard --count 100 --seed 1",
        peer: Some(Peer {
            program: QQWING,
            arguments: "--generate 100 --difficulty intermediate --one-line",
        }),
    });

    report(&Task {
        name: "deal Expert Killers",
        puzzles: 30,
        input: "",
        arguments: "generate --level expert --count 30 --seed 1",
        peer: Some(Peer {
            program: SOLO,
            // This asks for boxes of 3 by 3, Killer, the difficulty Unreasonable, and seed 1.
            arguments: "--generate 30 3x3kdu#1",
        }),
    });

    report(&Task {
        name: "count Expert Killers",
        puzzles: 1000,
        input: EXPERT_KILLERS,
        arguments: "solve",
        peer: None,
    });

    for variant in ["mini", "mini-killer"] {
        for level in ["easy", "medium", "hard"] {
            report(&Task {
                name: &format!("deal {level} {variant}"),
                puzzles: 200,
                input: "",
                arguments: &format!(
                    "generate --variant {variant} --level {level} --count 200 --seed 1"
                ),
                peer: None,
            });
        }
    }
}

fn report(task: &Task) {
    let ms_a_puzzle = |program, arguments: &str| {
        milliseconds(best_time(program, arguments, task.input)) / f64::from(task.puzzles)
    };

    let own = ms_a_puzzle(NONET, &format!("{} --threads 1", task.arguments));
    let mut line = format!("{}: {own:.3} ms a puzzle", task.name);

    if let Some(Peer { program, arguments }) = task.peer
        && is_installed(program)
    {
        let theirs = ms_a_puzzle(program, arguments);
        let ratio = theirs / own;
        line += &format!("; {program} {theirs:.3} ms, {ratio:.1} times as long");
    }

    println!("{line}");
}

fn best_time(program: &str, arguments: &str, input: &str) -> Duration {
    let times = (0..RUNS).map(|_| time_once(program, arguments, input));

    times.min().unwrap()
}

fn time_once(program: &str, arguments: &str, input: &str) -> Duration {
    let mut command = Command::new(program);
    command.args(arguments.split(' '));

    let began = Instant::now();
    let output = run_with_input(&mut command, input);
    let time = began.elapsed();

    assert!(output.status.success());
    time
}

fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
