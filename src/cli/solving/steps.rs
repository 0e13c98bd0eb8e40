//! A step as `explain` and `find` print it.

use serde_json::{Value, json};

use crate::explain;
use crate::logic::{Position, Step};

/// A step, and the words for it.
pub struct ExplainedStep {
    pub step: Step,
    pub text: String,
}

impl ExplainedStep {
    /// Words a step. `position` is the one that it was found in, before it is applied.
    pub fn new(step: Step, position: &Position) -> Self {
        let technique = step.technique.name();
        let reason = explain::reason(&step, position);
        let text = format!("{technique}. {reason}");

        Self { step, text }
    }

    /// Writes steps as a JSON array, on one line.
    pub fn list_as_json(steps: &[Self]) -> String {
        let list: Value = steps.iter().map(Self::to_json).collect();

        list.to_string()
    }

    fn to_json(&self) -> Value {
        let step = &self.step;

        let placements: Vec<_> = step
            .placement
            .iter()
            .map(|placed| format!("{}={}", placed.cell, placed.digit))
            .collect();
        let eliminations: Vec<_> = step
            .eliminations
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
