//! The files that a command reads, or its standard input.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::chunks::{Chunk, read_chunks};
use super::parser::Parser;
use super::printer::{Printer, Threads};
use crate::puzzle::format::AtLine;

#[derive(clap::Args)]
pub struct Input {
    /// Files to read; standard input if there are none
    files: Vec<PathBuf>,
}

impl Input {
    /// Hands the items to `take`, a chunk at a time.
    ///
    /// The items before an unreadable one are handed over before the error is returned.
    pub fn read<P: Parser>(&self, mut take: impl FnMut(Chunk<P>) -> Result<()>) -> Result<()> {
        if self.files.is_empty() {
            return read_chunks::<P>(io::stdin(), take);
        }

        for path in &self.files {
            read_file::<P>(path, &mut take).with_context(|| path.display().to_string())?;
        }

        Ok(())
    }

    /// Prints `job`'s result for each item, and stops at the first that fails.
    pub fn answer<P: Parser>(
        &self,
        threads: &Threads,
        job: impl Fn(P::Item) -> Result<String> + Sync,
    ) -> Result<()> {
        let printer = Printer::with_spinner(threads)?;
        let job_naming_its_line =
            |item: AtLine<P::Item>| job(item.value).with_context(|| format!("line {}", item.line));

        self.read::<P>(|chunk| printer.print(chunk, job_naming_its_line))
    }
}

fn read_file<P: Parser>(path: &Path, take: impl FnMut(Chunk<P>) -> Result<()>) -> Result<()> {
    read_chunks::<P>(File::open(path)?, take)
}
