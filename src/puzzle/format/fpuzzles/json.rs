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
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, House, Puzzle, Variant};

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
    let rows = House::rows()
        .map(|row| write_row(puzzle.givens(), row))
        .collect_vec();
    let mut json = json!({"size": 9, "grid": rows});

    if puzzle.variant() == Variant::Killer {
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

pub fn read(text: &str) -> Result<Puzzle, FormatError> {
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

    let Some(cages) = json.get("killercage").filter(|cages| is_set(cages)) else {
        return Ok(Puzzle::classic(givens));
    };
    let cages = cages.as_array().ok_or(DAMAGED)?;
    let cages = cages.iter().map(read_cage).try_collect()?;

    Ok(Puzzle::killer(cages, givens)?)
}

fn read_givens(rows: &[Value]) -> Result<Grid, FormatError> {
    let entries = rows
        .iter()
        .filter_map(Value::as_array)
        .flatten()
        .collect_vec();
    if rows.len() != 9 || entries.len() != 81 {
        return Err(FormatError::CellCount(entries.len()));
    }

    let mut givens = Grid::EMPTY;
    for (cell, entry) in Cell::all().zip(entries) {
        givens[cell] = read_cell(cell, entry)?;
    }

    Ok(givens)
}

/// Reads the cell's given, if it has one.
fn read_cell(cell: Cell, entry: &Value) -> Result<Option<Digit>, FormatError> {
    // Regions are the format's boxes, numbered from 0. A jigsaw puzzle moves cells between them.
    let usual_region = cell.box_house().number() - 1;
    let is_moved = entry
        .get("region")
        .is_some_and(|region| *region != usual_region);
    if is_moved {
        return Err(FormatError::UnknownRule(ForeignRule::IrregularRegions));
    }

    if is_set(&entry["givenPencilMarks"]) {
        return Err(FormatError::UnknownRule(ForeignRule::GivenPencilMarks));
    }

    // A value that is not marked as given was entered by someone solving the puzzle.
    if !is_set(&entry["given"]) {
        return Ok(None);
    }

    let value = packing::number(&entry["value"]).ok_or(DAMAGED)?;
    let digit = Digit::new(value).ok_or(DAMAGED)?;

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
