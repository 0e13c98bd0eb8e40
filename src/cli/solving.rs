//! `solve`, `grade` and `explain`.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::batch::{Input, Threads};
use crate::explain;
use crate::logic::{self, Position, Step};
use crate::puzzle::Puzzle;
use crate::puzzle::format::Reader;
use crate::solve::{self, Budget, Solutions};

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

#[derive(clap::Args)]
pub struct Analyse {
    #[command(flatten)]
    solve: Solve,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(&self) -> Result<()> {
        self.input.answer::<Reader>(&self.threads, |puzzle| {
            Ok(
                match solve::count(&puzzle, Budget::of_guesses(self.budget)) {
                    Solutions::Unique(solution) => solution.to_string(),
                    Solutions::None => "none".into(),
                    Solutions::Multiple => "multiple".into(),
                    Solutions::Unknown => "unknown".into(),
                },
            )
        })
    }
}

impl Analyse {
    pub fn grade(&self) -> Result<()> {
        self.answer_if_unique(|puzzle| {
            let logic::Grade { level, hardest, solved, score } = logic::grade(puzzle);
            if self.json {
                let hardest = hardest.map(logic::Technique::id);
                return json!({"level": level.id(), "hardest": hardest, "solved": solved, "score": score})
                    .to_string();
            }
            match hardest {
                _ if !solved => format!("{level} ({score}): Nonet's techniques do not finish it"),
                Some(technique) => format!("{level} ({score}): the hardest step is {}", technique.name()),
                None => format!("{level} ({score}): it is already full"),
            }
        })
    }

    pub fn explain(&self) -> Result<()> {
        self.answer_if_unique(|puzzle| {
            let mut position = Position::start(puzzle);
            let mut steps = Vec::new();
            while let Some(step) = logic::next_step(&position) {
                let text = step_text(&step, &position);
                position.apply(&step);
                steps.push((text, step));
            }
            if self.json {
                return Value::from_iter(steps.iter().map(|(text, step)| step_json(step, text)))
                    .to_string();
            }
            let lines = steps
                .iter()
                .zip(1..)
                .map(|((text, _), n)| format!("{n:>3}. {}\n", text.replace('\n', "\n     ")));
            let ending = if position.blanks().is_empty() {
                "Solved"
            } else {
                "Nonet's techniques stop here"
            };
            format!(
                "{puzzle}\n{}{ending}: {}\n",
                lines.format(""),
                position.grid()
            )
        })
    }

    fn answer_if_unique(&self, job: impl Fn(&Puzzle) -> String + Sync) -> Result<()> {
        let Solve {
            input,
            budget,
            threads,
        } = &self.solve;
        input.answer::<Reader>(threads, |puzzle| {
            solve::unique_solution(&puzzle, Budget::of_guesses(*budget))?;
            Ok(job(&puzzle))
        })
    }
}

pub fn step_text(step: &Step, position: &Position) -> String {
    format!(
        "{}. {}",
        step.technique.name(),
        explain::reason(step, position)
    )
}

pub fn step_json(step: &Step, text: &str) -> Value {
    let placements = step
        .placement
        .iter()
        .map(|placed| format!("{}={}", placed.cell, placed.digit));
    let eliminations = step
        .eliminations
        .iter()
        .map(|gone| format!("{}-{}", gone.cell, gone.digit));
    json!({
        "technique": step.technique.id(),
        "text": text,
        "placements": placements.collect_vec(),
        "eliminations": eliminations.collect_vec(),
    })
}
