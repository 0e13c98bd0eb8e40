//! `find`: one technique's steps in given positions.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use super::batch::{Input, Parser, Threads};
use super::solving::{step_json, step_text};
use super::values;
use crate::logic::{self, Position, Technique};
use crate::puzzle::format::AtLine;
use crate::puzzle::{CandidateSet, Cell, DigitSet, Grid, Puzzle};
use crate::solve::{self, Budget};

const FORMAT: &str = r#"a position is a line of JSON, such as {"grid": "81 cells"}"#;

#[derive(clap::Args)]
pub struct Find {
    #[arg(value_parser = values::technique())]
    technique: Technique,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

/// A line of input.
#[derive(serde::Deserialize)]
struct Case {
    grid: String,
    /// The puzzle that `grid` grew from, which for a Killer brings the cages.
    givens: Option<String>,
    candidates: Option<Vec<String>>,
}

impl Find {
    pub fn run(&self) -> Result<()> {
        self.input.answer::<Cases>(&self.threads, |case| {
            let grid = Grid::parse(&case.grid).context("`grid` must be 81 digits or dots")?;
            let puzzle = case
                .givens
                .as_deref()
                .map_or(Ok(Puzzle::classic(grid)), str::parse)
                .context("`givens`")?;
            let mut position = Position::new(&puzzle, &grid);
            if let Some(candidates) = &case.candidates {
                position.eliminate(&absent(candidates)?);
            }
            let is_unsound = self.technique.assumes_uniqueness()
                && solve::unique_solution(&Puzzle::classic(grid), Budget::DEFAULT).is_err();
            let steps = if is_unsound {
                Vec::new()
            } else {
                logic::every_step(self.technique, &position)
            };
            Ok(Value::from_iter(
                steps
                    .iter()
                    .map(|step| step_json(step, &step_text(step, &position))),
            )
            .to_string())
        })
    }
}

fn absent(candidates: &[String]) -> Result<CandidateSet> {
    ensure!(
        candidates.len() == 81,
        "`candidates` has {} entries, and needs 81",
        candidates.len()
    );
    let mut absent = CandidateSet::EMPTY;
    for (cell, digits) in Cell::all().zip(candidates) {
        let digits = DigitSet::parse(digits)
            .with_context(|| format!("the candidates of {cell} must be digits"))?;
        absent.insert(cell, DigitSet::ALL - digits);
    }
    Ok(absent)
}

#[derive(Default)]
struct Cases {
    line: usize,
    found_any: bool,
}

impl Parser for Cases {
    type Item = Case;

    fn push(&mut self, text: &str) -> Result<Option<AtLine<Case>>> {
        self.line += 1;
        let (line, text) = (self.line, text.trim_start_matches('\u{feff}').trim());
        if text.is_empty() {
            return Ok(None);
        }
        ensure!(text.starts_with('{'), "line {line}: {FORMAT}");
        self.found_any = true;
        let value = serde_json::from_str(text).map_err(|error| {
            let cause = error
                .to_string()
                .replace(" at line 1 column ", " at column ");
            anyhow!("line {line}: {FORMAT}: {cause}")
        })?;
        Ok(Some(AtLine { line, value }))
    }

    fn finish(self) -> Result<()> {
        ensure!(self.found_any, "there is no position in the input");
        Ok(())
    }
}
