//! What a Killer of each level must look like, and how hard it must be to solve.
//!
//! One hard step is enough for the grader to give a level. A recipe asks for more, so that the
//! puzzle feels like its level: several such steps, the first while much is still blank.

use crate::logic::{Ladder, Path};
use crate::puzzle::{CellSet, Grid, Layout, Level, Puzzle};

/// About half the grid. A puzzle whose hard steps all come later would play like the level below.
const HALF_BLANK: usize = 40;

pub struct Recipe {
    level: Level,
    /// A larger cage has more combinations, and so tells the player less.
    largest_cage: usize,
    /// Joining stops at this many cages, unless there are still too many of one cell.
    pub fewest_cages: usize,
    /// A cage of one cell gives its digit away.
    most_single_cells: usize,
    /// The most steps in a row that may place no digit, so that a beginner keeps seeing progress.
    most_steps_without_digit: Option<usize>,
    least_effort: Effort,
}

/// How much a puzzle needs its level's own techniques, rather than those of the levels below.
#[derive(Default)]
pub struct Effort {
    /// How many steps use them.
    steps: usize,
    /// How many cells are still blank at the first such step.
    blanks_at_first_step: usize,
}

impl Recipe {
    pub fn of(layout: Layout, level: Level) -> Self {
        let full = Self::of_full_grid(level);

        match layout {
            Layout::Full => full,
            Layout::Mini => Self {
                largest_cage: full.largest_cage - 1,
                ..full.scaled_to(layout)
            },
        }
    }

    /// Scales each count by the number of cells.
    fn scaled_to(&self, layout: Layout) -> Self {
        let share = layout.cell_count() as f64 / Layout::Full.cell_count() as f64;
        let scaled = |count: usize| (count as f64 * share).round() as usize;

        Self {
            fewest_cages: scaled(self.fewest_cages),
            most_single_cells: scaled(self.most_single_cells),
            most_steps_without_digit: self.most_steps_without_digit.map(scaled),
            least_effort: Effort {
                steps: scaled(self.least_effort.steps),
                blanks_at_first_step: scaled(self.least_effort.blanks_at_first_step),
            },
            ..*self
        }
    }

    fn of_full_grid(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                level,
                largest_cage: 4,
                fewest_cages: 34,
                most_single_cells: 2,
                most_steps_without_digit: Some(5),
                least_effort: Effort::default(),
            },
            Level::Medium => Self {
                level,
                largest_cage: 5,
                fewest_cages: 29,
                most_single_cells: 1,
                most_steps_without_digit: Some(12),
                least_effort: Effort {
                    steps: 5,
                    blanks_at_first_step: HALF_BLANK,
                },
            },
            Level::Hard => Self {
                level,
                largest_cage: 5,
                fewest_cages: 25,
                most_single_cells: 0,
                most_steps_without_digit: None,
                least_effort: Effort {
                    steps: 3,
                    blanks_at_first_step: HALF_BLANK,
                },
            },
            Level::Expert | Level::Extreme => Self {
                level,
                largest_cage: 6,
                fewest_cages: 0,
                most_single_cells: 0,
                most_steps_without_digit: None,
                least_effort: Effort {
                    steps: 3,
                    blanks_at_first_step: HALF_BLANK,
                },
            },
        }
    }

    /// Solves the puzzle with the techniques up to this level, and measures the effort.
    ///
    /// Returns `None` if the puzzle is too hard: they get stuck, or go too long without a digit.
    pub fn solve(&self, puzzle: &Puzzle) -> Option<Effort> {
        let mut path = Path::on(Ladder::grading(), puzzle, self.level);

        let mut effort = Effort::default();
        let mut blanks = path.position().blanks().len();
        let mut steps_without_digit = 0;

        for (rung, step) in &mut path {
            if rung.level == self.level {
                effort.count_step(blanks);
            }

            if step.placement.is_some() {
                blanks -= 1;
                steps_without_digit = 0;
            } else {
                steps_without_digit += 1;
            }

            let is_tedious = self
                .most_steps_without_digit
                .is_some_and(|most| steps_without_digit > most);
            if is_tedious {
                return None;
            }
        }

        path.is_finished().then_some(effort)
    }

    /// Whether a cage on `cells` would be small enough, and repeat no digit of the solution.
    pub fn allows_cage(&self, cells: CellSet, solution: &Grid) -> bool {
        cells.len() <= self.largest_cage && solution.digits_in(cells).len() == cells.len()
    }

    pub fn is_hard_enough(&self, effort: &Effort) -> bool {
        effort.steps >= self.least_effort.steps
            && effort.blanks_at_first_step >= self.least_effort.blanks_at_first_step
    }

    pub fn has_too_many_single_cells(&self, puzzle: &Puzzle) -> bool {
        let single_cells = puzzle.cages().iter().filter(|cage| cage.cells.len() == 1);

        single_cells.count() > self.most_single_cells
    }
}

impl Effort {
    /// Counts a step that is taken while `blanks` cells are blank.
    fn count_step(&mut self, blanks: usize) {
        if self.steps == 0 {
            self.blanks_at_first_step = blanks;
        }

        self.steps += 1;
    }
}
