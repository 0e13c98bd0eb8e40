//! A classic part-way through the search, and the placing of digits that are forced.
//!
//! The state is each digit's places in each band. Whenever those change, `band.rs` narrows them in
//! a few table look-ups. When that is over, the cells with one digit left take it, and so on.

use super::band::{self, BandCells, Spot, Tables, WHOLE_BAND};
use crate::puzzle::{Candidate, Digit, DigitSet, Grid, Layout};
use crate::solve::impossible::Impossible;

const LAYOUT: Layout = Layout::Full;

#[derive(Clone, Copy)]
pub struct BandState {
    /// By band and then by digit: where the digit is or could be.
    places: [[BandCells; 9]; 3],
    /// The same, as they were when they were last narrowed.
    narrowed: [[BandCells; 9]; 3],
    unsolved: [BandCells; 3],
}

/// Where the search stands once no more digits are forced.
pub enum Settled {
    Solved,
    MustGuessAt(Spot),
}

/// The cells of a band that have at least one, two and three digits left.
#[derive(Default)]
struct DigitsLeft {
    one_or_more: BandCells,
    two_or_more: BandCells,
    three_or_more: BandCells,
}

impl BandState {
    /// Givens that clash are found out by [`Self::settle`].
    pub fn new(givens: &Grid) -> Self {
        let mut state = Self {
            places: [[WHOLE_BAND; 9]; 3],
            narrowed: [[WHOLE_BAND; 9]; 3],
            unsolved: [WHOLE_BAND; 3],
        };

        for Candidate { cell, digit } in givens.entries() {
            state.place(Spot::of(cell), digit);
        }

        state
    }

    pub fn digits_at(&self, Spot { band, bit }: Spot) -> DigitSet {
        LAYOUT
            .digits()
            .filter(|digit| self.places[band][digit] & bit != 0)
    }

    /// The grid of a state that is solved.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(LAYOUT);
        for cell in LAYOUT.cells().iter() {
            grid[cell] = self.digits_at(Spot::of(cell)).first();
        }

        grid
    }

    /// A copy in which `digit` is placed at `spot`.
    pub fn with(mut self, spot: Spot, digit: Digit) -> Self {
        self.place(spot, digit);
        self
    }

    pub fn rule_out(&mut self, Candidate { cell, digit }: Candidate) {
        let Spot { band, bit } = Spot::of(cell);

        self.places[band][digit] &= !bit;
    }

    /// Places every digit that is forced.
    pub fn settle(&mut self) -> Result<Settled, Impossible> {
        let tables = Tables::get();

        loop {
            while self.narrow_what_has_changed(tables)? {}

            if self.unsolved == [0; 3] {
                return Ok(Settled::Solved);
            }

            let digits_left = self.places.each_ref().map(count_digits_left);
            if !self.place_naked_singles(&digits_left)? {
                let spot = self.best_spot_to_guess(&digits_left);
                return spot.map(Settled::MustGuessAt).ok_or(Impossible);
            }
        }
    }

    /// Leaves the digit no other place in the row. Narrowing then does all the rest.
    fn place(&mut self, spot: Spot, digit: Digit) {
        self.places[spot.band][digit] &= !spot.rest_of_row();
    }

    /// Says whether there was anything to narrow.
    fn narrow_what_has_changed(&mut self, tables: &Tables) -> Result<bool, Impossible> {
        let mut has_narrowed = false;

        for band in 0..3 {
            for digit in 0..9 {
                if self.places[band][digit] != self.narrowed[band][digit] {
                    self.narrow(band, digit, tables)?;
                    has_narrowed = true;
                }
            }
        }

        Ok(has_narrowed)
    }

    fn narrow(&mut self, band: usize, digit: usize, tables: &Tables) -> Result<(), Impossible> {
        let places = tables.usable(self.places[band][digit]);
        if places == 0 {
            return Err(Impossible);
        }

        // Clearing every digit and every band, and then restoring this one, needs no branches.
        let solved = band::alone_in_row(places);
        for any_digit in &mut self.places[band] {
            *any_digit &= !solved;
        }

        let ruled_out = tables.ruled_out_elsewhere(places);
        for any_band in &mut self.places {
            any_band[digit] &= !ruled_out;
        }

        self.places[band][digit] = places;
        self.narrowed[band][digit] = places;
        self.unsolved[band] &= !solved;

        Ok(())
    }

    /// Fills each cell that has one digit left, and says whether there was any.
    fn place_naked_singles(&mut self, left: &[DigitsLeft; 3]) -> Result<bool, Impossible> {
        let mut has_placed = false;

        for (band, left) in left.iter().enumerate() {
            if left.one_or_more != WHOLE_BAND {
                return Err(Impossible);
            }

            for spot in Spot::each(band, self.unsolved[band] & !left.two_or_more) {
                // An earlier single may have taken this one's digit.
                let digit = self.digits_at(spot).first().ok_or(Impossible)?;

                self.place(spot, digit);
                has_placed = true;
            }
        }

        Ok(has_placed)
    }

    /// An unsolved cell with the fewest digits left, so that the search branches least.
    ///
    /// Among cells with two digits, it is the one that sees the most unsolved cells.
    fn best_spot_to_guess(&self, left: &[DigitsLeft; 3]) -> Option<Spot> {
        let with_two =
            |band: usize| Spot::each(band, self.unsolved[band] & !left[band].three_or_more);
        let with_any = |band: usize| Spot::each(band, self.unsolved[band]);

        let best_with_two = (0..3)
            .flat_map(with_two)
            .max_by_key(|&spot| self.unsolved_peers(spot));

        best_with_two.or_else(|| {
            (0..3)
                .flat_map(with_any)
                .min_by_key(|&spot| self.digits_at(spot).len())
        })
    }

    fn unsolved_peers(&self, spot: Spot) -> u32 {
        let own = self.unsolved[spot.band] & spot.row_and_box();
        let next = self.unsolved[(spot.band + 1) % 3] & spot.column();
        let last = self.unsolved[(spot.band + 2) % 3] & spot.column();

        own.count_ones() + next.count_ones() + last.count_ones()
    }
}

/// Counts up to three in all the cells of a band at once.
fn count_digits_left(places: &[BandCells; 9]) -> DigitsLeft {
    let mut left = DigitsLeft::default();

    for &cells in places {
        // The highest count goes first, so that one digit raises a cell by only one step.
        left.three_or_more |= left.two_or_more & cells;
        left.two_or_more |= left.one_or_more & cells;
        left.one_or_more |= cells;
    }

    left
}
