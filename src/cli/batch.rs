//! Runs a job on every item of the input, on all threads, and prints the results in order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::puzzle::Puzzle;
use crate::puzzle::format::{AtLine, FormatError, Reader};

const LONGEST_LINE: usize = 64 * 1024;
/// Enough items to keep every thread busy, and few enough that memory stays flat.
const CHUNK: usize = 1024;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
pub struct Input {
    /// Files to read; standard input if there are none
    files: Vec<PathBuf>,
}

/// Turns lines into items.
pub trait Parser: Default {
    type Item: Send;

    fn push(&mut self, line: &str) -> Result<Option<AtLine<Self::Item>>>;
    fn finish(self) -> Result<()>;
}

impl Parser for Reader {
    type Item = Puzzle;

    fn push(&mut self, line: &str) -> Result<Option<AtLine<Puzzle>>> {
        Reader::push(self, line).map_err(unreadable)
    }

    fn finish(self) -> Result<()> {
        Reader::finish(self).map_err(unreadable)
    }
}

fn unreadable(AtLine { line, value }: AtLine<FormatError>) -> anyhow::Error {
    anyhow!("line {line}: cannot read a puzzle: {value}")
}

impl Input {
    /// Hands over the items a chunk at a time. Those before an unreadable one are handed over first.
    pub fn read<P: Parser>(
        &self,
        mut take: impl FnMut(Vec<AtLine<P::Item>>) -> Result<()>,
    ) -> Result<()> {
        if self.files.is_empty() {
            return read_source::<P>(io::stdin(), &mut take);
        }
        self.files.iter().try_for_each(|path| {
            let file = File::open(path).map_err(anyhow::Error::from);
            file.and_then(|file| read_source::<P>(file, &mut take))
                .with_context(|| path.display().to_string())
        })
    }

    /// Prints `job`'s result for each item, and stops at the first that fails.
    pub fn answer<P: Parser>(
        &self,
        threads: &Threads,
        job: impl Fn(P::Item) -> Result<String> + Sync,
    ) -> Result<()> {
        let printer = Printer::new(threads, None)?;
        let located =
            |item: AtLine<P::Item>| job(item.value).with_context(|| format!("line {}", item.line));
        self.read::<P>(|items| printer.print(items, located))
    }
}

fn read_source<P: Parser>(
    source: impl Read,
    take: &mut impl FnMut(Vec<AtLine<P::Item>>) -> Result<()>,
) -> Result<()> {
    let mut source = BufReader::with_capacity(LONGEST_LINE, source);
    let (mut parser, mut items, mut bytes) = (P::default(), Vec::new(), Vec::new());
    for number in 1.. {
        let failure = match read_line(&mut source, &mut bytes, number) {
            Ok(false) => break,
            // A carriage return by itself ends a line too.
            Ok(true) => (String::from_utf8_lossy(&bytes).trim_end().split('\r'))
                .try_for_each(|line| parser.push(line).map(|item| items.extend(item))),
            Err(error) => Err(error),
        };
        // Someone who is typing should not have to wait for a whole chunk.
        if failure.is_err() || items.len() >= CHUNK || source.buffer().is_empty() {
            take(std::mem::take(&mut items))?;
        }
        failure?;
    }
    parser.finish()
}

/// Says whether there was another line.
fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>, number: usize) -> Result<bool> {
    const LINE_BREAK: usize = "\r\n".len();
    line.clear();
    source
        .take((LONGEST_LINE + LINE_BREAK) as u64)
        .read_until(b'\n', line)?;
    let content = line
        .strip_suffix(b"\n")
        .map_or(&line[..], |rest| rest.strip_suffix(b"\r").unwrap_or(rest));
    if content.len() > LONGEST_LINE {
        bail!("line {number}: it is past the limit of 64 KB for a line");
    }
    Ok(!line.is_empty())
}

/// A thread pool, and a progress bar that shows only on a terminal.
pub struct Printer {
    pool: rayon::ThreadPool,
    progress: ProgressBar,
}

impl Printer {
    pub fn new(threads: &Threads, total: Option<u64>) -> Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.threads.map_or(cores, usize::from))
            .build()?;
        let template = if total.is_some() {
            "{wide_bar} {pos}/{len}, {eta} left"
        } else {
            "{spinner} {pos} done"
        };
        let progress = ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr())
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);
        Ok(Self { pool, progress })
    }

    pub fn print<T: Send>(
        &self,
        items: Vec<T>,
        job: impl Fn(T) -> Result<String> + Sync,
    ) -> Result<()> {
        let counted = |item| job(item).inspect(|_| self.progress.inc(1));
        let results: Vec<_> = self
            .pool
            .install(|| items.into_par_iter().map(counted).collect());
        self.progress.suspend(|| {
            let mut out = io::BufWriter::new(io::stdout().lock());
            let written = results
                .into_iter()
                .try_for_each(|result| Ok(writeln!(out, "{}", result?)?));
            out.flush()?;
            written
        })
    }

    /// Prints `job`'s result for each number below `count`.
    pub fn print_range(&self, count: u64, job: impl Fn(u64) -> String + Sync) -> Result<()> {
        const SMALL_CHUNK: u64 = 128;
        let chunk = |start: u64| (start..count.min(start + SMALL_CHUNK)).collect();
        (0..count)
            .step_by(SMALL_CHUNK as usize)
            .try_for_each(|start| self.print(chunk(start), |index| Ok(job(index))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_stay_small_when_a_line_holds_several_puzzles() {
        let three = format!("{0}\r{0}\r{0}\n", ".".repeat(81));
        let mut sizes = Vec::new();
        let mut take = |items: Vec<_>| {
            sizes.push(items.len());
            Ok(())
        };
        read_source::<Reader>(three.repeat(1000).as_bytes(), &mut take).unwrap();
        assert_eq!(sizes.iter().sum::<usize>(), 3000);
        assert!(sizes.iter().all(|&size| size < CHUNK + 3), "{sizes:?}");
    }
}
