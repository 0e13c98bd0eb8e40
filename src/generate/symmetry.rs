//! Whether a puzzle's clues or cages are laid out as a setter would lay them out.

use crate::puzzle::{CellSet, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    /// The grid looks the same upside down.
    HalfTurn,
}

impl Symmetry {
    /// The cells that must be treated just as `cells` are. With no symmetry, they are the same.
    pub(super) fn image(self, layout: Layout, cells: CellSet) -> CellSet {
        match self {
            Self::None => cells,
            Self::HalfTurn => layout.turned(cells),
        }
    }

    /// The cages that a symmetric puzzle has if it has one on `cells`.
    ///
    /// That is the cage and its image, or where those overlap, one cage that covers both.
    pub(super) fn cages_like(self, layout: Layout, cells: CellSet) -> Vec<CellSet> {
        let image = self.image(layout, cells);

        if cells.intersects(image) {
            vec![cells | image]
        } else {
            vec![cells, image]
        }
    }
}
