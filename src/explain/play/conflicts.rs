//! The rules that a grid breaks, in words.

use crate::explain::words::{self, first_three};
use crate::game::Conflict;

const MOST_CONFLICTS_NAMED: usize = 3;

pub fn conflicts(conflicts: &[Conflict]) -> Option<String> {
    if conflicts.is_empty() {
        return None;
    }

    let mut sentences: Vec<String> = conflicts
        .iter()
        .take(MOST_CONFLICTS_NAMED)
        .map(conflict)
        .collect();

    let unnamed = conflicts.len() - sentences.len();
    if unnamed > 0 {
        sentences.push(format!("And {}.", words::count(unnamed, "more conflict")));
    }

    Some(format!("⚠ {}", sentences.join(" ")))
}

fn conflict(conflict: &Conflict) -> String {
    let sentence = match *conflict {
        Conflict::InHouse {
            house,
            digit,
            cells,
        } => {
            format!("{house} repeats {digit} at {}.", first_three(cells.iter()))
        }
        Conflict::InCage { cage, digit, cells } => {
            let cage = words::cage(cage);
            format!("{cage} repeats {digit} at {}.", first_three(cells.iter()))
        }
        Conflict::WrongSum { cage, actual } => {
            format!("{} adds up to {actual}.", words::cage(cage))
        }
    };

    words::capitalised(sentence)
}
