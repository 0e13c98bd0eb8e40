//! Works on many items at once, and prints their results in order.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Making a puzzle is slow, so a range is printed in small chunks, of which the first comes soon.
const RANGE_CHUNK: u64 = 128;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(&self) -> usize {
        match self.threads {
            Some(count) => count.into(),
            None => thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }
}

/// A thread pool, and a progress bar that shows only on a terminal.
pub struct Printer {
    pool: ThreadPool,
    progress: ProgressBar,
}

impl Printer {
    /// Makes a printer for a known number of items.
    pub fn with_bar(threads: &Threads, total: u64) -> Result<Self> {
        Self::new(threads, Some(total), "{wide_bar} {pos}/{len}, {eta} left")
    }

    /// Makes a printer for however many items there turn out to be.
    pub fn with_spinner(threads: &Threads) -> Result<Self> {
        Self::new(threads, None, "{spinner} {pos} done")
    }

    fn new(threads: &Threads, total: Option<u64>, template: &str) -> Result<Self> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.count())
            .build()?;

        let progress = ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr())
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);

        Ok(Self { pool, progress })
    }

    /// Prints `job`'s result for each item, and stops at the first that fails.
    pub fn print<T: Send>(
        &self,
        items: Vec<T>,
        job: impl Fn(T) -> Result<String> + Sync,
    ) -> Result<()> {
        let counted_job = |item| job(item).inspect(|_| self.progress.inc(1));
        let run_all = || items.into_par_iter().map(counted_job).collect();
        let results = self.pool.install(run_all);

        // The bar is taken down meanwhile, or the results would be printed through it.
        self.progress.suspend(|| print_until_failure(results))
    }

    /// Prints `job`'s result for each number below `count`.
    pub fn print_range(&self, count: u64, job: impl Fn(u64) -> String + Sync) -> Result<()> {
        for start in (0..count).step_by(RANGE_CHUNK as usize) {
            let end = count.min(start + RANGE_CHUNK);
            self.print((start..end).collect(), |index| Ok(job(index)))?;
        }

        Ok(())
    }
}

fn print_until_failure(results: Vec<Result<String>>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());

    let outcome = results.into_iter().try_for_each(|result| {
        let text = result?;
        Ok(writeln!(out, "{text}")?)
    });

    // The results before a failure must be out before that failure is reported.
    out.flush()?;

    outcome
}
