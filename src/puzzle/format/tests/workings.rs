//! A solver's own digits and notes are kept apart from the clues.

use data_encoding::BASE32_DNSSEC;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::puzzle::format::{Paste, Workings, read_paste};
use crate::puzzle::{CandidateSet, Cell, DigitSet, House, Layout, Puzzle};
use crate::testing::{banked, digits, mangled, seeded, solution};

/// A puzzle in which the first blank has a digit, the second has notes and the third corner marks.
fn position() -> (Paste, [Cell; 3]) {
    let puzzle = banked("C2-0001");
    let cells: [Cell; 3] = puzzle.givens().blanks().iter().next_array().unwrap();

    let mut workings = Workings::none(Layout::Full);
    workings.digits[cells[0]] = solution(&puzzle)[cells[0]];
    workings.notes.insert(cells[1], digits("139"));
    workings.corners.insert(cells[2], digits("28"));

    (Paste { puzzle, workings }, cells)
}

fn values(set: DigitSet) -> Vec<u8> {
    set.iter().map(|digit| digit.value()).collect()
}

fn json_rows(entry: impl Fn(Cell) -> Value) -> Value {
    let rows = Layout::Full.rows();

    rows.map(|row| row.cells().iter().map(&entry).collect::<Value>())
        .collect()
}

fn packed(json: &Value) -> String {
    lz_str::compress_to_base64(json.to_string().as_str())
}

/// The grid as a forum shows it, in which each blank lists the digits that it does not see.
fn forum_grid(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let givens = puzzle.givens();
    let candidates = |cell| match givens[cell] {
        Some(clue) => DigitSet::only(clue),
        None => layout.digits() - givens.digits_in(layout.peers(cell)),
    };

    let row = |row: House| {
        let boxes = row.cells().iter().map(candidates).chunks(3);
        format!(
            "| {} |",
            boxes.into_iter().map(|mut it| it.join("  ")).join(" | ")
        )
    };
    let frame = ".-----------.-----------.";

    format!("{frame}\n{}\n{frame}", layout.rows().map(row).join("\n"))
}

#[test]
fn f_puzzles_keeps_digits_and_both_kinds_of_mark() {
    let (paste, _) = position();
    let Paste { puzzle, workings } = &paste;

    let grid = json_rows(|cell| {
        json!({
            "value": puzzle.givens()[cell].or(workings.digits[cell]).map(|it| it.value()),
            "given": puzzle.givens()[cell].is_some(),
            "centerPencilMarks": values(workings.notes.at(cell)),
            "cornerPencilMarks": values(workings.corners.at(cell)),
        })
    });
    let link = format!(
        "https://f-puzzles.com/?load={}",
        packed(&json!({"grid": grid}))
    );

    assert_eq!(read_paste(&link), Ok(paste));
}

#[test]
fn sudokupad_keeps_both_kinds_of_mark() {
    let (mut paste, [filled, ..]) = position();
    paste.workings.digits[filled] = None;

    let cells = json_rows(|cell| {
        json!({
            "value": paste.puzzle.givens()[cell].map(|it| it.value()),
            "centremarks": values(paste.workings.notes.at(cell)),
            "pencilMarks": values(paste.workings.corners.at(cell)),
        })
    });
    let link = format!(
        "https://sudokupad.app/scl{}",
        packed(&json!({"cells": cells}))
    );

    assert_eq!(read_paste(&link), Ok(paste));
}

#[test]
fn sudoku_coach_keeps_digits_and_both_kinds_of_mark() {
    let (paste, _) = position();
    let masks = |marks: CandidateSet| {
        let cells = Layout::Full.cells().iter();
        cells.map(|cell| marks.at(cell).bits() << 1).join("-")
    };

    let json = json!({
        "givenDigits": paste.puzzle.to_string().replace('.', "0"),
        "userDigits": paste.workings.digits.to_string().replace('.', "0"),
        "userCellCandidates": masks(paste.workings.notes),
        "userBoxCandidates": masks(paste.workings.corners),
    })
    .to_string();

    let mut bytes = Vec::new();
    std::io::copy(
        &mut ZlibEncoder::new(json.as_bytes(), Compression::fast()),
        &mut bytes,
    )
    .unwrap();

    assert_eq!(
        read_paste(&format!("SCv7_32_{}", BASE32_DNSSEC.encode(&bytes))),
        Ok(paste)
    );
}

#[test]
fn sudokuwiki_keeps_digits_and_notes() {
    let (mut paste, _) = position();
    paste.workings.corners = CandidateSet::EMPTY;

    let number = |cell| match (paste.puzzle.givens()[cell], paste.workings.digits[cell]) {
        (Some(clue), _) => u32::from(clue.value()),
        (_, Some(own)) => u32::from(own.value()) + 9,
        _ if paste.workings.notes.at(cell).is_empty() => 0,
        _ => u32::from(paste.workings.notes.at(cell).bits()) + 18,
    };
    let pair = |number: u32| [number / 36, number % 36].map(|it| char::from_digit(it, 36).unwrap());
    let cells: String = Layout::Full
        .cells()
        .iter()
        .map(number)
        .flat_map(pair)
        .collect();

    assert_eq!(read_paste(&format!("S9B{cells}")), Ok(paste));
}

#[test]
fn a_plus_marks_the_solvers_own_digit() {
    let (paste, [filled, ..]) = position();
    let own = paste.workings.digits[filled].unwrap();
    let cells = paste
        .puzzle
        .to_string()
        .replacen('.', &format!("+{own}"), 1);

    for text in [format!(":0000:x:{cells}:::"), format!("stuck: `{cells}`")] {
        let read = read_paste(&text).unwrap();

        assert_eq!(read.puzzle, paste.puzzle);
        assert_eq!(read.workings.digits, paste.workings.digits);
    }
}

#[test]
fn a_forums_pencil_marks_are_read_however_they_are_pasted() {
    for id in ["C4-0001", "M3-0001"] {
        let puzzle = banked(id);
        let grid = forum_grid(&puzzle);

        let clean = read_paste(&grid).unwrap();
        assert_eq!(solution(&clean.puzzle), solution(&puzzle));
        assert_eq!(clean.workings.notes.cells(), clean.puzzle.givens().blanks());

        for text in [
            grid.replace('\n', " "),
            format!("Stuck after 20 minutes on r4c5:\n[code]{grid}[/code]\nAny ideas?"),
            grid.replacen("| ", "| *", 2).replacen(" |", "a|", 1),
            format!("```\r\n{}\r\n```", grid.replace('\n', "\r\n")),
        ] {
            assert_eq!(read_paste(&text).as_ref(), Ok(&clean), "{text}");
        }
    }
}

#[test]
fn pencil_marks_under_their_puzzle_add_to_its_clues() {
    let puzzle = banked("C4-0001");
    let paste = read_paste(&format!("{puzzle}\n{}", forum_grid(&puzzle))).unwrap();

    assert_eq!(paste.puzzle, puzzle);
    assert!(!paste.workings.notes.is_empty());
}

#[test]
fn pencil_marks_with_a_row_missing_are_refused() {
    let grid = forum_grid(&banked("C4-0001"));

    assert!(read_paste(&grid.lines().skip(2).join("\n")).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn workings_never_lie_under_a_clue(text in mangled(vec![forum_grid(&banked("C4-0001"))])) {
        if let Ok(Paste { puzzle, workings }) = read_paste(&text) {
            let written = workings.digits.filled() | workings.notes.cells();

            prop_assert!(written.is_subset(puzzle.givens().blanks()));
        }
    }
}
