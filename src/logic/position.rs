//! A puzzle part-way through, and the questions that techniques ask of it.
//!
//! Candidates only ever shrink. A placement removes those that it rules out directly, and anything
//! more has to come from a step.

use crate::puzzle::{
    Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Layout, Puzzle,
};

/// The digits that are known, and the candidates of the other cells.
#[derive(Clone, Debug)]
pub struct Position<'p> {
    puzzle: &'p Puzzle,
    grid: Grid,
    blanks: CellSet,
    /// The candidates of each cell. A filled cell has none.
    by_cell: [DigitSet; 81],
    /// The same candidates again, since some techniques go by cell and others by digit.
    by_digit: CandidateSet,
    /// Each cage's blanks and what is left of its sum, in the order of the puzzle's cages.
    remainders: Vec<Cage>,
}

impl<'p> Position<'p> {
    /// The position with nothing but the givens filled in.
    pub fn start(puzzle: &'p Puzzle) -> Self {
        Self::new(puzzle, puzzle.givens())
    }

    /// The position with `grid` filled in.
    ///
    /// A blank's candidates are the digits that its cage's sum allows and none of its peers holds.
    pub fn new(puzzle: &'p Puzzle, grid: &Grid) -> Self {
        let blanks = grid.blanks();

        let mut ruled_out = CandidateSet::EMPTY;
        for entry in grid.entries() {
            ruled_out[entry.digit] |= puzzle.peers(entry.cell);
        }

        let mut by_cell = [DigitSet::EMPTY; 81];
        let mut by_digit = CandidateSet::EMPTY;
        for cell in blanks.iter() {
            by_cell[cell] = puzzle.allowed_by_sum(cell) - ruled_out.at(cell);
            by_digit.insert(cell, by_cell[cell]);
        }

        let remainder_of = |cage: &Cage| Cage {
            cells: cage.cells & blanks,
            sum: cage.sum.saturating_sub(grid.digits_in(cage.cells).sum()),
        };
        let remainders = puzzle.cages().iter().map(remainder_of).collect();

        Self {
            puzzle,
            grid: *grid,
            blanks,
            by_cell,
            by_digit,
            remainders,
        }
    }

    /// The position with `grid` filled in, and no candidates beyond `candidates`.
    pub fn narrowed(puzzle: &'p Puzzle, grid: &Grid, candidates: &CandidateSet) -> Self {
        let mut position = Self::new(puzzle, grid);
        position.eliminate(&(position.by_digit - *candidates));

        position
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    pub fn layout(&self) -> Layout {
        self.grid.layout()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub fn blanks_in(&self, house: House) -> CellSet {
        self.blanks & house.cells()
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// The candidates of `cell`.
    pub fn at(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The digits that are a candidate in any of `cells`.
    pub fn in_cells(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.at(cell)).collect()
    }

    /// The cells in which `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.by_digit[digit] & house.cells()
    }

    /// The cells that have exactly two candidates.
    pub fn pair_cells(&self) -> CellSet {
        self.blanks.filter(|cell| self.at(cell).len() == 2)
    }

    /// The candidates for `digit` in `cells`.
    pub fn candidates_for(&self, digit: Digit, cells: CellSet) -> CandidateSet {
        self.by_digit.within(cells, DigitSet::only(digit))
    }

    /// The candidates for `digit` in the cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        self.candidates_for(digit, self.puzzle.common_peers(cells))
    }

    /// The cells that already hold `digit`.
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.grid
            .filled()
            .filter(|cell| self.grid[cell] == Some(digit))
    }

    /// The unfinished cages, each as its blanks and what is left of its sum.
    pub fn remainders(&self) -> impl Iterator<Item = Cage> + Clone {
        self.remainders
            .iter()
            .copied()
            .filter(|cage| !cage.cells.is_empty())
    }

    /// The remainder of the cage that `cell` is in. A classic has none.
    pub fn remainder_at(&self, cell: Cell) -> Option<Cage> {
        let index = self.puzzle.cage_index(cell)?;

        Some(self.remainders[index])
    }

    /// The cage, as the puzzle prints it, that `remainder` is left of.
    pub fn whole_cage(&self, remainder: Cage) -> Cage {
        self.puzzle.cage_at(remainder.head()).unwrap_or(remainder)
    }

    /// The cage's combinations in which every digit has a cell and every cell has a digit.
    ///
    /// This is what a person sees at a glance. An open set may still be impossible to arrange.
    pub fn open_sets(&self, cage: Cage) -> impl Iterator<Item = DigitSet> + Clone {
        let available = self.in_cells(cage.cells);
        let every_digit_has_a_cell = move |set: &DigitSet| set.is_subset(available);
        let every_cell_has_a_digit =
            move |set: &DigitSet| cage.cells.iter().all(|cell| self.at(cell).intersects(*set));

        cage.combinations(self.layout())
            .iter()
            .copied()
            .filter(every_digit_has_a_cell)
            .filter(every_cell_has_a_digit)
    }

    /// Removes `candidates`, ignoring any that are gone already.
    pub fn eliminate(&mut self, candidates: &CandidateSet) {
        for digit in self.layout().digits().iter() {
            self.remove(digit, candidates[digit]);
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.blanks = self.blanks.without(cell);

        for candidate in self.at(cell).iter() {
            self.remove(candidate, CellSet::only(cell));
        }
        self.remove(digit, self.puzzle.peers(cell));

        if let Some(index) = self.puzzle.cage_index(cell) {
            let remainder = &mut self.remainders[index];
            remainder.cells = remainder.cells.without(cell);
            remainder.sum = remainder.sum.saturating_sub(digit.value());
        }
    }

    /// Every removal goes through here, which keeps the two copies of the candidates alike.
    fn remove(&mut self, digit: Digit, cells: CellSet) {
        let losing = self.by_digit[digit] & cells;
        for cell in losing.iter() {
            self.by_cell[cell] -= DigitSet::only(digit);
        }

        self.by_digit[digit] -= cells;
    }
}
