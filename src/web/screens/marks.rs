//! What a hint or a nudge draws on the grid.

use serde::Serialize;

use super::grid::{DigitsByCell, by_index, indices};
use crate::logic::{Arrow, Marks, Strength};
use crate::puzzle::Candidate;
use crate::view::StepView;

/// `logic/marks.rs` says what each part means.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MarksJson {
    /// A step has these, and its candidates then take the place of the player's notes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digits: Option<String>,
    units: Vec<Vec<usize>>,
    pattern: Vec<usize>,
    witnesses: Vec<usize>,
    sums: Vec<usize>,
    candidates: DigitsByCell,
    chips: DigitsByCell,
    opposites: DigitsByCell,
    struck: DigitsByCell,
    ruled_out: DigitsByCell,
    answer: Option<CandidateJson>,
    arrows: Vec<ArrowJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CandidateJson {
    cell: usize,
    digit: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ArrowJson {
    from: CandidateJson,
    to: CandidateJson,
    is_strong: bool,
}

impl MarksJson {
    /// A step's marks, with the digits of the position that it belongs to.
    pub fn of_step(view: &StepView) -> Self {
        Self {
            digits: Some(by_index(view.stage.digits())),
            ..Self::of(&view.stage.marks(&view.puzzle))
        }
    }

    pub fn of(marks: &Marks) -> Self {
        Self {
            digits: None,
            units: marks.focus.units.iter().copied().map(indices).collect(),
            pattern: indices(marks.focus.cells),
            witnesses: indices(marks.witnesses),
            sums: indices(marks.sums),
            candidates: DigitsByCell::of(&(marks.candidates | marks.ruled_out)),
            chips: DigitsByCell::of(&marks.focus.candidates),
            opposites: DigitsByCell::of(&marks.focus.opposites),
            struck: DigitsByCell::of(&marks.struck),
            ruled_out: DigitsByCell::of(&marks.ruled_out),
            answer: marks.answer.map(CandidateJson::of),
            arrows: marks.arrows.iter().map(ArrowJson::of).collect(),
        }
    }
}

impl CandidateJson {
    fn of(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cell: cell.index(),
            digit: digit.value(),
        }
    }
}

impl ArrowJson {
    fn of(arrow: &Arrow) -> Self {
        Self {
            from: CandidateJson::of(arrow.from),
            to: CandidateJson::of(arrow.to),
            is_strong: arrow.strength == Strength::Strong,
        }
    }
}
