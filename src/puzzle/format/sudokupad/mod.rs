//! SudokuPad's own `scl` and `ctc` links, which hold JSON or a [`shorthand`] for it.
//!
//! ```text
//! {"cells": [[{"value": 6}, {}, …], …], "cages": [{"cells": [[0, 0], [0, 1]], "value": "11"}, …]}
//! ```
//!
//! The format has no list of rules: any further rule is only drawn. So a drawing is taken for one.

mod shorthand;

use itertools::Itertools;
use serde_json::Value;

use super::ForeignRule;
use super::error::FormatError;
use super::packing::{self, DAMAGED, is_set, items};
use super::workings::{Paste, Workings, listed_marks};
use crate::puzzle::{Cage, Cell, CellSet, Grid, Layout, Puzzle};

/// A key, as it is written in full and in shorthand.
type KeySpellings = [&'static str; 2];

const CELLS: KeySpellings = ["cells", "ce"];
const VALUE: KeySpellings = ["value", "v"];
const CAGES: KeySpellings = ["cages", "ca"];
const REGIONS: KeySpellings = ["regions", "re"];

const RULE_KEYS: [(KeySpellings, ForeignRule); 6] = [
    (["lines", "l"], ForeignRule::Lines),
    (["arrows", "a"], ForeignRule::Arrows),
    (["overlays", "o"], ForeignRule::Marks),
    (["underlays", "u"], ForeignRule::Shading),
    (["foglight", "fogofwar"], ForeignRule::Fog),
    (["global", "global"], ForeignRule::WholeGrid),
];

/// These stand among a puzzle's metadata, although they are rules.
const RULES_IN_METADATA: [&str; 4] = ["antiknight", "antiking", "nonconsecutive", "foglight"];

pub fn read(payload: &str) -> Result<Paste, FormatError> {
    let text = shorthand::expand(&packing::from_lz_string(payload)?);
    let json: Value = text.parse().map_err(|_| DAMAGED)?;

    for (key, rule) in RULE_KEYS {
        if is_set(get(&json, key)) {
            return Err(FormatError::UnknownRule(rule));
        }
    }
    if let Some(rule) = RULES_IN_METADATA
        .iter()
        .find(|&rule| is_set(&json["metadata"][rule]))
    {
        return Err(FormatError::rule(rule));
    }

    let givens = read_givens(get(&json, CELLS))?;
    let regions: Vec<_> = items(get(&json, REGIONS))
        .iter()
        .map(read_cells)
        .try_collect()?;
    packing::require_boxes(givens.layout(), &regions)?;

    let mut cages = Vec::new();
    for cage in items(get(&json, CAGES)) {
        cages.extend(read_cage(givens.layout(), cage)?);
    }

    // Every digit in this format is a clue.
    let layout = givens.layout();
    let rows = items(get(&json, CELLS));
    let workings = Workings {
        notes: listed_marks(layout, rows, "centremarks"),
        corners: listed_marks(layout, rows, "pencilMarks"),
        ..Workings::none(layout)
    };

    Ok(Paste::new(Puzzle::killer(cages, givens)?, workings))
}

fn get(json: &Value, [full, short]: KeySpellings) -> &Value {
    json.get(full).unwrap_or(&json[short])
}

fn read_givens(rows: &Value) -> Result<Grid, FormatError> {
    let layout = packing::layout_of_rows(items(rows))?;

    let mut givens = Grid::empty(layout);
    for (cell, entry) in layout.cells_with(items(rows).iter().flat_map(items)) {
        let value = get(entry, VALUE);

        if is_set(value) {
            let digit = packing::number(value).and_then(|value| layout.digit(value));
            givens[cell] = Some(digit.ok_or(DAMAGED)?);
        }
    }

    Ok(givens)
}

/// Returns `None` for an entry that is only metadata, or that only restates a house.
fn read_cage(layout: Layout, json: &Value) -> Result<Option<Cage>, FormatError> {
    let value = get(json, VALUE);
    let cells = read_cells(get(json, CELLS))?;

    match packing::metadata_key(value) {
        Some(key) if RULES_IN_METADATA.contains(&key) => return Err(FormatError::rule(key)),
        Some(_) => return Ok(None),
        None if cells.is_empty() => return Ok(None),
        None => {}
    }

    if json["unique"] == false {
        return Err(FormatError::UnknownRule(ForeignRule::RepeatsInCages));
    }
    let sum = packing::sum(json.get("sum").filter(|_| !is_set(value)).unwrap_or(value))?;

    let is_house = layout.houses().any(|house| house.cells() == cells);
    Ok((sum != 0 || !is_house).then_some(Cage { cells, sum }))
}

fn read_cells(json: &Value) -> Result<CellSet, FormatError> {
    let read = |pair: &Value| {
        let [row, column] = [0, 1].map(|index| packing::number(&pair[index]));
        Cell::at(row?.into(), column?.into())
    };

    items(json)
        .iter()
        .map(read)
        .collect::<Option<_>>()
        .ok_or(DAMAGED)
}
