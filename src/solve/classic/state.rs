//! A classic part-way through the search, and the placing of digits that are forced.
//!
//! The state is a set of cells for each digit, so one bit operation works on the whole grid. Two
//! rules force a digit. A naked single is a cell with one digit left, and a hidden single is a
//! digit with one place left in some house.

use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::solve::contradiction::Contradiction;

#[derive(Clone, Copy)]
pub struct State {
    /// Where each digit is or could be.
    places: CandidateSet,
    /// Each digit's places when they were last scanned for hidden singles.
    scanned: CandidateSet,
    unsolved: CellSet,
}

/// Where the search stands once no more digits are forced.
pub enum Settled {
    Solved,
    MustGuessAt(Cell),
}

/// The cells that have at least one, two and three digits left.
#[derive(Default)]
struct DigitsLeft {
    one_or_more: CellSet,
    two_or_more: CellSet,
    three_or_more: CellSet,
}

impl State {
    /// Fails if two givens clash.
    pub fn new(givens: &Grid) -> Result<Self, Contradiction> {
        let mut places = CandidateSet::EMPTY;
        let mut blocked = CandidateSet::EMPTY;
        for Candidate { cell, digit } in givens.entries() {
            places[digit] |= CellSet::only(cell);
            blocked[digit] |= cell.peers();
        }

        let unsolved = CellSet::ALL - places.cells();
        for digit in Digit::all() {
            if places[digit].intersects(blocked[digit]) {
                return Err(Contradiction);
            }

            places[digit] |= unsolved - blocked[digit];
        }

        Ok(Self {
            places,
            scanned: CandidateSet::EMPTY,
            unsolved,
        })
    }

    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.places.at(cell)
    }

    /// The grid of a state that is solved.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            for cell in self.places[digit].iter() {
                grid[cell] = Some(digit);
            }
        }

        grid
    }

    /// A copy in which `digit` is placed in `cell`.
    pub fn with(mut self, cell: Cell, digit: Digit) -> Self {
        self.place(cell, digit);
        self
    }

    pub fn rule_out(&mut self, candidate: Candidate) {
        self.places[candidate.digit] -= CellSet::only(candidate.cell);
    }

    /// Places singles until there are none. Naked singles go first, since they cost less to find.
    pub fn settle(&mut self) -> Result<Settled, Contradiction> {
        loop {
            let digits_left = self.count_digits_left();
            if digits_left.one_or_more != CellSet::ALL {
                return Err(Contradiction);
            }

            let naked_singles = self.unsolved - digits_left.two_or_more;
            if !naked_singles.is_empty() {
                self.place_naked_singles(naked_singles)?;
                continue;
            }

            if self.unsolved.is_empty() {
                return Ok(Settled::Solved);
            }

            let unsolved_before = self.unsolved;
            self.place_hidden_singles()?;

            let is_stuck = self.unsolved == unsolved_before;
            if is_stuck {
                let two_digit_cells = self.unsolved - digits_left.three_or_more;
                let cell = self.best_cell_to_guess(two_digit_cells);

                return cell.map(Settled::MustGuessAt).ok_or(Contradiction);
            }
        }
    }

    /// Counts up to three in all 81 cells at once.
    fn count_digits_left(&self) -> DigitsLeft {
        let mut left = DigitsLeft::default();

        for digit in Digit::all() {
            let cells = self.places[digit];

            // The highest count goes first, so that one digit raises a cell by only one step.
            left.three_or_more |= left.two_or_more & cells;
            left.two_or_more |= left.one_or_more & cells;
            left.one_or_more |= cells;
        }

        left
    }

    // The scan for hidden singles seldom gets here. Inlined, this would crowd that loop's values
    // out of their registers, and the search would take a tenth more instructions.
    #[inline(never)]
    fn place(&mut self, cell: Cell, digit: Digit) {
        let this_cell = CellSet::only(cell);

        for any_digit in Digit::all() {
            self.places[any_digit] -= this_cell;
        }

        self.places[digit] -= cell.peers();
        self.places[digit] |= this_cell;
        self.unsolved -= this_cell;
    }

    /// Places the one digit that is left in each of `singles`.
    fn place_naked_singles(&mut self, singles: CellSet) -> Result<(), Contradiction> {
        self.unsolved -= singles;

        for digit in Digit::all() {
            let cells = self.places[digit] & singles;
            let peers: CellSet = cells.iter().map(Cell::peers).collect();

            let is_repeated_in_a_house = peers.intersects(cells);
            if is_repeated_in_a_house {
                return Err(Contradiction);
            }

            self.places[digit] -= peers;
        }

        Ok(())
    }

    /// Places the hidden singles of the first digit that has any.
    ///
    /// It stops there, because the cheaper naked singles may now do the rest.
    fn place_hidden_singles(&mut self) -> Result<(), Contradiction> {
        let unsolved_before = self.unsolved;

        for digit in Digit::all() {
            let is_unchanged = self.scanned[digit] == self.places[digit];
            if is_unchanged {
                continue;
            }
            self.scanned[digit] = self.places[digit];

            for house in House::all() {
                let places = self.places[digit] & house.cells();
                if places.is_empty() {
                    return Err(Contradiction);
                }

                if let Some(cell) = (places & self.unsolved).single() {
                    self.place(cell, digit);
                }
            }

            if self.unsolved != unsolved_before {
                break;
            }
        }

        Ok(())
    }

    /// An unsolved cell with the fewest digits left, so that the search branches least.
    ///
    /// Among cells with two digits, it is the one whose guess affects the most others.
    fn best_cell_to_guess(&self, two_digit_cells: CellSet) -> Option<Cell> {
        if two_digit_cells.is_empty() {
            let digit_count = |&cell: &Cell| self.digits_at(cell).len();

            return self.unsolved.iter().min_by_key(digit_count);
        }

        // A peer with two digits counts twice, since the guess may make it a single.
        let influence = |&cell: &Cell| {
            let unsolved_peers = cell.peers() & self.unsolved;
            let two_digit_peers = cell.peers() & two_digit_cells;

            unsolved_peers.len() + two_digit_peers.len()
        };

        two_digit_cells.iter().max_by_key(influence)
    }
}
