//! Writes puzzles in the many ways that people paste them.

use itertools::Itertools;

use crate::puzzle::format::sudokupad_link;
use crate::puzzle::{Layout, Puzzle};

/// The sums of a sound [`row_cages`].
pub const ROW_SUMS: &str = "45,45,45,45,45,45,45,45,45";

/// A Killer in Nonet's format in which each row is a cage.
pub fn row_cages(sums: &str) -> String {
    let map = ('A'..='I')
        .map(|symbol| symbol.to_string().repeat(9))
        .join("");

    format!("{map}:{sums}")
}

/// A classic's nine rows, such as `64.758.9.`.
pub fn rows(puzzle: &Puzzle) -> Vec<String> {
    let line = puzzle.to_string();

    (0..9).map(|row| line[9 * row..][..9].to_owned()).collect()
}

/// The puzzle in every layout that must read back as it.
pub fn layouts(puzzle: &Puzzle) -> Vec<String> {
    if puzzle.has_cages() {
        killer_layouts(puzzle)
    } else {
        classic_layouts(puzzle)
    }
}

fn classic_layouts(puzzle: &Puzzle) -> Vec<String> {
    let line = puzzle.to_string();
    let with_zeros = line.replace('.', "0");
    let rows = rows(puzzle);
    let framed = framed(&rows);

    vec![
        with_zeros.clone(),
        format!("{line} # rated 7.1"),
        format!("\u{feff}Puzzle 12 of 2026\r\n\r\n{}\r\n", rows.join("\r\n")),
        format!("```\n{}\n```", rows.join("\n")),
        format!("# 2026-12-25\n{line}"),
        rows.join("\u{a0}"),
        format!("No. 12 {}", rows.join(" ")),
        framed.replace('\n', " "),
        framed,
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={with_zeros}"),
        format!("<{}>", sudokupad_link(puzzle)),
        line,
    ]
}

/// The rows with a space between cells and a line between boxes.
fn framed(rows: &[String]) -> String {
    let framed_row = |row: &String| {
        let boxes = [&row[..3], &row[3..6], &row[6..]];
        let spaced = boxes.map(|cells| cells.chars().join(" "));

        format!("| {} |", spaced.join(" | "))
    };

    rows.chunks(3)
        .map(|band| band.iter().map(framed_row).join("\n"))
        .join("\n+-------+-------+-------+\n")
}

fn killer_layouts(puzzle: &Puzzle) -> Vec<String> {
    let line = puzzle.to_string();

    let numbers = perfect_sudoku_numbers(puzzle);
    let wrapped_numbers = numbers.chunks(20).map(|line| line.concat()).join("\n");

    let fpuzzles_link = sudokupad_link(puzzle)
        .replace("sudokupad.app/fpuzzles", "f-puzzles.com/?load=")
        .replace('+', "%2B");

    vec![
        line.clone(),
        format!("{},", line.replace(',', ", ")),
        format!("Today's Killer: `{line}`"),
        format!("3x3::k:{}", numbers.concat()),
        format!("3x3::k:{wrapped_numbers}"),
        sudokuwiki_killer_link(puzzle),
        sudokupad_link(puzzle),
        fpuzzles_link,
    ]
}

/// Each cell's number, with its colon.
fn perfect_sudoku_numbers(puzzle: &Puzzle) -> Vec<String> {
    let number = |cell| {
        let id = puzzle.cage_index(cell).unwrap();
        let sum = usize::from(puzzle.cages()[id].sum);

        format!("{}:", sum * 256 + id)
    };

    Layout::Full.cells().iter().map(number).collect()
}

fn sudokuwiki_killer_link(puzzle: &Puzzle) -> String {
    const COLOURS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz!$*-_";

    let mut colours = String::new();
    let mut sums = String::new();

    for cell in Layout::Full.cells().iter() {
        let index = puzzle.cage_index(cell).unwrap();
        let cage = puzzle.cages()[index];
        let sum = if cell == cage.head() { cage.sum } else { 0 };

        colours.push(COLOURS[index].into());
        sums.push_str(&format!("{sum:02}"));
    }

    format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{sums}")
}
