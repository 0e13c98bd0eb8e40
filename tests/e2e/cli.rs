//! What the commands print when all goes well. Scripts depend on it, so snapshots pin it.

use serde_json::{Value, json};

use crate::support::{first_in_bank, nonet, shell, solve};

const COMMANDS: [&str; 12] = [
    "demo", "solve", "grade", "explain", "find", "generate", "render", "print", "daily", "backup",
    "check", "excuse",
];

#[test]
fn help() {
    let mut pages = vec![nonet("--help", "")];
    for command in COMMANDS {
        pages.push(nonet(&format!("{command} --help"), ""));
    }

    insta::assert_snapshot!(pages.join("\n\n----\n"));
}

#[test]
fn output_formats() {
    let classic = first_in_bank("classic-hard");
    let killer = first_in_bank("killer-medium");
    let puzzles = format!("{classic}\n{killer}\n");

    // A walkthrough is long, and its start shows its format.
    let start_of = |text: String| text.chars().take(400).collect();
    let outputs = [
        nonet("solve", &puzzles),
        nonet("grade", &puzzles),
        nonet("grade --json", &puzzles),
        start_of(nonet("explain", &puzzles)),
        start_of(nonet("explain --json", &puzzles)),
    ];

    insta::assert_snapshot!(outputs.join("\n\n"));
}

#[test]
fn solve_gives_a_verdict_for_each_puzzle_in_order_however_its_line_ends() {
    let contradictory = format!("11{}", ".".repeat(79));
    let empty = ".".repeat(81);
    let extreme = first_in_bank("classic-extreme");
    let input = format!("{contradictory}\r{empty}\r\n{extreme}");

    let with_guesses = nonet("solve --budget 100", &input);
    let without_guesses = nonet("solve --budget 0", &input);

    let verdicts: Vec<_> = with_guesses.lines().collect();
    assert_eq!(verdicts[..2], ["none", "multiple"]);
    assert_eq!(without_guesses.lines().last(), Some("unknown"));
}

#[test]
fn find_lists_a_techniques_steps() {
    let solution = solve(&first_in_bank("classic-easy"));
    let (first_digit, other_digits) = solution.split_at(1);
    let position = json!({"grid": format!(".{other_digits}")});

    let output = nonet("find full-house", &position.to_string());

    let steps: Value = output.parse().unwrap();
    let placement = format!("r1c1={first_digit}");
    assert_eq!(steps[0]["placements"], json!([placement]));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let generate = "generate --level medium --count 6 --seed 5";

    let on_one = nonet(&format!("{generate} --threads 1"), "");
    let on_three = nonet(&format!("{generate} --threads 3"), "");

    assert_eq!(on_one, on_three);
    assert_eq!(nonet("grade", &on_one).matches("Medium").count(), 6);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let generate = "$0 generate --variant classic --count 1000000";
    let line = format!("({generate}; echo status $? >&2) | head -n 1");

    let finished = shell(&line, "");

    assert_eq!(finished.stdout.trim_end().len(), 81);
    assert_eq!(finished.stderr, "status 0\n");
}

#[test]
fn render_writes_a_png() {
    let puzzle = first_in_bank("killer-easy");

    let finished = shell("$0 render --out a.png && head -c 4 a.png", &puzzle);

    assert!(finished.stdout.ends_with("PNG"), "{}", finished.stderr);
}

#[test]
fn print_writes_a_pdf() {
    let finished = shell("$0 print --per-page 4 --out a.pdf && head -c 4 a.pdf", "");

    assert_eq!(finished.stdout, "%PDF", "{}", finished.stderr);
}

#[test]
fn a_daily_is_stored_on_first_need() {
    let script = "
        $0 daily --date 2026-12-26
        $0 daily --date 2026-12-26
        $0 excuse 2026-12-26
        $0 check
    ";

    let output = shell(script, "").stdout;

    let lines: Vec<_> = output.lines().collect();
    let [daily, daily_again, excused, checked] = lines[..] else {
        panic!("each command should print one line:\n{output}");
    };
    assert_eq!(daily, daily_again);
    assert!(nonet("grade", daily).starts_with("Expert"));
    assert_eq!(
        excused,
        "Daily #67, of 2026-12-26, now breaks nobody's streak."
    );
    assert_eq!(checked, "nonet.db is sound.");
}
