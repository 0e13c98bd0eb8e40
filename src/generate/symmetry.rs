//! Whether a puzzle's clues or cages are laid out as a setter would lay them out.

use crate::puzzle::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    /// The layout looks the same upside down.
    HalfTurn,
}

impl Symmetry {
    /// The cells that must be treated just as `cells` are. With no symmetry, they are the same.
    pub(super) fn image(self, cells: CellSet) -> CellSet {
        // Turning the grid reverses its reading order.
        let turned = |cell: Cell| Cell::new(80 - cell.index());

        match self {
            Self::None => cells,
            Self::HalfTurn => cells.iter().filter_map(turned).collect(),
        }
    }

    /// The cages that a symmetric layout has if it has one on `cells`.
    ///
    /// That is the cage and its image, or where those overlap, one cage that covers both.
    pub(super) fn cages_like(self, cells: CellSet) -> Vec<CellSet> {
        let image = self.image(cells);

        if cells.intersects(image) {
            vec![cells | image]
        } else {
            vec![cells, image]
        }
    }
}
