//! `solve` prints each puzzle's solution, or why it has no single one.

use anyhow::{Result, anyhow};

use crate::cli::batch::{Input, Threads};
use crate::model::Language;
use crate::puzzle::Puzzle;
use crate::puzzle::format::Reader;
use crate::solve::{self, Budget, Solutions};
use crate::text::Phrase;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,

    /// How many guesses the search may make for each puzzle
    #[arg(long, value_name = "GUESSES", default_value_t = Budget::DEFAULT.guesses)]
    budget: u64,

    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(&self) -> Result<()> {
        self.input
            .answer::<Reader>(&self.threads, |puzzle| Ok(self.verdict(&puzzle)))
    }

    /// Prints `job`'s result for each puzzle, and stops at the first that has no single solution.
    pub(super) fn answer_if_unique(&self, job: impl Fn(&Puzzle) -> String + Sync) -> Result<()> {
        self.input.answer::<Reader>(&self.threads, |puzzle| {
            solve::unique_solution(&puzzle, self.budget())
                .map_err(|cause| anyhow!(cause.in_words(Language::ENGLISH)))?;

            Ok(job(&puzzle))
        })
    }

    fn verdict(&self, puzzle: &Puzzle) -> String {
        match solve::count(puzzle, self.budget()) {
            Solutions::Unique(solution) => solution.to_string(),
            Solutions::None => "none".into(),
            Solutions::Multiple => "multiple".into(),
            Solutions::Unknown => "unknown".into(),
        }
    }

    fn budget(&self) -> Budget {
        Budget::from_guesses(self.budget)
    }
}
