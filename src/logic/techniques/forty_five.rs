//! The rule of 45: a region of whole houses has a known sum, and so do the cages that nearly cover it.
//! `CELLS` caps the cells left over, and `HOUSES` the size of the region.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Findings, GO_ON, Search, cages};
use crate::logic::{Leftovers, Pattern, Position, SumUse};
use crate::puzzle::{Cage, Cell, CellSet, Digit, HOUSE_SUM, House};

const MOST_LINES: usize = 5;
const MOST_BOXES: usize = 4;
/// No rung takes more leftover cells than this, and each cage on the border leaves at least one.
const MOST_CROSSING: usize = 4;
const HIDDEN_CAGE_SETS: usize = 6;

pub fn lone_innie<const HOUSES: usize>(position: &Position, found: &mut Findings) -> Search {
    borders(position, 1, HOUSES)
        .try_for_each(|border| lone(border.split(Border::ALL_INNIES), position, found))
}

pub fn lone_outie<const HOUSES: usize>(position: &Position, found: &mut Findings) -> Search {
    borders(position, 1, HOUSES)
        .try_for_each(|border| lone(border.split(Border::ALL_OUTIES), position, found))
}

/// Innies, or outies, that all see each other and so behave as a cage.
pub fn hidden_cage<const CELLS: usize, const HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    for split in borders(position, CELLS, HOUSES).flat_map(Border::one_sided) {
        if (2..=CELLS).contains(&split.cells().len())
            && position.puzzle().all_see_each_other(split.cells())
            && let Ok(sum) = u8::try_from(split.difference.abs())
        {
            let cage = Cage {
                cells: split.cells(),
                sum,
            };
            let pattern = |used| split.pattern(used, position);
            cages::fits(cage, HIDDEN_CAGE_SETS, position, found, pattern)?;
            cages::needs(cage, HIDDEN_CAGE_SETS, position, found, pattern)?;
        }
    }
    GO_ON
}

/// Innies, or outies, that may repeat a digit.
pub fn leftover_sum<const CELLS: usize, const HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    let splits = borders(position, CELLS, HOUSES).flat_map(Border::one_sided);
    splits
        .filter(|split| split.cells().len() <= CELLS)
        .try_for_each(|split| fill(split, position, found))
}

/// Some innies and some outies together.
pub fn difference<const CELLS: usize, const HOUSES: usize>(
    position: &Position,
    found: &mut Findings,
) -> Search {
    let mixed =
        |border: Border| (1..(1 << border.count) - 1).map(move |counted| border.split(counted));
    let splits = borders(position, CELLS, HOUSES).flat_map(mixed);
    splits
        .filter(|split| split.cells().len() <= CELLS)
        .try_for_each(|split| fill(split, position, found))
}

fn lone(split: Split, position: &Position, found: &mut Findings) -> Search {
    match (split.cells().single(), Digit::new(split.difference.abs())) {
        (Some(cell), Some(digit)) => {
            found.place(cell, digit, split.pattern(SumUse::LastCell, position))
        }
        _ => GO_ON,
    }
}

/// Tries every way of filling the leftover cells, and eliminates the candidates that none uses.
fn fill(split: Split, position: &Position, found: &mut Findings) -> Search {
    if split.cells().len() == 1 {
        return lone(split, position, found);
    }
    let signed = |cells: CellSet, sign| cells.iter().map(move |cell| (cell, sign));
    let terms = signed(split.innies, 1)
        .chain(signed(split.outies, -1))
        .collect_vec();
    let mut unused = position
        .candidates()
        .within(split.cells(), position.in_cells(split.cells()));
    for_each_filling(
        &terms,
        split.difference,
        position,
        &mut Vec::new(),
        &mut |digits| {
            terms
                .iter()
                .zip(digits)
                .for_each(|((cell, _), &digit)| unused[digit] -= CellSet::only(*cell));
        },
    );
    found.eliminate(unused, || {
        let mut fillings = Vec::new();
        for_each_filling(
            &terms,
            split.difference,
            position,
            &mut Vec::new(),
            &mut |digits| fillings.push(digits.to_vec()),
        );
        split.pattern(SumUse::Fillings(fillings), position)
    })
}

/// Extends `chosen` in every way that makes the remaining `terms`, each a cell and its sign, come to `total`.
fn for_each_filling(
    terms: &[(Cell, i32)],
    total: i32,
    position: &Position,
    chosen: &mut Vec<Digit>,
    visit: &mut impl FnMut(&[Digit]),
) {
    let Some(&(cell, sign)) = terms.get(chosen.len()) else {
        return visit(chosen);
    };
    let mut digits = position.at(cell);
    if chosen.len() + 1 == terms.len() {
        digits &= Digit::new(sign * total).into_iter().collect();
    }
    for (&(earlier, _), &digit) in terms.iter().zip(chosen.iter()) {
        if position.puzzle().peers(cell).contains(earlier) {
            digits = digits.without(digit);
        }
    }
    for digit in digits.iter() {
        chosen.push(digit);
        for_each_filling(
            terms,
            total - sign * i32::from(digit.value()),
            position,
            chosen,
            visit,
        );
        chosen.pop();
    }
}

struct Region {
    houses: Vec<House>,
    cells: CellSet,
}

/// Runs of rows, runs of columns and patches of boxes, smallest first.
static REGIONS: LazyLock<Vec<Region>> = LazyLock::new(|| {
    let region = |houses: Vec<House>| Region {
        cells: houses.iter().map(|house| house.cells()).collect(),
        houses,
    };
    let is_joined = |region: &Region| {
        region
            .cells
            .first()
            .is_some_and(|c| region.cells.patch_around(c) == region.cells)
    };
    let of_size = |size| {
        let boxes = House::boxes()
            .combinations(size)
            .filter(move |_| size <= MOST_BOXES);
        boxes
            .chain(House::rows().combinations(size))
            .chain(House::columns().combinations(size))
    };
    (1..=MOST_LINES)
        .flat_map(of_size)
        .map(region)
        .filter(is_joined)
        .collect()
});

/// A region and the cages that have blanks both inside and outside it.
#[derive(Clone, Copy)]
struct Border {
    region: &'static Region,
    crossing: [Cage; MOST_CROSSING],
    count: usize,
    /// What the crossing cages' blanks inside the region add up to.
    inside_sum: i32,
}

/// The regions of up to `houses` houses that from one to `most_crossing` cages cross.
fn borders(
    position: &Position,
    most_crossing: usize,
    houses: usize,
) -> impl Iterator<Item = Border> {
    let regions = REGIONS
        .iter()
        .take_while(move |region| region.houses.len() <= houses);
    regions.filter_map(move |region| {
        let mut crossing = [Cage {
            cells: CellSet::EMPTY,
            sum: 0,
        }; MOST_CROSSING];
        let (mut count, mut inside_sum) = (0, region.houses.len() as i32 * i32::from(HOUSE_SUM));
        for cage in position
            .remainders()
            .filter(|cage| cage.cells.intersects(region.cells))
        {
            if cage.cells.is_subset(region.cells) {
                inside_sum -= i32::from(cage.sum);
            } else {
                *crossing[..most_crossing].get_mut(count)? = cage;
                count += 1;
            }
        }
        let placed = || position.grid().sum_in(region.cells - position.blanks());
        (count > 0).then(|| Border {
            region,
            crossing,
            count,
            inside_sum: inside_sum - placed(),
        })
    })
}

impl Border {
    const ALL_INNIES: u8 = 0;
    const ALL_OUTIES: u8 = u8::MAX;

    /// Bit `n` of `counted` says that the `n`th crossing cage's sum is counted, so that it leaves outies.
    fn split(&self, counted: u8) -> Split {
        let (mut innies, mut outies, mut difference) =
            (CellSet::EMPTY, CellSet::EMPTY, self.inside_sum);
        for (index, cage) in self.crossing[..self.count].iter().enumerate() {
            if counted >> index & 1 == 1 {
                outies |= cage.cells - self.region.cells;
                difference -= i32::from(cage.sum);
            } else {
                innies |= cage.cells & self.region.cells;
            }
        }
        Split {
            region: self.region,
            innies,
            outies,
            difference,
        }
    }

    fn one_sided(self) -> [Split; 2] {
        [self.split(Self::ALL_INNIES), self.split(Self::ALL_OUTIES)]
    }
}

/// [`Leftovers`], before it is worth working out which cages were counted.
#[derive(Clone, Copy)]
struct Split {
    region: &'static Region,
    innies: CellSet,
    outies: CellSet,
    difference: i32,
}

impl Split {
    fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    fn pattern(&self, used: SumUse, position: &Position) -> Pattern {
        let Self {
            region,
            innies,
            outies,
            difference,
        } = *self;
        let is_counted = |cells: &CellSet| {
            let has_blanks_inside = (*cells & position.blanks()).intersects(region.cells);
            (has_blanks_inside || cells.is_subset(region.cells)) && !cells.intersects(innies)
        };
        let cages = position
            .puzzle()
            .cages()
            .iter()
            .map(|cage| cage.cells)
            .filter(is_counted)
            .collect();
        Pattern::FortyFive {
            leftovers: Leftovers {
                houses: &region.houses,
                cages,
                innies,
                outies,
                difference,
            },
            used,
        }
    }
}

impl Leftovers {
    pub fn region(&self) -> CellSet {
        self.houses.iter().map(|house| house.cells()).collect()
    }
}
