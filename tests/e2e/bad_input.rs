//! A command that is given bad input fails, and says what is wrong and where.

use crate::support::{assert_contains, first_in_bank, shell, solve};

#[test]
fn a_bad_puzzle_is_reported_by_its_line_after_the_results_before_it() {
    let sound = first_in_bank("classic-easy");
    let too_short = "1".repeat(80);

    let finished = shell("$0 solve", &format!("{sound}\n{too_short}\n"));

    assert_eq!(finished.status, Some(1));
    assert_eq!(finished.stdout, format!("{}\n", solve(&sound)));
    assert_eq!(
        finished.stderr,
        "nonet: line 2: cannot read a puzzle: it has 80 cells, and a puzzle has 81\n"
    );
}

#[test]
fn each_failure_names_its_cause() {
    let empty_puzzle = ".".repeat(81);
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
        let finished = shell(line, &empty_puzzle);

        assert_ne!(finished.status, Some(0), "{line}");
        assert_contains(&finished.stderr, cause);
    }
}

#[test]
fn a_line_may_be_64_kb() {
    let puzzle = first_in_bank("classic-easy");
    let padding = " ".repeat(64 * 1024 - puzzle.len());

    let finished = shell("$0 solve", &format!("{puzzle}{padding}\n"));

    finished.assert_success();
}

#[test]
fn an_endless_line_is_refused_within_little_memory() {
    // These allow 100 MB of data, and 20 seconds of processor time.
    let limits = "ulimit -d 100000; ulimit -t 20";

    let finished = shell(&format!("{limits}; $0 solve --threads 1 < /dev/zero"), "");

    finished.assert_failure("limit of 64 KB");
}
