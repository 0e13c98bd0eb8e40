use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{NONET, nonet, run_with_input};

fn first_of(shelf: &str) -> String {
    let path = format!("{}/assets/bank/{shelf}.txt", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .into()
}

/// Runs a line of shell in an empty folder, with `$0` as the program. Returns the status and both outputs.
fn shell(line: &str, input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let folder = TempDir::new().unwrap();
    let output = run_with_input(
        Command::new("sh")
            .args(["-c", line, NONET])
            .env_remove("NONET_DB")
            .current_dir(&folder),
        input,
    );
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

#[test]
fn help() {
    let commands =
        "demo solve grade explain find generate render print daily backup check excuse".split(' ');
    let pages = ["--help".into()]
        .into_iter()
        .chain(commands.map(|command| format!("{command} --help")));
    insta::assert_snapshot!(
        pages
            .map(|arguments| nonet(&arguments, ""))
            .collect::<Vec<_>>()
            .join("\n\n----\n")
    );
}

#[test]
fn output_formats() {
    let puzzles = format!(
        "{}\n{}\n",
        first_of("classic-hard"),
        first_of("killer-medium")
    );
    let head = |arguments, length| {
        nonet(arguments, &puzzles)
            .chars()
            .take(length)
            .collect::<String>()
    };
    let outputs = [
        head("solve", 999),
        head("grade", 999),
        head("grade --json", 999),
        head("explain", 400),
        head("explain --json", 400),
    ];
    insta::assert_snapshot!(outputs.join("\n\n"));
}

#[test]
fn solve_gives_a_verdict_for_each_puzzle_in_order() {
    let input = format!(
        "11{}\r{}\r\n{}",
        ".".repeat(79),
        ".".repeat(81),
        first_of("classic-extreme")
    );
    assert_eq!(
        nonet("solve --budget 100", &input)
            .lines()
            .take(2)
            .collect::<Vec<_>>(),
        ["none", "multiple"]
    );
    assert!(nonet("solve --budget 0", &input).ends_with("unknown"));
}

#[test]
fn find_lists_a_techniques_steps() {
    let solution = nonet("solve", &first_of("classic-easy"));
    let steps: Value = nonet(
        "find full-house",
        &json!({"grid": format!(".{}", &solution[1..])}).to_string(),
    )
    .parse()
    .unwrap();
    assert_eq!(
        steps[0]["placements"],
        json!([format!("r1c1={}", &solution[..1])])
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let generate = |threads| {
        nonet(
            &format!("generate --level medium --count 6 --seed 5 --threads {threads}"),
            "",
        )
    };
    assert_eq!(generate(1), generate(3));
    assert_eq!(nonet("grade", &generate(1)).matches("Medium").count(), 6);
}

#[test]
fn bad_input_names_its_line_and_cause_after_the_results_before_it() {
    let (status, out, error) = shell(
        "$0 solve",
        format!("{}\n{}\n", first_of("classic-easy"), "1".repeat(80)),
    );
    assert_eq!((status, out.len()), (Some(1), 82));
    assert_eq!(
        error,
        "nonet: line 2: cannot read a puzzle: it has 80 cells, and a puzzle has 81\n"
    );
    let cases = [
        ("$0 grade", "only 0 clues"),
        ("$0 solve missing.txt", "missing.txt: No such file"),
        ("$0 generate --level extreme", "no Extreme Killer"),
        ("$0 render --out no/such.png", "cannot write no/such.png"),
        (": > nonet.db; $0 check", "nonet.db is empty"),
        ("$0 check", "no database at nonet.db"),
        ("$0 excuse 2026-01-01", "first daily was on 2026-10-21"),
        ("$0 excuse 2962-12-25", "a year or more away"),
        ("$0 find pointing", "a position is a line of JSON"),
        ("$0 daily --date tomorrow", "looks like 2026-12-25"),
    ];
    for (line, cause) in cases {
        let (status, _, error) = shell(line, ".".repeat(81));
        assert!(
            status != Some(0) && error.contains(cause),
            "{line}: {error}"
        );
    }
}

#[test]
fn a_line_may_be_64_kb_and_an_endless_one_is_refused_within_little_memory() {
    let longest = format!("{}{}\n", first_of("classic-easy"), " ".repeat(65_536 - 81));
    assert_eq!(shell("$0 solve", longest).0, Some(0));
    let (status, _, error) = shell(
        "ulimit -d 100000; ulimit -t 20; $0 solve --threads 1 < /dev/zero",
        "",
    );
    assert!(
        status == Some(1) && error.contains("limit of 64 KB"),
        "{error}"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_, out, error) = shell(
        "($0 generate --variant classic --count 1000000; echo $? >&2) | head -n 1",
        "",
    );
    assert_eq!((out.len(), error.as_str()), (82, "0\n"));
}

#[test]
fn render_and_print_write_their_files() {
    let line = "$0 render --out a.png && $0 print --per-page 4 --out a.pdf && head -c 4 a.png && head -c 4 a.pdf";
    assert!(shell(line, first_of("killer-easy")).1.ends_with("PNG%PDF"));
}

#[test]
fn a_daily_is_stored_on_first_need() {
    let (_, out, _) = shell(
        "for _ in 1 2; do $0 daily --date 2026-12-26; done; $0 excuse 2026-12-26; $0 check",
        "",
    );
    let lines: Vec<_> = out.lines().collect();
    assert!(lines[0] == lines[1] && nonet("grade", lines[0]).starts_with("Expert"));
    assert_eq!(
        lines[2..],
        [
            "Daily #67, of 2026-12-26, now breaks nobody's streak.",
            "nonet.db is sound."
        ]
    );
}
