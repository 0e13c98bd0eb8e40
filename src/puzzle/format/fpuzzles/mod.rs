//! f-puzzles and SudokuPad links. Their payload is [`json`], compressed by lz-string into base 64.
//!
//! ```text
//! https://f-puzzles.com/?load=N4Ig…
//! https://sudokupad.app/fpuzzlesN4Ig…
//! ```
//!
//! A small payload can decompress to a huge text, so both sizes are limited.

mod json;

use percent_encoding::percent_decode_str;

use self::json::DAMAGED;
use super::error::FormatError;
use crate::puzzle::Puzzle;

const SITES: [&str; 3] = [
    "f-puzzles.com/",
    "sudokupad.app/",
    "crackingthecryptic.com/",
];

/// What may stand just before a payload. `fpuzzles` must be tried before its prefix `fpuz`.
const PAYLOAD_MARKERS: [&str; 3] = ["?load=", "fpuzzles", "fpuz"];

/// A path longer than this is no puzzle's name, but a whole puzzle in some other encoding.
const LONGEST_SHORT_LINK: usize = 100;

/// lz-string's output grows at most with the square of its input, so this also bounds the work of
/// decompressing.
const LONGEST_PAYLOAD: usize = 6000;
const PAYLOAD_TOO_LONG: FormatError = FormatError::TooLarge("6,000 characters for a link");

/// This bounds the work of parsing.
const LONGEST_JSON: usize = 1024 * 1024;
const JSON_TOO_LONG: FormatError = FormatError::TooLarge("1 MB for a link once it is decompressed");

/// A link that opens `puzzle` in SudokuPad.
pub fn sudokupad_link(puzzle: &Puzzle) -> String {
    let payload = lz_str::compress_to_base64(json::write(puzzle).as_str());

    format!("https://sudokupad.app/fpuzzles{payload}")
}

/// Reads a link to a puzzle on one of the [`SITES`].
pub fn read(link: &str) -> Option<Result<Puzzle, FormatError>> {
    let (_, path) = SITES.iter().find_map(|site| link.split_once(site))?;
    let path = path
        .trim_start_matches("sudoku/")
        .trim_start_matches("?puzzleid=");

    let is_home_page = path.is_empty();
    if is_home_page {
        return None;
    }

    match find_payload(path) {
        Some(payload) => Some(read_payload(payload)),
        None if path.len() > LONGEST_SHORT_LINK => Some(Err(FormatError::UnknownLink)),
        None => Some(Err(FormatError::ShortLink)),
    }
}

/// The part of `path` between its marker and any further parameters.
fn find_payload(path: &str) -> Option<&str> {
    let rest = PAYLOAD_MARKERS
        .iter()
        .find_map(|marker| path.strip_prefix(marker))?;

    rest.split(['?', '&', '#']).next()
}

fn read_payload(payload: &str) -> Result<Puzzle, FormatError> {
    let payload = percent_decode_str(payload).decode_utf8_lossy();
    if payload.len() > LONGEST_PAYLOAD {
        return Err(PAYLOAD_TOO_LONG);
    }

    let utf16 = lz_str::decompress_from_base64(&payload).ok_or(DAMAGED)?;
    if utf16.len() > LONGEST_JSON {
        return Err(JSON_TOO_LONG);
    }

    json::read(&String::from_utf16_lossy(&utf16))
}
