//! Cutting typed text into the runs of words that each make a move, a row or a grid.
//!
//! Any fault that lies in the spacing is found here, where the neighbouring words are in sight.

use itertools::Itertools;

use super::error::{Cause, TypingError};
use crate::puzzle::{Cell, Grid, Layout};

pub struct Word<'a> {
    text: &'a str,
    /// Whether only spaces stand between it and the word before, with no comma or line break.
    follows_on: bool,
}

/// Some words that belong together.
pub struct Run<'a>(&'a [Word<'a>]);

impl Run<'_> {
    /// The words as one, in lower case: `475` for `4 7 5`, and `r4c7=5` for `R4C7 5`.
    pub fn compact(&self) -> String {
        let starts_with_cell = Cell::parse(self.0[0].text).is_some();
        let joint = if starts_with_cell { "=" } else { "" };

        self.texts().join(joint).to_ascii_lowercase()
    }

    pub fn blame(&self, layout: Layout, cause: Cause) -> TypingError {
        TypingError::BadMove {
            text: self.texts().join(" "),
            cause,
            layout,
        }
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|word| word.text)
    }
}

/// Turns what phone and East Asian keyboards type into ASCII.
pub fn to_ascii(input: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

    let symbols = input.chars().map(|symbol| match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => '-',
        '、' => ',',
        '。' => '.',
        '\r' => '\n',
        '`' | '\u{200b}' | '\u{feff}' => ' ',
        _ => symbol,
    });

    symbols
        .collect::<String>()
        .replace('…', "...")
        .replace(" =", "=")
        .replace("= ", "=")
}

pub fn split(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();

    for phrase in text.split([',', ';', '\n']) {
        for (index, text) in phrase.split_whitespace().enumerate() {
            words.push(Word {
                text,
                follows_on: index > 0,
            });
        }
    }

    words
}

/// Splits off the first run of `words`, which must not be empty.
pub fn next_run<'a>(
    layout: Layout,
    words: &'a [Word<'a>],
) -> Result<(Run<'a>, &'a [Word<'a>]), TypingError> {
    if let Some(length) = words_of_move_past_nine(words) {
        return Err(Run(&words[..length]).blame(layout, Cause::OutOfRange));
    }

    let (run, rest) = words.split_at(words_in_next_run(layout, words));

    match fault_in_spacing(&Run(run).compact(), rest) {
        Some((cause, involved)) => Err(Run(&words[..run.len() + involved]).blame(layout, cause)),
        None => Ok((Run(run), rest)),
    }
}

/// How many words the first move has, if it is spaced and has a number past nine, as `1 4 10` has.
fn words_of_move_past_nine(words: &[Word]) -> Option<usize> {
    let phrase = words[1..].iter().take_while(|word| word.follows_on);
    let texts = words[..1]
        .iter()
        .chain(phrase)
        .take(3)
        .map(|word| word.text);
    let texts = texts.collect_vec();

    let count_of = |length| texts.iter().filter(|text| is_digits(text, length)).count();
    let is_cell = |text| Cell::parse(text).is_some() || is_digits(text, 2);

    match texts[..] {
        [cell, number, ..] if is_cell(cell) && is_digits(number, 2) => Some(2),
        _ if count_of(1) == 2 && count_of(2) == 1 => Some(3),
        _ => None,
    }
}

/// How many words belong together: the rows of a grid, three for `4 7 5`, two for `r4c7 5`.
fn words_in_next_run(layout: Layout, words: &[Word]) -> usize {
    let are_rows = |words: &[Word]| words.iter().all(|word| is_row(layout, word.text));
    if words.get(..layout.size()).is_some_and(are_rows) {
        return layout.size();
    }

    let first = words[0].text;
    let digits_wanted = if is_digits(first, 1) {
        2
    } else if Cell::parse(first).is_some() {
        1
    } else {
        0
    };

    1 + single_digits_after(&words[1..]).min(digits_wanted)
}

/// What is wrong between the run `text` and the `rest`, and how many of those words are involved.
fn fault_in_spacing(text: &str, rest: &[Word]) -> Option<(Cause, usize)> {
    let next = rest.first()?;
    let singles = single_digits_after(rest);

    if let Some((_, notes)) = text.split_once(['+', '-']) {
        let is_one_note = is_digits(notes, 1);

        return match singles {
            _ if notes.is_empty() && next.follows_on => Some((Cause::SpacedSign, 1)),
            3.. if is_one_note => Some((Cause::NotesOrMove, singles)),
            1 | 2 => Some((Cause::BadNotes, singles)),
            _ => None,
        };
    }

    let digits_missing = match text {
        _ if is_digits(text, 1) => 2,
        _ if is_digits(text, 2) || Cell::parse(text).is_some() => 1,
        _ => 0,
    };

    let is_unfinished = digits_missing > 0;
    let is_finished_by_next =
        is_unfinished && next.follows_on && is_digits(next.text, digits_missing);

    if next.follows_on && next.text.starts_with(['+', '-']) {
        Some((Cause::SpacedSign, 1))
    } else if is_finished_by_next && text.contains('0') {
        Some((Cause::NoSuchCell, 1))
    } else if is_finished_by_next {
        Some((Cause::UnevenSpaces, 1))
    } else if is_unfinished && is_digits(next.text, 1) {
        Some((Cause::CutInTwo, 0))
    } else {
        None
    }
}

/// How many words at the start are single digits that follow on.
fn single_digits_after(words: &[Word]) -> usize {
    let is_single = |word: &&Word| word.follows_on && is_digits(word.text, 1);

    words.iter().take_while(is_single).count()
}

/// Whether it is that many digits, with or without the full stop that a phone adds.
fn is_digits(text: &str, length: usize) -> bool {
    let text = text.strip_suffix('.').unwrap_or(text);
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_row(layout: Layout, text: &str) -> bool {
    text.len() == layout.size() && text.chars().all(Grid::is_cell_symbol)
}
