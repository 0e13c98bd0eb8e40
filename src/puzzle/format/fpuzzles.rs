//! f-puzzles and SudokuPad links: JSON, compressed with lz-string into base 64.

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

use super::FormatError;
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, House, Puzzle};

const DAMAGED: FormatError = FormatError::Damaged("the link is cut short or damaged");
/// lz-string's output grows at most with the square of its input, so this also bounds the unpacking.
const LONGEST_PAYLOAD: usize = 6000;
const LONGEST_JSON: usize = 1 << 20;
/// Keys that Nonet reads or that add no rule. Any other key that is set does add one.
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
const SITES: [&str; 3] = [
    "f-puzzles.com/",
    "sudokupad.app/",
    "crackingthecryptic.com/",
];

pub fn read(link: &str) -> Option<Result<Puzzle, FormatError>> {
    let (_, path) = SITES.iter().find_map(|site| link.split_once(site))?;
    let path = path
        .trim_start_matches("sudoku/")
        .trim_start_matches("?puzzleid=");
    Some(
        match ["?load=", "fpuzzles", "fpuz"]
            .iter()
            .find_map(|marker| path.strip_prefix(marker))
        {
            Some(payload) => {
                unpack(payload.split(['?', '&', '#']).next()?).and_then(|json| puzzle(&json))
            }
            None if path.is_empty() => return None,
            None if path.len() > 100 => Err(FormatError::UnknownLink),
            None => Err(FormatError::ShortLink),
        },
    )
}

/// A link that opens `puzzle` in SudokuPad.
pub fn sudokupad_link(puzzle: &Puzzle) -> String {
    let cell_json = |cell| {
        puzzle.givens()[cell].map_or(json!({}), |d| json!({"value": d.value(), "given": true}))
    };
    let cage_json = |cage: &Cage| {
        let cells = cage
            .cells
            .iter()
            .map(|cell| cell.to_string().to_uppercase())
            .collect_vec();
        json!({"cells": cells, "value": cage.sum.to_string()})
    };
    let rows = House::rows()
        .map(|row| row.cells().iter().map(cell_json).collect_vec())
        .collect_vec();
    let mut json = json!({"size": 9, "grid": rows});
    if !puzzle.cages().is_empty() {
        json["killercage"] = puzzle.cages().iter().map(cage_json).collect();
    }
    format!(
        "https://sudokupad.app/fpuzzles{}",
        lz_str::compress_to_base64(json.to_string().as_str())
    )
}

fn unpack(payload: &str) -> Result<Map<String, Value>, FormatError> {
    let payload = percent_decode_str(payload).decode_utf8_lossy();
    if payload.len() > LONGEST_PAYLOAD {
        return Err(FormatError::TooLarge("6,000 characters for a link"));
    }
    let text = lz_str::decompress_from_base64(&payload).ok_or(DAMAGED)?;
    if text.len() > LONGEST_JSON {
        return Err(FormatError::TooLarge(
            "1 MB for a link once it is decompressed",
        ));
    }
    serde_json::from_str(&String::from_utf16_lossy(&text)).map_err(|_| DAMAGED)
}

fn puzzle(json: &Map<String, Value>) -> Result<Puzzle, FormatError> {
    if let Some((key, _)) = json
        .iter()
        .find(|(key, value)| is_set(value) && !HARMLESS_KEYS.contains(&key.as_str()))
    {
        return Err(FormatError::UnknownRule(rule_name(key)));
    }
    let givens = givens(json.get("grid").and_then(Value::as_array).ok_or(DAMAGED)?)?;
    match json.get("killercage").filter(|cages| is_set(cages)) {
        Some(cages) => Ok(Puzzle::killer(
            cages
                .as_array()
                .ok_or(DAMAGED)?
                .iter()
                .map(cage)
                .try_collect()?,
            givens,
        )?),
        None => Ok(Puzzle::classic(givens)),
    }
}

fn givens(rows: &[Value]) -> Result<Grid, FormatError> {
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
        if entry
            .get("region")
            .is_some_and(|region| *region != cell.block().number() - 1)
        {
            return Err(FormatError::UnknownRule("irregular regions".into()));
        }
        if is_set(&entry["givenPencilMarks"]) {
            return Err(FormatError::UnknownRule("given pencil marks".into()));
        }
        if is_set(&entry["given"]) {
            givens[cell] = Some(
                number(&entry["value"])
                    .and_then(Digit::new)
                    .ok_or(DAMAGED)?,
            );
        }
    }
    Ok(givens)
}

fn cage(json: &Value) -> Result<Cage, FormatError> {
    let names = json["cells"].as_array().ok_or(DAMAGED)?;
    let cells: Option<CellSet> = names
        .iter()
        .map(|name| Cell::parse(name.as_str()?))
        .collect();
    let cells = cells.ok_or(DAMAGED)?;
    let head = cells.first().ok_or(DAMAGED)?;
    Ok(Cage {
        cells,
        sum: number(&json["value"]).ok_or(FormatError::MissingSum(head))?,
    })
}

/// Editors write numbers both bare and in quotes.
fn number(json: &Value) -> Option<u8> {
    json.as_str().map_or_else(
        || json.as_u64()?.try_into().ok(),
        |text| text.trim().parse().ok(),
    )
}

fn is_set(json: &Value) -> bool {
    !(json.is_null() || *json == false || json.as_array().is_some_and(Vec::is_empty))
}

/// The key comes from a stranger, so only a short run of plain characters reaches a message.
fn rule_name(key: &str) -> String {
    let name: String = key
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(40)
        .collect();
    if name.is_empty() {
        "one without a name".into()
    } else {
        name
    }
}
