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
use crate::puzzle::{Cage, Cell, CellSet, Grid, Puzzle};

pub fn read(code: &str) -> Result<Puzzle, FormatError> {
    // A code may end in spare bits. Filling out its last group only adds bytes that zlib ignores.
    let filling = "0".repeat(code.len().next_multiple_of(8) - code.len());
    let bytes = BASE32_DNSSEC
        .decode(format!("{code}{filling}").as_bytes())
        .map_err(|_| DAMAGED)?;
    let json: Value = packing::from_zlib(&bytes)?.parse().map_err(|_| DAMAGED)?;

    if json.get("gridSize").is_some_and(|size| *size != 9) {
        return Err(FormatError::UnknownRule(ForeignRule::OtherSize));
    }
    packing::require_boxes(&read_regions(&json["regions"])?)?;

    let givens = match &json["givenDigits"] {
        Value::Null => Grid::EMPTY,
        digits => digits.as_str().and_then(Grid::parse).ok_or(DAMAGED)?,
    };

    let mut cages = Vec::new();
    for constraint in items(&json["givenConstraints"]) {
        let segments = items(&constraint["segments"]);

        match constraint["type"].as_str().ok_or(DAMAGED)? {
            "cage" => cages.extend(
                segments
                    .iter()
                    .map(read_cage)
                    .collect::<Result<Vec<_>, _>>()?,
            ),
            "regions" => {
                let regions: Vec<_> = segments.iter().map(read_cells).try_collect()?;
                packing::require_boxes(&regions)?;
            }
            other => return Err(FormatError::rule(other)),
        }
    }

    Ok(Puzzle::killer(cages, givens)?)
}

/// Reads a label for each cell. The cells that share a label are a region.
fn read_regions(json: &Value) -> Result<Vec<CellSet>, FormatError> {
    if !is_set(json) {
        return Ok(Vec::new());
    }

    let labels = items(json);
    if labels.len() != 81 {
        return Err(FormatError::UnknownRule(ForeignRule::IrregularRegions));
    }

    let cells_by_label = labels.iter().zip(Cell::all()).into_group_map();
    let regions = cells_by_label.into_values().map(CellSet::from_iter);

    Ok(regions.collect())
}

fn read_cage(segment: &Value) -> Result<Cage, FormatError> {
    Ok(Cage {
        cells: read_cells(segment)?,
        sum: packing::sum(&segment["parameters"]["sum"])?,
    })
}

fn read_cells(segment: &Value) -> Result<CellSet, FormatError> {
    let read = |index| Cell::new(packing::number(index)?.into());

    items(&segment["cells"])
        .iter()
        .map(read)
        .collect::<Option<_>>()
        .ok_or(DAMAGED)
}
