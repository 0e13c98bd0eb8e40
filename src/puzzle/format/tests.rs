use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::puzzle::Cage;
use crate::testing::{any_banked, banked, cell, mangled, seeded};

fn rows(puzzle: &Puzzle) -> Vec<String> {
    puzzle
        .to_string()
        .as_bytes()
        .chunks(9)
        .map(|row| String::from_utf8_lossy(row).into())
        .collect()
}

fn classic_layouts(puzzle: &Puzzle) -> Vec<String> {
    let (line, rows) = (puzzle.to_string(), rows(puzzle));
    let spaced = |row: &String| {
        format!(
            "| {} |",
            row.chars()
                .chunks(3)
                .into_iter()
                .map(|mut part| part.join(" "))
                .join(" | ")
        )
    };
    let framed = rows
        .chunks(3)
        .map(|band| band.iter().map(spaced).join("\n"))
        .join("\n+-------+-------+-------+\n");
    vec![
        line.replace('.', "0"),
        format!("{line} # rated 7.1"),
        format!("\u{feff}Puzzle 12 of 2026\r\n\r\n{}\r\n", rows.join("\r\n")),
        format!("```\n{}\n```", rows.join("\n")),
        format!("# 2026-12-25\n{line}"),
        rows.join("\u{a0}"),
        format!("No. 12 {}", rows.join(" ")),
        framed.replace('\n', " "),
        framed,
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd={}",
            line.replace('.', "0")
        ),
        format!("<{}>", sudokupad_link(puzzle)),
        line,
    ]
}

fn killer_layouts(puzzle: &Puzzle) -> Vec<String> {
    let cage = |cell| {
        (
            puzzle.cage_index(cell).unwrap(),
            puzzle.cage_at(cell).unwrap(),
        )
    };
    let numbers = Cell::all()
        .map(cage)
        .map(|(index, cage)| format!("{}:", usize::from(cage.sum) * 256 + index))
        .collect_vec();
    let colours: String = Cell::all()
        .map(|cell| char::from(b"0123456789abcdefghijklmnopqrstuvwxyz!$*-_"[cage(cell).0]))
        .collect();
    let sums = Cell::all()
        .map(|cell| {
            format!(
                "{:02}",
                if cage(cell).1.head() == cell {
                    cage(cell).1.sum
                } else {
                    0
                }
            )
        })
        .join("");
    vec![
        puzzle.to_string(),
        format!("{},", puzzle.to_string().replace(',', ", ")),
        format!("Today's Killer: `{puzzle}`"),
        format!("3x3::k:{}", numbers.concat()),
        format!(
            "3x3::k:{}",
            numbers.chunks(20).map(<[String]>::concat).join("\n")
        ),
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{sums}"),
        sudokupad_link(puzzle),
        sudokupad_link(puzzle)
            .replace("sudokupad.app/fpuzzles", "f-puzzles.com/?load=")
            .replace('+', "%2B"),
    ]
}

fn layouts(puzzle: &Puzzle) -> Vec<String> {
    if puzzle.cages().is_empty() {
        classic_layouts(puzzle)
    } else {
        killer_layouts(puzzle)
    }
}

fn link(json: &Value) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(json.to_string().as_str())
    )
}

fn link_with(key: &str, value: Value) -> String {
    link(&json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9], key: value}))
}

/// Each row is a cage.
fn row_cages(sums: &str) -> String {
    format!(
        "{}:{sums}",
        "ABCDEFGHI"
            .chars()
            .map(|symbol| symbol.to_string().repeat(9))
            .join("")
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_layout_reads_back_as_its_puzzle(puzzle in any_banked()) {
        for text in layouts(&puzzle) {
            prop_assert_eq!(read_first(&text), Ok(puzzle.clone()), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn whatever_mangled_text_reads_as_writes_and_reads_again(
        text in mangled(["C2-0001", "K2-0001"].into_iter().flat_map(|id| layouts(&banked(id))).collect()),
    ) {
        match read_first(&text) {
            Ok(puzzle) => prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle)),
            Err(error) => prop_assert!(error.to_string().len() < 200),
        }
    }
}

#[test]
fn a_killer_keeps_its_givens() {
    let text = format!(
        "{}:5{}",
        row_cages("45,45,45,45,45,45,45,45,45"),
        ".".repeat(80)
    );
    let puzzle = read_first(&text).unwrap();
    assert_eq!(puzzle.to_string(), text);
    assert_eq!(read_first(&sudokupad_link(&puzzle)), Ok(puzzle));
}

#[test]
fn each_fault_has_its_own_cause() {
    let line = banked("C1-0001").to_string();
    let sound = row_cages("45,45,45,45,45,45,45,45,45");
    let cage = |cells: &[&str]| json!({"cells": cells, "value": "3"});
    let cases: [(String, FormatError); 15] = [
        ("Dear diary".into(), FormatError::NoPuzzle),
        (line[..80].into(), FormatError::CellCount(80)),
        (
            rows(&banked("C1-0001"))[..8].join("\n"),
            FormatError::CellCount(72),
        ),
        (
            "123 45 6 78 9 12 3 4 56\n".repeat(9),
            FormatError::PencilMarks,
        ),
        (
            sound.replacen('C', "é", 1),
            FormatError::Damaged(
                "its cage map must be 81 letters, digits or signs, with no spaces",
            ),
        ),
        (
            row_cages("45,45"),
            FormatError::SumCount { cages: 9, sums: 2 },
        ),
        (
            row_cages("45,45,45,45,45,45,45,45,44"),
            CageError::WrongTotal(404).into(),
        ),
        (
            sound.replacen("AAAAAAAAAB", "AAAABAAAAA", 1),
            CageError::Disconnected(cell("r1c1")).into(),
        ),
        (
            link_with("killercage", json!([cage(&["R1C1", "R1C2"])])),
            CageError::Uncovered(cell("r1c3")).into(),
        ),
        (
            link_with(
                "killercage",
                json!([cage(&["R1C1", "R1C2"]), cage(&["R1C2", "R1C3"])]),
            ),
            CageError::Overlap(cell("r1c2")).into(),
        ),
        (
            link_with("antiknight", json!(true)),
            FormatError::UnknownRule("antiknight".into()),
        ),
        (
            "3x3:d:k:1:2:".into(),
            FormatError::UnknownRule("diagonals".into()),
        ),
        (
            "https://sudokupad.app/abc123".into(),
            FormatError::ShortLink,
        ),
        (
            "https://example.org/puzzle/1".into(),
            FormatError::UnknownLink,
        ),
        (
            sudokupad_link(&banked("K1-0001"))[..300].into(),
            FormatError::Damaged("the link is cut short or damaged"),
        ),
    ];
    for (text, cause) in cases {
        assert_eq!(read_first(&text), Err(cause), "{text}");
    }
}

#[test]
fn a_link_may_unpack_to_just_under_a_megabyte_and_no_further() {
    let padded = |length| read_first(&link_with("title", "a".repeat(length).into()));
    assert_eq!(padded(1_040_000), Ok(Puzzle::classic(Grid::EMPTY)));
    assert_eq!(
        padded(4_000_000),
        Err(FormatError::TooLarge(
            "1 MB for a link once it is decompressed"
        ))
    );
    let endless = format!("https://sudokupad.app/fpuzzles{}", "A".repeat(60_000));
    assert_eq!(
        read_first(&endless),
        Err(FormatError::TooLarge("6,000 characters for a link"))
    );
}

#[test]
fn eighty_one_cages_have_a_symbol_each() {
    let solution = crate::testing::solution(&banked("C1-0001"));
    let cages = solution.entries().map(|entry| Cage {
        cells: [entry.cell].into_iter().collect(),
        sum: entry.digit.value(),
    });
    let puzzle = Puzzle::killer(cages.collect(), Grid::EMPTY).unwrap();
    assert_eq!(read_first(&puzzle.to_string()), Ok(puzzle));
}

#[test]
fn a_stream_gives_each_puzzle_with_its_first_line() {
    let (first, second) = (banked("C1-0001"), banked("K1-0001"));
    let (text, mut reader) = (
        format!("Two puzzles\n{}\n\n{second}", rows(&first).join("\n")),
        Reader::default(),
    );
    let found = text
        .lines()
        .filter_map(|line| reader.push(line).unwrap())
        .collect_vec();
    assert_eq!(
        found,
        [
            AtLine {
                line: 2,
                value: first
            },
            AtLine {
                line: 12,
                value: second
            }
        ]
    );
    assert_eq!(reader.finish(), Ok(()));
}
