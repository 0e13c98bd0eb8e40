//! What the formats that are compressed JSON have in common.
//!
//! A small payload can decompress to a huge text, so both sizes are limited.

use std::collections::HashSet;
use std::hash::Hash;
use std::io::Read;

use flate2::read::ZlibDecoder;
use itertools::Itertools;
use serde_json::Value;

use super::error::FormatError;
use super::{Damage, ForeignRule};
use crate::puzzle::{Cell, CellSet, House, Layout};

pub const DAMAGED: FormatError = FormatError::Damaged(Damage::Link);

/// lz-string's output grows at most with the square of its input, so this also bounds its work.
const LONGEST_PAYLOAD: usize = 6000;
const PAYLOAD_TOO_LONG: FormatError = FormatError::LinkTooLong;

/// This bounds the work of parsing.
const LONGEST_JSON: usize = 1024 * 1024;
const JSON_TOO_LONG: FormatError = FormatError::LinkUnpacksTooLarge;

pub fn from_lz_string(payload: &str) -> Result<String, FormatError> {
    if payload.len() > LONGEST_PAYLOAD {
        return Err(PAYLOAD_TOO_LONG);
    }

    let utf16 = lz_str::decompress_from_base64(payload).ok_or(DAMAGED)?;
    if utf16.len() > LONGEST_JSON {
        return Err(JSON_TOO_LONG);
    }

    Ok(String::from_utf16_lossy(&utf16))
}

pub fn from_zlib(bytes: &[u8]) -> Result<String, FormatError> {
    let mut text = String::new();
    let mut capped = ZlibDecoder::new(bytes).take(LONGEST_JSON as u64 + 1);

    match capped.read_to_string(&mut text) {
        Ok(length) if length > LONGEST_JSON => Err(JSON_TOO_LONG),
        Ok(_) => Ok(text),
        Err(_) => Err(DAMAGED),
    }
}

/// The items of a list. A list that is left out has none.
pub fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// Reads `7` or `"7"`, since editors write numbers both ways.
pub fn number(json: &Value) -> Option<u8> {
    match json {
        Value::Number(number) => number.as_u64()?.try_into().ok(),
        Value::String(text) => text.trim().parse().ok(),
        _ => None,
    }
}

/// Whether a key is in use. Editors may write an unused one as `null`, `false`, `""` or `[]`.
pub fn is_set(json: &Value) -> bool {
    match json {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::String(text) => !text.trim().is_empty(),
        _ => true,
    }
}

/// Reads a cage's sum, which is 0 for a cage that has none.
pub fn sum(json: &Value) -> Result<u8, FormatError> {
    if !is_set(json) {
        return Ok(0);
    }

    number(json).ok_or(FormatError::UnknownRule(ForeignRule::CageLabel))
}

/// SudokuPad keeps a puzzle's title and the like in cages with values such as `title: Lantern`.
pub fn metadata_key(value: &Value) -> Option<&str> {
    let (key, _) = value.as_str()?.split_once(':')?;

    key.bytes()
        .all(|byte| byte.is_ascii_alphabetic())
        .then_some(key)
}

/// The layout of a grid whose rows have these lengths.
pub fn layout_of_rows(rows: &[Value]) -> Result<Layout, FormatError> {
    let lengths = || rows.iter().map(|row| items(row).len());
    let is_square = lengths().all(|length| length == rows.len());

    let layout = Layout::with_size(rows.len()).filter(|_| is_square);
    layout.ok_or(FormatError::CellCount(lengths().sum()))
}

/// Gathers the cells that share a label into regions.
pub fn regions_by_label<Label: Eq + Hash>(
    layout: Layout,
    labels: impl Iterator<Item = Label>,
) -> Vec<CellSet> {
    let cells_by_label = labels.zip(layout.cells().iter()).into_group_map();

    cells_by_label
        .into_values()
        .map(CellSet::from_iter)
        .collect()
}

/// Fails unless the regions, if any are listed, are the layout's boxes.
pub fn require_boxes(layout: Layout, regions: &[CellSet]) -> Result<(), FormatError> {
    let listed: HashSet<CellSet> = regions.iter().copied().collect();
    let boxes = || layout.boxes().map(House::cells);

    let mirrored = |cells: CellSet| cells.iter().map(Cell::mirrored).collect();

    if listed.is_empty() || listed == boxes().collect() {
        Ok(())
    } else if listed == boxes().map(mirrored).collect() {
        Err(FormatError::UnknownRule(ForeignRule::UprightBoxes))
    } else {
        Err(FormatError::UnknownRule(ForeignRule::IrregularRegions))
    }
}
