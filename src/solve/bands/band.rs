//! A band is three rows that share their boxes. This is what the rules say of one digit in one.
//!
//! Where a row crosses a box there is a *triad* of three cells. The digit takes one triad in each
//! row and one in each box, and there are only six ways of choosing those. So a table can say at
//! once which triads are still possible, and that does the work of hidden singles, pointing and
//! claiming in the whole band.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::puzzle::Cell;

/// Cells of one band. Bit `9 * row + column` stands for a cell, with rows counted within the band.
pub type BandCells = u32;

pub const WHOLE_BAND: BandCells = 0o777_777_777;

/// In octal, each digit is a triad.
const TOP_ROW: BandCells = 0o777;

/// Multiplying some cells of the top row by this copies them into all three rows.
const EVERY_ROW: BandCells = 0o001_001_001;

/// Each table is indexed by nine bits.
pub struct Tables {
    /// For the cells of a row: a bit for each of its triads that has any.
    triads_of_row: [u8; 512],
    /// For the triads of a band: the cells of those that are in one of the six ways.
    usable_cells: [BandCells; 512],
    /// For the columns that a band uses: the whole of each that is the only one used in its box.
    pointing_columns: [BandCells; 512],
}

impl Tables {
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
            triads_of_row: std::array::from_fn(triads_of_row),
            usable_cells: std::array::from_fn(usable_cells),
            pointing_columns: std::array::from_fn(pointing_columns),
        });

        &TABLES
    }

    /// Those of a digit's places that leave it room in each row and box. There may be none.
    pub fn usable(&self, places: BandCells) -> BandCells {
        let [top, middle, bottom] = rows(places).map(|row| self.triads_of_row[row] as usize);
        let triads = top | middle << 3 | bottom << 6;

        places & self.usable_cells[triads % 512]
    }

    /// The cells that a digit with these places in one band cannot have in the other two.
    pub fn ruled_out_elsewhere(&self, places: BandCells) -> BandCells {
        let [top, middle, bottom] = rows(places);

        self.pointing_columns[top | middle | bottom]
    }
}

/// The places that are alone in their rows. Each row must have at least one.
pub fn alone_in_row(places: BandCells) -> BandCells {
    // Subtracting 1 from a row clears its lowest bit, and no row has to borrow from the next.
    let all_but_lowest = places & (places - EVERY_ROW);

    let if_alone = |row: BandCells| if all_but_lowest & row == 0 { row } else { 0 };
    let lone_rows = if_alone(TOP_ROW) | if_alone(TOP_ROW << 9) | if_alone(TOP_ROW << 18);

    places & lone_rows
}

/// A cell, as its band and its bit there.
#[derive(Clone, Copy)]
pub struct Spot {
    pub band: usize,
    pub bit: BandCells,
}

impl Spot {
    pub const fn of(cell: Cell) -> Self {
        Self {
            band: cell.index() / 27,
            bit: 1 << (cell.index() % 27),
        }
    }

    /// Each of some cells of a band.
    pub fn each(band: usize, mut cells: BandCells) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            // A number and its negative have only their lowest set bit in common.
            let bit = cells & cells.wrapping_neg();
            cells ^= bit;

            (bit != 0).then_some(Self { band, bit })
        })
    }

    /// The other cells of its row.
    pub const fn rest_of_row(self) -> BandCells {
        let start_of_row = self.bit.trailing_zeros() / 9 * 9;

        (TOP_ROW << start_of_row) ^ self.bit
    }

    /// The cells of its row and of its box, itself included.
    pub const fn row_and_box(self) -> BandCells {
        let left_of_box = self.bit.trailing_zeros() % 9 / 3 * 3;

        self.rest_of_row() | ((0o7 * EVERY_ROW) << left_of_box)
    }

    /// The cells of its column, in any band.
    pub const fn column(self) -> BandCells {
        EVERY_ROW << (self.bit.trailing_zeros() % 9)
    }
}

fn rows(cells: BandCells) -> [usize; 3] {
    [0, 9, 18].map(|start| ((cells >> start) & TOP_ROW) as usize)
}

fn triads_of_row(row: usize) -> u8 {
    let has_any = |triad: &u8| (row >> (3 * triad)) & 0o7 != 0;

    (0..3).filter(has_any).map(|triad| 1 << triad).sum()
}

fn usable_cells(triads: usize) -> BandCells {
    let mut usable = 0;

    for box_of_row in (0..3).permutations(3) {
        let way = [0, 1, 2].map(|row| 3 * row + box_of_row[row]);

        if way.iter().all(|triad| (triads >> triad) & 1 == 1) {
            for triad in way {
                usable |= 0o7 << (3 * triad);
            }
        }
    }

    usable
}

fn pointing_columns(columns: usize) -> BandCells {
    let of_each_box = [0o007, 0o070, 0o700].map(|block| columns as BandCells & block);
    let lone_columns = of_each_box.into_iter().filter(|it| it.count_ones() == 1);

    lone_columns.sum::<BandCells>() * EVERY_ROW
}
