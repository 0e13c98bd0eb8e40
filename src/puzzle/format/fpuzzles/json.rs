//! The JSON inside an f-puzzles link.
//!
//! ```text
//! {
//!   "size": 9,
//!   "grid": [[{"value": 6, "given": true}, {}, …], …],
//!   "killercage": [{"cells": ["R1C1", "R1C2"], "value": "11"}, …]
//! }
//! ```
//!
//! The format has keys for many more rules. A puzzle that uses one is refused, since without that
//! rule it would be a different puzzle.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use crate::puzzle::format::ForeignRule;
use crate::puzzle::format::error::FormatError;
use crate::puzzle::format::packing::{self, DAMAGED, is_set, items};
use crate::puzzle::format::workings::{Paste, Workings, listed_marks};
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, House, Layout, Puzzle};

/// The keys that Nonet reads or that add no rule. Any other key that is set is taken for a rule.
const HARMLESS_KEYS: [&str; 10] = [
    "size",
    "grid",
    "killercage",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

pub fn write(puzzle: &Puzzle) -> String {
    let rows = puzzle
        .layout()
        .rows()
        .map(|row| write_row(puzzle.givens(), row))
        .collect_vec();
    let mut json = json!({"size": rows.len(), "grid": rows});

    if puzzle.has_cages() {
        json["killercage"] = puzzle.drawn_cages().iter().map(write_cage).collect();
    }

    json.to_string()
}

fn write_row(givens: &Grid, row: House) -> Value {
    let write_cell = |cell| match givens[cell] {
        Some(digit) => json!({"value": digit.value(), "given": true}),
        None => json!({}),
    };

    row.cells().iter().map(write_cell).collect()
}

fn write_cage(cage: &Cage) -> Value {
    let name = |cell: Cell| cell.to_string().to_uppercase();
    let cells = cage.cells.iter().map(name).collect_vec();

    json!({"cells": cells, "value": cage.label()})
}

pub fn read(text: &str) -> Result<Paste, FormatError> {
    let json: Map<String, Value> = serde_json::from_str(text).map_err(|_| DAMAGED)?;

    for (key, value) in &json {
        let is_metadata = |cage: &Value| packing::metadata_key(&cage["value"]).is_some();
        let holds_only_metadata = key == "cage" && items(value).iter().all(is_metadata);

        let adds_rule =
            is_set(value) && !holds_only_metadata && !HARMLESS_KEYS.contains(&key.as_str());
        if adds_rule {
            return Err(FormatError::rule(key));
        }
    }

    let rows = json.get("grid").and_then(Value::as_array).ok_or(DAMAGED)?;
    let givens = read_givens(rows)?;

    let size = json.get("size").and_then(packing::number);
    if size.is_some_and(|size| usize::from(size) != rows.len()) {
        return Err(DAMAGED);
    }

    let cages = match json.get("killercage").filter(|cages| is_set(cages)) {
        Some(cages) => cages.as_array().ok_or(DAMAGED)?.as_slice(),
        None => &[],
    };
    let puzzle = Puzzle::killer(cages.iter().map(read_cage).try_collect()?, givens)?;

    Ok(Paste::new(puzzle, read_workings(givens.layout(), rows)))
}

fn read_workings(layout: Layout, rows: &[Value]) -> Workings {
    let mut digits = Grid::empty(layout);
    for (cell, entry) in layout.cells_with(rows.iter().flat_map(items)) {
        digits[cell] = packing::number(&entry["value"]).and_then(|value| layout.digit(value));
    }

    Workings {
        digits,
        notes: listed_marks(layout, rows, "centerPencilMarks"),
        corners: listed_marks(layout, rows, "cornerPencilMarks"),
    }
}

fn read_givens(rows: &[Value]) -> Result<Grid, FormatError> {
    let layout = packing::layout_of_rows(rows)?;
    let entries = || layout.cells_with(rows.iter().flat_map(items));

    // Regions are the format's boxes, numbered from 0. A cell names its own only if it is unusual.
    let region_of = |(cell, entry): (Cell, &Value)| match entry.get("region") {
        Some(region) => region.clone(),
        None => json!(layout.box_of(cell).number() - 1),
    };
    packing::require_boxes(
        layout,
        &packing::regions_by_label(layout, entries().map(region_of)),
    )?;

    let mut givens = Grid::empty(layout);
    for (cell, entry) in entries() {
        givens[cell] = read_given(layout, entry)?;
    }

    Ok(givens)
}

fn read_given(layout: Layout, entry: &Value) -> Result<Option<Digit>, FormatError> {
    if is_set(&entry["givenPencilMarks"]) {
        return Err(FormatError::UnknownRule(ForeignRule::GivenPencilMarks));
    }

    // A value that is not marked as given was entered by someone solving the puzzle.
    if !is_set(&entry["given"]) {
        return Ok(None);
    }

    let value = packing::number(&entry["value"]).ok_or(DAMAGED)?;
    let digit = layout.digit(value).ok_or(DAMAGED)?;

    Ok(Some(digit))
}

fn read_cage(json: &Value) -> Result<Cage, FormatError> {
    let cells = read_cell_names(&json["cells"]).ok_or(DAMAGED)?;
    let sum = packing::sum(&json["value"])?;

    Ok(Cage { cells, sum })
}

fn read_cell_names(json: &Value) -> Option<CellSet> {
    let names = json.as_array()?;

    names
        .iter()
        .map(|name| Cell::parse(name.as_str()?))
        .collect()
}
