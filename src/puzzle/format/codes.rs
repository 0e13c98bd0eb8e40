//! The formats that fit in one word, and how each is recognised.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::error::FormatError;
use super::{coach, digit_runs, fpuzzles, hodoku, refused, solo, sudokupad, sudokuwiki};
use crate::puzzle::Puzzle;

/// It is given what its pattern's one group has matched.
type CodeReader = fn(&str) -> Result<Puzzle, FormatError>;

/// The first pattern that matches decides. All that lz-string makes of a `{` starts with `N4`.
const CODES: [(&str, CodeReader); 16] = [
    (r"(?:^|[/=])fpuz(?:zles)?(N4[^?&#]*)", fpuzzles::read),
    (
        r"(?:f-puzzles\.com/\?load=|sudokupad\.app/fpuz(?:zles)?)([^?&#]*)",
        fpuzzles::read,
    ),
    (r"(?:^|[/=])(?:scl|ctc)(N4[^?&#]*)", sudokupad::read),
    (
        r"(?:^|[/=])scf([0-9A-Za-x]{14}[^?&#]*)",
        digit_runs::read_scf,
    ),
    (
        r"sudokupad\.app/classic([0-9A-Za-x]{14}[^?&#]*)",
        digit_runs::read_scf,
    ),
    (
        r"sudokuexchange\.com/.*[?&]s=([0-9A-Za-z.]+)",
        digit_runs::read_exchange,
    ),
    (r"(?i)sudokuwiki\.org/(.*bd=[^&#]*)", sudokuwiki::read_link),
    (r"^([A-Z]9B[0-9a-z]{50,})$", sudokuwiki::read_packed),
    (r"SCv7_32_([0-9a-v]*)", coach::read),
    (r"^:[0-9]{4}[^:]*:[^:]*:([0-9.+]{50,})", hodoku::read),
    (
        r"(?:^|#)([0-9]+(?:x[0-9]+|j)[a-z0-9]*:[a-z0-9_,]{10,})$",
        solo::read,
    ),
    (
        r"(?:^|#)([0-9]+(?:x[0-9]+|j)[a-z0-9]*#.+)",
        refused::solo_seed,
    ),
    (r"(SumoCueV1)[=+DJ]", refused::sumocue),
    (r"(ipuz\.org/sudoku/killer)", refused::ipuz),
    (r"(sudoku\.coach/(?:[a-z-]+/)?s/.)", refused::short_link),
    (
        r"(?:sudokupad\.app|f-puzzles\.com|crackingthecryptic\.com)/(.+)",
        refused::other_link,
    ),
];

/// What Markdown, forums and JSON put round a link.
const WRAPPING: [char; 8] = ['[', ']', '(', ')', '<', '>', '|', '"'];

/// Returns `None` for a word that is in none of these formats.
pub fn read(word: &str) -> Option<Result<Puzzle, FormatError>> {
    word.split(WRAPPING).find_map(|piece| {
        let bare = piece
            .trim_start_matches('*')
            .trim_end_matches(['*', '.', ',', ';', '!', '?']);

        read_bare(&percent_decode_str(bare).decode_utf8_lossy())
    })
}

fn read_bare(code: &str) -> Option<Result<Puzzle, FormatError>> {
    static PATTERNS: LazyLock<[Regex; CODES.len()]> =
        LazyLock::new(|| CODES.map(|(pattern, _)| Regex::new(pattern).expect("a test reads each")));

    // No code is shorter, and most words of a long file are.
    const SHORTEST: usize = 6;
    if code.len() < SHORTEST {
        return None;
    }

    let mut formats = PATTERNS.iter().zip(CODES);
    formats.find_map(|(pattern, (_, read))| Some(read(&pattern.captures(code)?[1])))
}
