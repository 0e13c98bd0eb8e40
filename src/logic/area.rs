//! Where to look for a step, said so loosely that it gives no digit away.

use super::{Pattern, Position, Step};
use crate::puzzle::{Cage, Cell, CellSet, House, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Area {
    /// One house, or several of one kind.
    Houses(Vec<House>),
    /// A cage as the puzzle prints it.
    Cage(Cage),
    /// The house in which a pattern starts that may lead anywhere.
    Start(House),
}

impl Area {
    pub fn box_of(layout: Layout, cell: Cell) -> Self {
        Self::Houses(vec![layout.box_of(cell)])
    }

    /// The cells of each of its houses, or of its cage.
    pub fn parts(&self) -> Vec<CellSet> {
        match self {
            Self::Houses(houses) => houses.iter().map(|house| house.cells()).collect(),
            Self::Cage(cage) => vec![cage.cells],
            Self::Start(house) => vec![house.cells()],
        }
    }
}

impl Step {
    /// `position` is the one in which the step was found.
    pub fn area(&self, position: &Position) -> Area {
        let layout = position.layout();
        let target = self.placement.map(|placed| placed.cell);
        let from_box_of =
            |cell: Option<Cell>| Area::Start(layout.box_of(cell.unwrap_or(Cell::FIRST)));

        match &self.pattern {
            Pattern::LastInHouse(house)
            | Pattern::OnlyPlace(house)
            | Pattern::HiddenSubset { house, .. }
            | Pattern::KillerPair { house, .. }
            | Pattern::Intersection { source: house, .. } => Area::Houses(vec![*house]),
            Pattern::LastCandidate | Pattern::Bug => {
                Area::box_of(layout, target.unwrap_or(Cell::FIRST))
            }
            Pattern::NakedSubset { cells, .. } => {
                Area::Houses(self.changed_houses(layout, *cells).take(1).collect())
            }
            Pattern::Fish { bases, .. } => Area::Houses(bases.clone()),

            Pattern::Wing { pivot, .. } => from_box_of(Some(*pivot)),
            Pattern::WWing { ends, .. } => from_box_of(Some(ends[0])),
            Pattern::Chain(chain) => from_box_of(chain.start().cells.first()),
            Pattern::Colouring { colours, .. } => from_box_of(colours[0].first()),
            Pattern::RemotePairs { cells, .. } => from_box_of(cells.first().copied()),
            Pattern::SueDeCoq([_, block]) => Area::Start(block.house),
            Pattern::Forcing { .. } => from_box_of(self.eliminations.cells().first()),
            Pattern::Rectangle { corners, .. } => {
                let boxes = layout
                    .boxes()
                    .filter(|block| block.cells().intersects(*corners));
                Area::Houses(boxes.collect())
            }

            Pattern::Cage { cage, .. }
            | Pattern::Confined { cage, .. }
            | Pattern::Blocked { cage, .. } => Area::Cage(position.whole_cage(*cage)),
            Pattern::FortyFive { leftovers, .. } => Area::Houses(leftovers.houses.to_vec()),
        }
    }

    /// The houses that hold all of `cells`, and in which the step removes something.
    pub fn changed_houses(&self, layout: Layout, cells: CellSet) -> impl Iterator<Item = House> {
        let changed = self.eliminations.cells();

        layout
            .shared_houses(cells)
            .filter(move |house| house.cells().intersects(changed))
    }
}
