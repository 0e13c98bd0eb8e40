//! The formats that fit in one word, and how each is recognised.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::error::FormatError;
use super::workings::Paste;
use super::{coach, digit_runs, fpuzzles, hodoku, refused, solo, sudokupad, sudokuwiki};
use crate::puzzle::Puzzle;

/// It is given what its pattern's one group has matched.
type CodeReader<Found> = fn(&str) -> Result<Found, FormatError>;

/// The formats that keep a solver's workings. All that lz-string makes of a `{` starts with `N4`.
const POSITIONS: [(&str, CodeReader<Paste>); 6] = [
    (r"(?:^|[/=])fpuz(?:zles)?(N4[^?&#]*)", fpuzzles::read),
    (
        r"(?:f-puzzles\.com/\?load=|sudokupad\.app/fpuz(?:zles)?)([^?&#]*)",
        fpuzzles::read,
    ),
    (r"(?:^|[/=])(?:scl|ctc)(N4[^?&#]*)", sudokupad::read),
    (r"(?i)sudokuwiki\.org/(.*bd=[^&#]*)", sudokuwiki::read_link),
    (r"^([A-Z]9B[0-9a-z]{50,})$", sudokuwiki::read_packed),
    (r"SCv7_32_([0-9a-v]*)", coach::read),
];

/// The other formats, which are tried after those. The first pattern that matches decides.
const PUZZLES: [(&str, CodeReader<Puzzle>); 10] = [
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
pub fn read(word: &str) -> Option<Result<Paste, FormatError>> {
    word.split(WRAPPING).find_map(|piece| {
        let bare = piece
            .trim_start_matches('*')
            .trim_end_matches(['*', '.', ',', ';', '!', '?']);

        read_bare(&percent_decode_str(bare).decode_utf8_lossy())
    })
}

fn read_bare(code: &str) -> Option<Result<Paste, FormatError>> {
    static OF_POSITIONS: LazyLock<CodeTable<Paste>> = LazyLock::new(|| CodeTable::new(&POSITIONS));
    static OF_PUZZLES: LazyLock<CodeTable<Puzzle>> = LazyLock::new(|| CodeTable::new(&PUZZLES));

    // No code is shorter, and most words of a long file are.
    const SHORTEST: usize = 6;
    if code.len() < SHORTEST {
        return None;
    }

    let as_puzzle = || Some(OF_PUZZLES.read(code)?.map(Paste::from));

    OF_POSITIONS.read(code).or_else(as_puzzle)
}

struct CodeTable<Found>(Vec<(Regex, CodeReader<Found>)>);

impl<Found> CodeTable<Found> {
    fn new(formats: &[(&str, CodeReader<Found>)]) -> Self {
        let compiled = |&(pattern, read)| (Regex::new(pattern).expect("a test reads each"), read);

        Self(formats.iter().map(compiled).collect())
    }

    fn read(&self, code: &str) -> Option<Result<Found, FormatError>> {
        let mut formats = self.0.iter();

        formats.find_map(|(pattern, read)| Some(read(&pattern.captures(code)?[1])))
    }
}
