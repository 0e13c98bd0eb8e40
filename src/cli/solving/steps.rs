//! A step as `explain` and `find` print it.

use serde_json::{Value, json};

use crate::logic::Stage;
use crate::model::Language;
use crate::puzzle::Puzzle;
use crate::text::{self, Phrase, technique_in};

/// A step with its chores, and the words for it.
pub struct ExplainedStep {
    stage: Stage,
    pub text: String,
}

impl ExplainedStep {
    pub fn new(stage: Stage, puzzle: &Puzzle) -> Self {
        let technique =
            technique_in(puzzle.layout(), stage.step.technique).in_words(Language::ENGLISH);
        let reason = text::reason(Language::ENGLISH, &stage, puzzle);
        let text = format!("{technique}. {reason}");

        Self { stage, text }
    }

    /// Writes steps as a JSON array, on one line.
    pub fn list_as_json(steps: &[Self]) -> String {
        let list: Value = steps.iter().map(Self::to_json).collect();

        list.to_string()
    }

    fn to_json(&self) -> Value {
        let step = &self.stage.step;

        let placements: Vec<_> = step
            .placement
            .iter()
            .map(|placed| format!("{}={}", placed.cell, placed.digit))
            .collect();
        let eliminations: Vec<_> = self
            .stage
            .eliminations()
            .iter()
            .map(|removed| format!("{}-{}", removed.cell, removed.digit))
            .collect();

        json!({
            "technique": step.technique.id(),
            "text": self.text,
            "placements": placements,
            "eliminations": eliminations,
        })
    }
}
