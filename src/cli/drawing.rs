//! `render` and `print`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::batch::Input;
use super::values::{Kind, one_of};
use crate::app::PrintOrder;
use crate::puzzle::format::Reader;
use crate::render::{Paper, PerPage, Scene, Theme};

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    input: Input,
    /// The PNG to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, default_value = "light", value_parser = one_of::<Theme>())]
    theme: Theme,
}

impl Render {
    pub fn run(&self) -> Result<()> {
        let mut puzzles = Vec::new();
        self.input.read::<Reader>(|more| {
            puzzles.extend(more);
            ensure!(
                puzzles.len() <= 1,
                "line {}: this is a second puzzle, and a picture holds one",
                puzzles[1].line
            );
            Ok(())
        })?;
        let puzzle = puzzles.pop().context("there is no puzzle to draw")?.value;
        write(
            &self.out,
            &Scene::plain(&puzzle, puzzle.givens())
                .picture(self.theme)
                .png,
        )
    }
}

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    kind: Kind,
    #[arg(long, value_name = "N", default_value = "1", value_parser = one_of::<PerPage>())]
    per_page: PerPage,
    /// Pages of puzzles, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(PrintOrder::MOST_PAGES)))]
    pages: u8,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    paper: Paper,
    /// Add the solutions, twelve to a page
    #[arg(long)]
    solutions: bool,
    /// The PDF to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Print {
    pub fn run(&self) -> Result<()> {
        let (variant, level) = self.kind.checked()?;
        let Self {
            per_page,
            pages,
            paper,
            solutions,
            ..
        } = *self;
        let order = PrintOrder {
            variant,
            level,
            per_page,
            pages,
            paper,
            solutions,
        };
        write(&self.out, &order.print(&HashSet::new()).0.pdf)
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
