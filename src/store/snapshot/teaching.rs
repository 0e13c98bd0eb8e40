//! The stored forms of what hints have proved, of a practice task and of the longest wait.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::text::{read_candidates, read_cells, write_candidates, write_cells};
use crate::game::{Proof, Task, TaskStatus, Wait};
use crate::logic::{Claim, Fact, Technique, Total};
use crate::puzzle::{DigitSet, Grid};

/// A task's status is stored as its place in this list.
const STATUSES: [TaskStatus; 4] = [
    TaskStatus::Open,
    TaskStatus::Passed,
    TaskStatus::Shown,
    TaskStatus::PlayedOn,
];

#[derive(Serialize, Deserialize)]
pub struct StoredProof {
    technique: String,
    claim: StoredClaim,
    removes: String,
    rests_on: String,
    filled: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredClaim {
    Hold {
        cells: String,
        digits: String,
    },
    Sets {
        cells: String,
        sets: Vec<String>,
    },
    Total {
        added: String,
        subtracted: String,
        value: i32,
    },
    Pattern(String),
}

#[derive(Serialize, Deserialize)]
pub struct StoredTask {
    technique: String,
    digits: String,
    candidates: String,
    status: usize,
    #[serde(default)]
    is_given_away: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredWait {
    ms: u64,
    filled: String,
}

impl StoredProof {
    pub fn of(Proof { fact, filled }: &Proof) -> Self {
        Self {
            technique: fact.technique.id().into(),
            claim: StoredClaim::of(&fact.claim),
            removes: write_candidates(&fact.eliminations),
            rests_on: write_cells(fact.rests_on),
            filled: write_cells(*filled),
        }
    }

    pub fn read(&self) -> Option<Proof> {
        let fact = Fact {
            technique: Technique::from_id(&self.technique)?,
            claim: self.claim.read()?,
            eliminations: read_candidates(&self.removes)?,
            rests_on: read_cells(&self.rests_on)?,
        };

        Some(Proof {
            fact,
            filled: read_cells(&self.filled)?,
        })
    }
}

impl StoredClaim {
    fn of(claim: &Claim) -> Self {
        match claim {
            Claim::Hold { cells, digits } => Self::Hold {
                cells: write_cells(*cells),
                digits: digits.to_string(),
            },
            Claim::Sets { cells, sets } => Self::Sets {
                cells: write_cells(*cells),
                sets: sets.iter().map(DigitSet::to_string).collect(),
            },
            Claim::Total(total) => Self::Total {
                added: write_cells(total.added),
                subtracted: write_cells(total.subtracted),
                value: total.value,
            },
            Claim::Pattern(cells) => Self::Pattern(write_cells(*cells)),
        }
    }

    fn read(&self) -> Option<Claim> {
        Some(match self {
            Self::Hold { cells, digits } => Claim::Hold {
                cells: read_cells(cells)?,
                digits: DigitSet::parse(digits)?,
            },
            Self::Sets { cells, sets } => Claim::Sets {
                cells: read_cells(cells)?,
                sets: sets
                    .iter()
                    .map(|set| DigitSet::parse(set))
                    .collect::<Option<_>>()?,
            },
            Self::Total {
                added,
                subtracted,
                value,
            } => Claim::Total(Total {
                added: read_cells(added)?,
                subtracted: read_cells(subtracted)?,
                value: *value,
            }),
            Self::Pattern(cells) => Claim::Pattern(read_cells(cells)?),
        })
    }
}

impl StoredTask {
    pub fn of(task: &Task) -> Self {
        let status = STATUSES.iter().position(|&status| status == task.status);

        Self {
            technique: task.technique.id().into(),
            digits: task.digits.to_string(),
            candidates: write_candidates(&task.candidates),
            is_given_away: task.is_given_away,
            status: status.unwrap_or_default(),
        }
    }

    pub fn read(&self) -> Option<Task> {
        Some(Task {
            technique: Technique::from_id(&self.technique)?,
            digits: Grid::parse(&self.digits)?,
            candidates: read_candidates(&self.candidates)?,
            is_given_away: self.is_given_away,
            status: *STATUSES.get(self.status)?,
        })
    }
}

impl StoredWait {
    pub fn of(wait: Wait) -> Self {
        Self {
            ms: wait.length.as_millis() as u64,
            filled: write_cells(wait.filled),
        }
    }

    pub fn read(&self) -> Option<Wait> {
        Some(Wait {
            length: Duration::from_millis(self.ms),
            filled: read_cells(&self.filled)?,
        })
    }
}
