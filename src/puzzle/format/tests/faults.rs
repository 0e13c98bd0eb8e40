//! Each fault in a puzzle's text is refused with its own cause.

use serde_json::{Value, json};

use super::samples::{ROW_SUMS, row_cages, rows};
use crate::puzzle::format::reader::read_first;
use crate::puzzle::format::{Damage, ForeignRule, FormatError, sudokupad_link};
use crate::puzzle::{CageError, Grid, Layout, Puzzle};
use crate::testing::{banked, cell};

#[track_caller]
fn assert_refused(text: &str, cause: impl Into<FormatError>) {
    assert_eq!(read_first(text), Err(cause.into()), "{text}");
}

/// An f-puzzles link to an empty grid that has one more key.
fn link_with(key: &str, value: Value) -> String {
    let empty_grid = vec![vec![json!({}); 9]; 9];
    let json = json!({"size": 9, "grid": empty_grid, key: value});
    let payload = lz_str::compress_to_base64(json.to_string().as_str());

    format!("https://f-puzzles.com/?load={payload}")
}

fn link_with_title_of(length: usize) -> String {
    link_with("title", json!("a".repeat(length)))
}

#[test]
fn prose_holds_no_puzzle() {
    assert_refused("Dear diary", FormatError::NoPuzzle);
}

#[test]
fn a_run_may_not_lack_a_cell() {
    let line = banked("C1-0001").to_string();

    assert_refused(&line[..80], FormatError::CellCount(80));
}

#[test]
fn a_grid_may_not_lack_a_row() {
    let rows = rows(&banked("C1-0001"));

    assert_refused(&rows[..8].join("\n"), FormatError::CellCount(72));
}

#[test]
fn pencil_marks_are_not_taken_for_clues() {
    let text = "123 45 6 78 9 12 3 4 56\n".repeat(9);

    assert_refused(&text, FormatError::PencilMarks);
}

#[test]
fn a_mangled_cage_map_is_not_taken_for_a_title() {
    let text = row_cages(ROW_SUMS).replacen('C', "é", 1);
    let cause = Damage::CageMap;

    assert_refused(&text, FormatError::Damaged(cause));
}

#[test]
fn each_cage_needs_a_sum() {
    let text = row_cages("45,45");

    assert_refused(&text, FormatError::SumCount { cages: 9, sums: 2 });
}

#[test]
fn the_sums_must_add_up_to_those_of_a_solved_grid() {
    let text = row_cages("45,45,45,45,45,45,45,45,44");

    assert_refused(&text, CageError::WrongTotal(404, Layout::Full));
}

#[test]
fn a_cage_must_be_connected() {
    let text = row_cages(ROW_SUMS).replacen("AAAAAAAAAB", "AAAABAAAAA", 1);

    assert_refused(&text, CageError::Disconnected(cell("r1c1")));
}

#[test]
fn cages_may_not_overlap() {
    let cages = json!([
        {"cells": ["R1C1", "R1C2"], "value": "3"},
        {"cells": ["R1C2", "R1C3"], "value": "3"},
    ]);
    let link = link_with("killercage", cages);

    assert_refused(&link, CageError::Overlap(cell("r1c2")));
}

#[test]
fn an_extra_rule_in_a_link_is_named() {
    let link = link_with("antiknight", json!(true));

    assert_refused(&link, FormatError::rule("antiknight"));
}

#[test]
fn an_extra_rule_in_a_perfect_sudoku_header_is_named() {
    assert_refused(
        "3x3:d:k:1:2:",
        FormatError::UnknownRule(ForeignRule::Diagonals),
    );
}

#[test]
fn a_short_link_is_not_followed() {
    assert_refused("https://sudokupad.app/abc123", FormatError::ShortLink);
}

#[test]
fn a_link_to_another_site_is_not_followed() {
    assert_refused("https://example.org/puzzle/1", FormatError::UnknownLink);
}

#[test]
fn a_link_may_not_be_cut_short() {
    let link = sudokupad_link(&banked("K1-0001"));
    let cause = Damage::Link;

    assert_refused(&link[..300], FormatError::Damaged(cause));
}

#[test]
fn a_link_may_decompress_to_just_under_a_megabyte() {
    let link = link_with_title_of(1_040_000);

    assert_eq!(
        read_first(&link),
        Ok(Puzzle::classic(Grid::empty(Layout::Full)))
    );
}

#[test]
fn a_link_may_not_decompress_to_more_than_a_megabyte() {
    let link = link_with_title_of(4_000_000);

    assert_refused(&link, FormatError::LinkUnpacksTooLarge);
}

#[test]
fn an_overlong_link_is_refused_before_it_is_decompressed() {
    let link = format!("https://sudokupad.app/fpuzzles{}", "A".repeat(60_000));

    assert_refused(&link, FormatError::LinkTooLong);
}
