//! The rule that some cells add up to a total, and the options that it rules out.
//!
//! This is the search's innermost loop, so enforcing a sum allocates nothing.

use super::state::OptionGrid;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Puzzle};
use crate::solve::impossible::Impossible;

/// At most nine cells whose digits add up to `total`.
pub struct Sum {
    cells: CellSet,
    /// The same cells in a list, which is quicker to walk than a set of 128 bits.
    cell_list: Vec<Cell>,
    total: u8,
    /// Whether the cells all see each other, so that no digit repeats.
    has_distinct_digits: bool,
}

impl Sum {
    pub fn new(puzzle: &Puzzle, cells: CellSet, total: u8) -> Self {
        Self {
            cells,
            cell_list: cells.iter().collect(),
            total,
            has_distinct_digits: puzzle.all_see_each_other(cells),
        }
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Drops options with which the total cannot be made.
    pub fn enforce(&self, peers: &[CellSet; 81], state: &mut OptionGrid) -> Result<(), Impossible> {
        let mut remainder = self.total;
        let mut used = DigitSet::EMPTY;

        // The cells that still have a choice are gathered on the stack.
        let mut open = [Cell::FIRST; 9];
        let mut open_count = 0;

        for &cell in &self.cell_list {
            if let Some(digit) = state.options[cell].single() {
                remainder = remainder.checked_sub(digit.value()).ok_or(Impossible)?;
                used = used.with(digit);
            } else {
                open[open_count] = cell;
                open_count += 1;
            }
        }

        match &open[..open_count] {
            [] if remainder == 0 => Ok(()),
            [] => Err(Impossible),
            open if self.has_distinct_digits => {
                enforce_distinct(open, remainder, used, peers, state)
            }
            open => enforce_repeating(open, remainder, state),
        }
    }
}

/// Makes `cells` add up to `total` with digits that differ from each other and from those `used`.
fn enforce_distinct(
    cells: &[Cell],
    total: u8,
    used: DigitSet,
    peers: &[CellSet; 81],
    state: &mut OptionGrid,
) -> Result<(), Impossible> {
    // With two cells left, each option needs its exact partner in the other cell.
    if let [a, b] = *cells {
        state.restrict(a, state.options[b].partners(total))?;
        state.restrict(b, state.options[a].partners(total))?;
    }

    let all_options: DigitSet = cells.iter().map(|&cell| state.options[cell]).collect();
    let available = all_options - used;
    let serves_every_cell = |set| {
        cells
            .iter()
            .all(|&cell| state.options[cell].intersects(set))
    };

    let mut in_some_combination = DigitSet::EMPTY;
    let mut in_every_combination = state.layout.digits();
    for &combination in state.layout.combinations(cells.len(), total) {
        if combination.is_subset(available) && serves_every_cell(combination) {
            in_some_combination |= combination;
            in_every_combination &= combination;
        }
    }

    for &cell in cells {
        state.restrict(cell, in_some_combination)?;
    }
    for digit in in_every_combination.iter() {
        require_digit(digit, cells, peers, state)?;
    }

    Ok(())
}

/// Draws the conclusions from knowing that one of `cells` holds `digit`.
fn require_digit(
    digit: Digit,
    cells: &[Cell],
    peers: &[CellSet; 81],
    state: &mut OptionGrid,
) -> Result<(), Impossible> {
    let can_hold_digit = |&cell: &Cell| state.options[cell].contains(digit);
    let places: CellSet = cells.iter().copied().filter(can_hold_digit).collect();

    if let Some(cell) = places.single() {
        return state.restrict(cell, DigitSet::only(digit));
    }

    // Whichever place gets the digit, a cell that sees them all cannot have it too.
    let mut seeing_all = state.unsolved;
    for place in places.iter() {
        seeing_all &= peers[place];
    }
    for cell in seeing_all.iter() {
        state.restrict(cell, state.options[cell].without(digit))?;
    }

    Ok(())
}

/// Makes `cells` add up to `total` with digits that may repeat.
///
/// A digit stays if the cells before its own can make what it and the cells after leave over.
fn enforce_repeating(cells: &[Cell], total: u8, state: &mut OptionGrid) -> Result<(), Impossible> {
    // Going forwards, find the totals that the cells before each cell can make.
    let mut made_before = [Totals::ZERO; 9];
    for index in 1..cells.len() {
        let previous_options = state.options[cells[index - 1]];
        made_before[index] = made_before[index - 1].plus_any(previous_options);
    }

    // Going backwards, `wanted` is what a cell and those before it may be left to make.
    let mut wanted = Totals::only(total).ok_or(Impossible)?;
    for (index, &cell) in cells.iter().enumerate().rev() {
        let works = |digit| wanted.minus(digit).intersects(made_before[index]);
        let working = state.options[cell].filter(works);

        state.restrict(cell, working)?;
        wanted = wanted.minus_any(working);
    }

    Ok(())
}

/// A set of totals below 64. Bit `n` stands for the total `n`, so one shift changes every member.
#[derive(Clone, Copy)]
struct Totals(u64);

impl Totals {
    /// The set that holds only 0, which is what no cells at all add up to.
    const ZERO: Self = Self(1);

    fn only(total: u8) -> Option<Self> {
        1_u64.checked_shl(total.into()).map(Self)
    }

    fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Each member less `digit`, where that is not negative.
    fn minus(self, digit: Digit) -> Self {
        Self(self.0 >> digit.value())
    }

    /// Each member less each of `digits`, where that is not negative.
    fn minus_any(self, digits: DigitSet) -> Self {
        let mut bits = 0;
        for digit in digits.iter() {
            bits |= self.minus(digit).0;
        }

        Self(bits)
    }

    /// Each member plus each of `digits`.
    fn plus_any(self, digits: DigitSet) -> Self {
        let mut bits = 0;
        for digit in digits.iter() {
            bits |= self.0 << digit.value();
        }

        Self(bits)
    }
}
