//! Whatever its layout, a puzzle reads back as itself.

use itertools::Itertools;
use proptest::prelude::*;

use super::samples::{ROW_SUMS, layouts, row_cages, rows};
use crate::model::Language;
use crate::puzzle::format::reader::read_first;
use crate::puzzle::format::{FormatError, Reader, sudokupad_link};
use crate::puzzle::{Cage, CellSet, Grid, Layout, Puzzle};
use crate::testing::{any_banked_where, banked, mangled, seeded, solution};
use crate::text::errors::unreadable;

fn any_mangled_layout() -> impl Strategy<Value = String> {
    let classic = layouts(&banked("C2-0001"));
    let killer = layouts(&banked("K2-0001"));

    mangled([classic, killer].concat())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_layout_reads_back_as_its_puzzle(puzzle in any_banked_where(|it| it.layout() == Layout::Full)) {
        for text in layouts(&puzzle) {
            prop_assert_eq!(read_first(&text), Ok(puzzle.clone()), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mangled_text_gives_a_storable_puzzle_or_a_short_error(text in any_mangled_layout()) {
        match read_first(&text) {
            Ok(puzzle) => prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle)),
            Err(error) => prop_assert!(unreadable(Language::ENGLISH, &error, str::to_owned).len() < 200),
        }
    }
}

#[test]
fn a_killer_keeps_its_givens() {
    let givens = format!("5{}", ".".repeat(80));
    let text = format!("{}:{givens}", row_cages(ROW_SUMS));

    let puzzle = read_first(&text).unwrap();

    assert_eq!(puzzle.to_string(), text);
    assert_eq!(read_first(&sudokupad_link(&puzzle)), Ok(puzzle));
}

#[test]
fn eighty_one_cages_have_a_symbol_each() {
    let solution = solution(&banked("C1-0001"));
    let cages = solution.entries().map(|entry| Cage {
        cells: CellSet::only(entry.cell),
        sum: entry.digit.value(),
    });
    let puzzle = Puzzle::killer(cages.collect(), Grid::empty(Layout::Full)).unwrap();

    assert_eq!(read_first(&puzzle.to_string()), Ok(puzzle));
}

#[test]
fn a_stream_gives_each_puzzle_with_its_first_line() {
    let classic = banked("C1-0001");
    let killer = banked("K1-0001");
    let text = format!("Two puzzles\n{}\n\n{killer}", rows(&classic).join("\n"));

    let mut reader = Reader::default();
    let found = text
        .lines()
        .flat_map(|line| reader.push(line).unwrap())
        .map(|puzzle| (puzzle.line, puzzle.value))
        .collect_vec();

    assert_eq!(found, [(2, classic), (12, killer)]);
    assert_eq!(reader.finish(), Ok(Vec::new()));
}

/// The rows of a bank puzzle as a spreadsheet saves them, with its blanks left empty.
fn spreadsheet_rows(puzzle: &Puzzle) -> Vec<String> {
    let fields = |row: &String| row.chars().join(",").replace('.', "");

    rows(puzzle).iter().map(fields).collect()
}

#[test]
fn a_spreadsheet_may_have_margins() {
    let puzzle = banked("C1-0001");
    let rows = spreadsheet_rows(&puzzle);
    let framed = |before: &str, after: &str| {
        let mut lines = rows.iter().map(|row| format!("{before}{row}{after}"));
        lines.join("\n")
    };

    let gap = ",,,,,,,,";
    let padded = format!("Monday{gap}\n{gap}\n{}", rows.join("\n"));

    for text in [
        framed("", ","),
        framed("", ",note"),
        framed("row,", ""),
        padded,
    ] {
        assert_eq!(read_first(&text), Ok(puzzle.clone()), "{text}");
    }
}

#[test]
fn empty_rows_under_a_spreadsheet_are_no_puzzle() {
    let mut reader = Reader::default();
    for row in spreadsheet_rows(&banked("C1-0001")) {
        reader.push(&row).unwrap();
    }

    assert_eq!(reader.push(",,,,,,,,"), Ok(Vec::new()));
    assert_eq!(reader.finish(), Ok(Vec::new()));
}

#[test]
fn a_word_in_a_spreadsheet_is_named_by_its_column() {
    let error = read_first("5,3,NaN,,7,,,,").unwrap_err();

    assert_eq!(error, FormatError::NotACell { column: 3 });
}
