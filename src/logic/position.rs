use super::Step;
use crate::puzzle::{
    Cage, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle,
};

/// A puzzle part-way through: the digits known, and the candidates of the other cells.
#[derive(Clone, Debug)]
pub struct Position<'p> {
    puzzle: &'p Puzzle,
    grid: Grid,
    blanks: CellSet,
    /// The same candidates twice, since some techniques go by cell and others by digit.
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    /// Each cage's blanks and what is left of its sum.
    remainders: Vec<Cage>,
}

impl<'p> Position<'p> {
    pub fn start(puzzle: &'p Puzzle) -> Self {
        Self::new(puzzle, puzzle.givens())
    }

    /// A cell's candidates are the digits that its cage's sum allows and none of its peers shows.
    pub fn new(puzzle: &'p Puzzle, grid: &Grid) -> Self {
        let blanks = grid.blanks();
        let mut seen = CandidateSet::EMPTY;
        grid.entries()
            .for_each(|entry| seen[entry.digit] |= puzzle.peers(entry.cell));
        let (mut by_cell, mut by_digit) = ([DigitSet::EMPTY; 81], CandidateSet::EMPTY);
        for cell in blanks.iter() {
            by_cell[cell] = puzzle.allowed_by_sum(cell) - seen.at(cell);
            by_digit.insert(cell, by_cell[cell]);
        }
        let remainder = |cage: &Cage| Cage {
            cells: cage.cells & blanks,
            sum: cage.sum.saturating_sub(grid.digits_in(cage.cells).sum()),
        };
        let remainders = puzzle.cages().iter().map(remainder).collect();
        Self {
            puzzle,
            grid: *grid,
            blanks,
            by_cell,
            by_digit,
            remainders,
        }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The digits that are a candidate in any of `cells`.
    pub fn in_cells(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.at(cell)).collect()
    }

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

    /// The candidates for `digit` in the cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        self.by_digit
            .within(self.puzzle.common_peers(cells), DigitSet::only(digit))
    }

    /// The unfinished cages, each as its blanks and what is left of its sum.
    pub fn remainders(&self) -> impl Iterator<Item = Cage> + Clone {
        self.remainders
            .iter()
            .copied()
            .filter(|cage| !cage.cells.is_empty())
    }

    pub fn remainder_at(&self, cell: Cell) -> Option<Cage> {
        self.puzzle
            .cage_index(cell)
            .map(|index| self.remainders[index])
    }

    /// The combinations in which every digit has a cell and every cell a digit.
    pub fn open_sets(&self, cage: Cage) -> impl Iterator<Item = DigitSet> + Clone {
        let available = self.in_cells(cage.cells);
        let suits_all =
            move |set: &DigitSet| cage.cells.iter().all(|cell| self.at(cell).intersects(*set));
        cage.combinations()
            .iter()
            .copied()
            .filter(move |set| set.is_subset(available))
            .filter(suits_all)
    }

    pub fn apply(&mut self, step: &Step) {
        match step.placement {
            Some(placement) => self.place(placement),
            None => self.eliminate(&step.eliminations),
        }
    }

    pub fn eliminate(&mut self, candidates: &CandidateSet) {
        Digit::all().for_each(|digit| self.remove(digit, candidates[digit]));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.blanks = self.blanks.without(cell);
        self.at(cell)
            .iter()
            .for_each(|other| self.remove(other, CellSet::only(cell)));
        self.remove(digit, self.puzzle.peers(cell));
        if let Some(index) = self.puzzle.cage_index(cell) {
            let Cage { cells, sum } = self.remainders[index];
            self.remainders[index] = Cage {
                cells: cells.without(cell),
                sum: sum.saturating_sub(digit.value()),
            };
        }
    }

    fn remove(&mut self, digit: Digit, cells: CellSet) {
        for cell in (self.by_digit[digit] & cells).iter() {
            self.by_cell[cell] -= DigitSet::only(digit);
        }
        self.by_digit[digit] -= cells;
    }
}
