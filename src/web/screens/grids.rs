//! A grid, and the marks of a hint on it.
//!
//! A list of cells holds their indices. A list of candidates has the digits of each cell in turn,
//! joined by commas, such as `12,,7`.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::game::{CageSets, Conflict};
use crate::logic::{Arrow, Marks, Strength};
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet};
use crate::render::cage_tints;
use crate::view::{GridView, StepView};

/// `sets` has those of each cage in turn, or is empty where no helper is shown.
pub fn grid(grid: &GridView, sets: &[CageSets]) -> Value {
    let in_conflict: CellSet = grid.conflicts.iter().map(Conflict::cells).collect();
    let cages = grid.puzzle.drawn_cages();

    let describe = |(index, (&cage, tint)): (usize, (&Cage, usize))| {
        let misses_sum =
            |it: &Conflict| matches!(it, Conflict::WrongSum { cage: it, .. } if *it == cage);
        let mut described = json!({"sum": cage.sum, "tint": tint, "missesSum": grid.conflicts.iter().any(misses_sum)});

        described["cells"] = cells(cage.cells);
        if let Some(sets) = sets.get(index) {
            described["sets"] = sets_of(sets).into();
            described["needed"] = sets.needed.to_string().into();
        }
        described
    };

    let mut described = json!({
        "givens": grid.puzzle.givens().to_string(),
        "digits": grid.digits.to_string(),
        "notes": candidates(&grid.notes),
        "conflicts": cells(in_conflict),
        "mistakes": cells(grid.known_mistakes | grid.wrong_notes),
    });
    described["cages"] = cages
        .iter()
        .zip(cage_tints(cages))
        .enumerate()
        .map(describe)
        .collect();
    described
}

/// Such as `19 28? 37x`, where `?` marks a set that does not fit and `x` one that is crossed off.
fn sets_of(sets: &CageSets) -> String {
    let marked = sets
        .sets
        .iter()
        .map(|set| match (set.crossed_off, set.fits) {
            (true, _) => format!("{}x", set.digits),
            (_, false) => format!("{}?", set.digits),
            (_, true) => set.digits.to_string(),
        });

    marked.format(" ").to_string()
}

/// A step's marks, with the digits of the position that it belongs to.
pub fn step(view: &StepView) -> Value {
    let mut described = marks(&view.stage.marks(&view.puzzle));
    described["digits"] = view.stage.digits().to_string().into();

    described
}

pub fn marks(marks: &Marks) -> Value {
    json!({
        "units": Value::from_iter(marks.focus.units.iter().copied().map(cells)),
        "pattern": cells(marks.focus.cells),
        "witnesses": cells(marks.witnesses),
        "sums": cells(marks.sums),
        "candidates": candidates(&(marks.candidates | marks.ruled_out)),
        "chips": candidates(&marks.focus.candidates),
        "opposites": candidates(&marks.focus.opposites),
        "struck": candidates(&marks.struck),
        "ruledOut": candidates(&marks.ruled_out),
        "answer": marks.answer.map(candidate),
        "arrows": Value::from_iter(marks.arrows.iter().map(arrow)),
    })
}

fn arrow(arrow: &Arrow) -> Value {
    json!({
        "from": candidate(arrow.from),
        "to": candidate(arrow.to),
        "isStrong": arrow.strength == Strength::Strong,
    })
}

fn candidate(Candidate { cell, digit }: Candidate) -> Value {
    json!({"cell": cell.index(), "digit": digit.value()})
}

fn cells(cells: CellSet) -> Value {
    cells.iter().map(Cell::index).collect()
}

fn candidates(candidates: &CandidateSet) -> String {
    Cell::all().map(|cell| candidates.at(cell)).join(",")
}
