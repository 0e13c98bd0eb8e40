//! sudoku.coach's codes: `SCv7_32_`, and then JSON, compressed with zlib, in base 32.
//!
//! ```text
//! {
//!   "gridSize": 9,
//!   "givenDigits": "609020050…",
//!   "givenConstraints": [{"type": "cage", "segments": [{"cells": [0, 9], "parameters": {"sum": 10}}]}]
//! }
//! ```

use data_encoding::BASE32_DNSSEC;
use itertools::Itertools;
use serde_json::Value;

use super::ForeignRule;
use super::error::FormatError;
use super::packing::{self, DAMAGED, is_set, items};
use super::workings::{Paste, Workings, marks};
use crate::puzzle::{Cage, CellSet, DigitSet, Grid, Layout, Puzzle};

pub fn read(code: &str) -> Result<Paste, FormatError> {
    // A code may end in spare bits. Filling out its last group only adds bytes that zlib ignores.
    let filling = "0".repeat(code.len().next_multiple_of(8) - code.len());
    let bytes = BASE32_DNSSEC
        .decode(format!("{code}{filling}").as_bytes())
        .map_err(|_| DAMAGED)?;
    let json: Value = packing::from_zlib(&bytes)?.parse().map_err(|_| DAMAGED)?;

    let layout = match json.get("gridSize") {
        Some(size) => packing::number(size).and_then(|size| Layout::with_size(size.into())),
        None => Some(Layout::Full),
    };
    let layout = layout.ok_or(FormatError::UnknownRule(ForeignRule::OtherSize))?;

    packing::require_boxes(layout, &read_regions(layout, &json["regions"])?)?;

    let givens = match &json["givenDigits"] {
        Value::Null => Some(Grid::empty(layout)),
        digits => digits.as_str().and_then(|it| Grid::parse_in(layout, it)),
    };
    let givens = givens.ok_or(DAMAGED)?;

    let mut cages = Vec::new();
    for constraint in items(&json["givenConstraints"]) {
        let segments = items(&constraint["segments"]).iter();

        match constraint["type"].as_str().ok_or(DAMAGED)? {
            "cage" => {
                for segment in segments {
                    cages.push(read_cage(layout, segment)?);
                }
            }
            "regions" => {
                let regions: Vec<_> = segments.map(|it| read_cells(layout, it)).try_collect()?;
                packing::require_boxes(layout, &regions)?;
            }
            other => return Err(FormatError::rule(other)),
        }
    }

    Ok(Paste::new(
        Puzzle::killer(cages, givens)?,
        read_workings(layout, &json),
    ))
}

/// Marks are a number for each cell, joined by dashes, in which bit `n` stands for the digit `n`.
fn read_workings(layout: Layout, json: &Value) -> Workings {
    let text = |key| json[key].as_str().unwrap_or_default();
    let set = |number: &str| DigitSet::from_bits(number.parse::<u16>().unwrap_or_default() >> 1);
    let marks_in = |key| marks(layout, text(key).split('-').map(set));

    Workings {
        digits: Grid::parse_in(layout, text("userDigits")).unwrap_or(Grid::empty(layout)),
        notes: marks_in("userCellCandidates"),
        corners: marks_in("userBoxCandidates"),
    }
}

/// Reads a label for each cell. The cells that share a label are a region.
fn read_regions(layout: Layout, json: &Value) -> Result<Vec<CellSet>, FormatError> {
    if !is_set(json) {
        return Ok(Vec::new());
    }

    let labels = items(json);
    if labels.len() != layout.cell_count() {
        return Err(FormatError::UnknownRule(ForeignRule::IrregularRegions));
    }

    Ok(packing::regions_by_label(layout, labels.iter()))
}

fn read_cage(layout: Layout, segment: &Value) -> Result<Cage, FormatError> {
    Ok(Cage {
        cells: read_cells(layout, segment)?,
        sum: packing::sum(&segment["parameters"]["sum"])?,
    })
}

fn read_cells(layout: Layout, segment: &Value) -> Result<CellSet, FormatError> {
    let read = |index| layout.nth_cell(packing::number(index)?.into());

    items(&segment["cells"])
        .iter()
        .map(read)
        .collect::<Option<_>>()
        .ok_or(DAMAGED)
}
