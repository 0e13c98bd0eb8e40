//! The rules that a grid breaks, in words.

use crate::game::Conflict;
use crate::model::Language;
use crate::text::{first_three, say};

const MOST_CONFLICTS_NAMED: usize = 3;

pub fn conflicts(language: Language, conflicts: &[Conflict]) -> Option<String> {
    if conflicts.is_empty() {
        return None;
    }

    let mut sentences: Vec<String> = conflicts
        .iter()
        .take(MOST_CONFLICTS_NAMED)
        .map(|named| conflict(language, named))
        .collect();

    let unnamed = conflicts.len() - sentences.len();
    if unnamed > 0 {
        sentences.push(say!(language, "more-conflicts", count = unnamed));
    }

    Some(format!("⚠ {}", sentences.join(" ")))
}

fn conflict(language: Language, conflict: &Conflict) -> String {
    match *conflict {
        Conflict::InHouse {
            house,
            digit,
            cells,
        } => say!(
            language,
            "conflict-in-house",
            house,
            digit,
            cells = first_three(cells.iter())
        ),
        Conflict::InCage { cage, digit, cells } => say!(
            language,
            "conflict-in-cage",
            cage,
            digit,
            cells = first_three(cells.iter())
        ),
        Conflict::WrongSum { cage, actual } => say!(language, "conflict-of-sum", cage, actual),
    }
}
