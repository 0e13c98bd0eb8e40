//! Everything that a picture of a stage shows, so that the stage can be checked from it.
//!
//! This says what matters and never how it looks.

use super::{
    Arrow, Causes, CellOrCage, Claim, Fact, Focus, Pattern, Position, Stage, Step, SumUse,
};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub focus: Focus,
    /// The candidates to draw, in place of the player's notes.
    pub candidates: CandidateSet,
    /// Those of them that the stage removes.
    pub struck: CandidateSet,
    /// The places that a single's digit had lost already.
    pub ruled_out: CandidateSet,
    /// The placed digits that the reasoning uses.
    pub witnesses: CellSet,
    /// The cells of the cages whose sums the reasoning uses.
    pub sums: CellSet,
    pub answer: Option<Candidate>,
    pub arrows: Vec<Arrow>,
}

impl Stage {
    pub fn marks(&self, puzzle: &Puzzle) -> Marks {
        let opening = self.opening(puzzle);
        let setting = self.setting(puzzle);
        let step = &self.step;

        let mut marks = Marks {
            focus: step.focus(&setting),
            struck: self.eliminations(),
            sums: summed_cages(step, &setting),
            witnesses: witnesses(step, &opening),
            answer: step.placement,
            arrows: step.arrows(&setting),
            ..Marks::default()
        };
        let mut shown = cells_in_question(step, &marks.focus, &setting);

        for chore in self.chores.iter().chain([step]) {
            if chore.technique.is_chore() {
                let cage = summed_cages(chore, &opening);
                shown |= cage;
                marks.sums |= cage;
                marks.witnesses |= witnesses(chore, &opening);
            }
        }

        for fact in &self.recalled {
            if self.turns_on(fact, puzzle) && !fact.technique.is_chore() {
                shown |= fact.claim.cells();
            }
        }

        for fact in self.reminders(puzzle) {
            marks.point_at_fact(fact, &opening);
        }

        if step.technique.is_single() {
            let causes = self.causes(step, puzzle);
            marks.point_at(&causes, &opening);
            shown |= causes.unexplained.cells();
            shown |= causes
                .facts
                .iter()
                .chain(&causes.leading_fact)
                .map(cells_of)
                .collect();

            // A cell that a fact has narrowed needs only the digits that the text goes on to name.
            if causes.leading_fact.is_some() && self.chores.is_empty() {
                marks.witnesses = causes.holder_cells();
                marks
                    .focus
                    .units
                    .retain(|unit| unit.intersects(marks.witnesses));
            }
        }
        if let Pattern::OnlyPlace(_) = step.pattern {
            marks.ruled_out = step.premises(&opening).in_cells(opening.blanks());
        }

        marks.candidates = opening.candidates().in_cells(shown);
        marks
    }
}

impl Marks {
    /// Frames some areas, and marks nothing in them.
    pub fn framing(units: Vec<CellSet>) -> Self {
        let mut marks = Self::default();
        marks.focus.units = units;

        marks
    }

    /// Marks each sum and fact that rules something out.
    fn point_at(&mut self, causes: &Causes, position: &Position) {
        self.sums |= whole_cages(causes.by_sum.cells(), position.puzzle());
        self.sums |= whole_cages(causes.holders_by_cage(position.layout()), position.puzzle());

        for fact in causes.facts.iter().chain(&causes.leading_fact) {
            self.point_at_fact(fact, position);
        }
    }

    fn point_at_fact(&mut self, fact: &Fact, position: &Position) {
        self.focus.cells |= fact.claim.cells();

        if let Claim::Hold { cells, digits } = fact.claim {
            let named = fact.digits_to_name(digits);
            self.focus.candidates |= position.candidates().within(cells, named) - self.struck;
        }
    }
}

/// The placed digits that a step counts, and those that take away the candidates it needs gone.
fn witnesses(step: &Step, position: &Position) -> CellSet {
    let mut premises = step.premises(position);
    let mut counted = CellSet::EMPTY;

    if let Pattern::FortyFive { leftovers, .. } = &step.pattern {
        counted = leftovers.counted_digits(position);
    }

    // Nearly every digit on the grid has some bearing on a pattern of several digits, so only the
    // telling ones are marked: those that close a set by being out of the whole cage.
    let is_about_few = step.technique.is_single() || step.technique.is_chore();
    if !is_about_few && premises.digits().len() > 1 {
        let cells = step.pattern.summed_cells().unwrap_or_default();
        premises = premises.within(cells, position.layout().digits() - position.in_cells(cells));
    }

    counted | Causes::of(premises, position, &[]).holder_cells()
}

/// The cells whose candidates a person needs to see in order to follow the step itself.
fn cells_in_question(step: &Step, focus: &Focus, position: &Position) -> CellSet {
    // People find these without notes.
    let is_subtraction = step.pattern.sum_use() == Some(&SumUse::LastCell);
    let is_full_house = matches!(step.pattern, Pattern::LastInHouse(_));
    if step.technique.is_single() || is_subtraction || is_full_house {
        return CellSet::EMPTY;
    }

    let is_classic = !position.puzzle().has_cages();
    let roams_the_grid = matches!(step.pattern, Pattern::Forcing { .. });
    if is_classic || roams_the_grid {
        return position.layout().cells();
    }

    // A Killer's blanks have so many candidates that showing them all would bury the pattern.
    let summed = step.pattern.summed_cells().unwrap_or_default();

    summed | focus.cells | step.eliminations.cells() | step.premises(position).cells()
}

/// The cells that a fact is about, and those in which it has removed something.
fn cells_of(fact: &Fact) -> CellSet {
    fact.claim.cells() | fact.eliminations.cells()
}

fn summed_cages(step: &Step, position: &Position) -> CellSet {
    match &step.pattern {
        Pattern::FortyFive { leftovers, .. } => leftovers.cages,
        Pattern::KillerPair { holders, .. } => {
            let cages = holders
                .iter()
                .filter(|it| matches!(it, CellOrCage::Cage(_)));
            whole_cages(cages.map(|it| it.cells()).collect(), position.puzzle())
        }
        pattern => whole_cages(
            pattern.summed_cells().unwrap_or_default(),
            position.puzzle(),
        ),
    }
}

/// All the cells of the cages that any of `cells` are in.
fn whole_cages(cells: CellSet, puzzle: &Puzzle) -> CellSet {
    let cages = cells.iter().filter_map(|cell| puzzle.cage_at(cell));

    cages.map(|cage| cage.cells).collect()
}
