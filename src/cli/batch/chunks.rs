//! Reads one source in chunks of items, with a limit on the size of both a line and a chunk.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use anyhow::{Result, ensure};

use super::parser::Parser;
use crate::puzzle::format::AtLine;

const LONGEST_LINE: usize = 64 * 1024;

/// This many items keep every thread busy, and take little memory.
const FULL_CHUNK: usize = 1024;

/// Consecutive items, each with the number of its line.
pub type Chunk<P> = Vec<AtLine<<P as Parser>::Item>>;

/// Hands each chunk to `take`. The items before an unreadable one are handed over too.
pub fn read_chunks<P: Parser>(
    source: impl Read,
    mut take: impl FnMut(Chunk<P>) -> Result<()>,
) -> Result<()> {
    let mut source = BufReader::with_capacity(LONGEST_LINE, source);
    let mut parser = P::default();
    let mut chunk = Vec::new();
    let mut line = Vec::new();

    for number in 1.. {
        let outcome = match read_line(&mut source, &mut line) {
            Ok(0) => break,
            Ok(_) => parse_line(&mut parser, &line, number, &mut chunk),
            Err(error) => Err(error.into()),
        };

        // The next read may block, and someone who is typing should not wait for a whole chunk.
        let is_caught_up = source.buffer().is_empty();
        let is_full = chunk.len() >= FULL_CHUNK;
        if is_caught_up || is_full || outcome.is_err() {
            take(mem::take(&mut chunk))?;
        }

        outcome?;
    }

    take(parser.finish()?)
}

/// Reads the next line into `line`, and returns its size, which is 0 at the end of the source.
///
/// It stops just past the limit, so that an endless line cannot fill the memory.
fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    let most_bytes = LONGEST_LINE + "\r\n".len();

    line.clear();
    source.take(most_bytes as u64).read_until(b'\n', line)
}

/// Adds the items that a line completes to `chunk`.
fn parse_line<P: Parser>(
    parser: &mut P,
    line: &[u8],
    number: usize,
    chunk: &mut Chunk<P>,
) -> Result<()> {
    ensure!(
        without_line_break(line).len() <= LONGEST_LINE,
        "line {number}: it is past the limit of 64 KB for a line"
    );

    // A carriage return by itself ends a line too.
    let text = String::from_utf8_lossy(line);
    for part in text.trim_end_matches(['\r', '\n']).split('\r') {
        chunk.extend(parser.push(part)?);
    }

    Ok(())
}

fn without_line_break(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\r\n")
        .or_else(|| line.strip_suffix(b"\n"))
        .unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::format::Reader;

    #[test]
    fn chunks_stay_small_when_a_line_holds_several_puzzles() {
        let puzzle = ".".repeat(81);
        let input = format!("{puzzle}\r{puzzle}\r{puzzle}\n").repeat(1000);

        let mut sizes = Vec::new();
        let note_size = |chunk: Chunk<Reader>| {
            sizes.push(chunk.len());
            Ok(())
        };
        read_chunks::<Reader>(input.as_bytes(), note_size).unwrap();

        // A chunk ends only with a line, so it may run over by two of that line's three puzzles.
        let largest = FULL_CHUNK + 2;
        assert!(sizes.iter().all(|&size| size <= largest), "{sizes:?}");
        assert_eq!(sizes.iter().sum::<usize>(), 3000);
    }
}
