//! Sue de Coq: a locked set that bends, with one arm in a line and the other in a box.

use itertools::Itertools;

use super::findings::{Findings, Offer, Search};
use crate::logic::{Arm, Pattern, Position};
use crate::puzzle::{CellSet, DigitSet, House};

/// A larger pattern is too much for a person to see.
const MOST_CELLS: usize = 8;

/// Sue de Coq: cells where a line crosses a box have at least two candidates too many, and other
/// cells of the line and of the box take up the surplus between them.
///
/// Say r1c1 and r1c2 are both `{1,2,3,4}`, r1c7 is `{1,2}`, and r2c3 is `{3,4}`. None of the four
/// digits can repeat in those four cells, so all are used. The rest of row 1 loses 1 and 2, and the
/// rest of box 1 loses 3 and 4.
pub fn sue_de_coq(position: &Position, found: &mut Findings) -> Search {
    let mut offers = Vec::new();

    for (line, block) in position
        .layout()
        .lines()
        .cartesian_product(position.layout().boxes())
    {
        let crossing = position.blanks_in(line) & block.cells();

        for core in crossing.subsets().filter(|core| core.len() >= 2) {
            offers.extend(around_core(core, [line, block], position));
        }
    }

    offers.retain(|offer| offer.size <= MOST_CELLS);
    found.eliminate_shortest_first(offers)
}

/// Some cells of one of the two houses, outside the core.
#[derive(Clone, Copy)]
struct Partners {
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits they must take.
    taken: usize,
}

fn around_core(core: CellSet, [line, block]: [House; 2], position: &Position) -> Vec<Offer> {
    let core_digits = position.in_cells(core);
    let surplus = core_digits.len().saturating_sub(core.len());
    if surplus < 2 {
        return Vec::new();
    }

    let in_line = partners(line, core, position);
    let in_box = partners(block, core, position);

    let mut offers = Vec::new();
    for (of_line, of_box) in in_line.iter().cartesian_product(&in_box) {
        let take_different_digits = !core_digits.intersects(of_line.digits & of_box.digits);
        let take_the_surplus = of_line.taken + of_box.taken == surplus;
        if !take_different_digits || !take_the_surplus || of_line.cells.intersects(of_box.cells) {
            continue;
        }

        // A digit of the core that one arm lacks can be only in the other arm's house.
        let arm = |house, own: &Partners, other: &Partners| Arm {
            house,
            cells: core | own.cells,
            digits: own.digits | (core_digits - other.digits),
        };
        let arms = [arm(line, of_line, of_box), arm(block, of_box, of_line)];

        let cleared_by = |arm: &Arm| {
            let rest_of_house = arm.house.cells() - arm.cells;
            position.candidates().within(rest_of_house, arm.digits)
        };

        offers.push(Offer {
            size: (arms[0].cells | arms[1].cells).len(),
            eliminations: arms.iter().map(cleared_by).collect(),
            pattern: Pattern::SueDeCoq(arms),
        });
    }

    offers
}

/// The groups of the house's other blanks that must take at least one of the core's digits.
fn partners(house: House, core: CellSet, position: &Position) -> Vec<Partners> {
    let core_digits = position.in_cells(core);

    let as_partners = |cells: CellSet| {
        let digits = position.in_cells(cells);
        let taken = cells.len().saturating_sub((digits - core_digits).len());

        (taken > 0).then_some(Partners {
            cells,
            digits,
            taken,
        })
    };

    let other_blanks = position.blanks_in(house) - core;
    other_blanks.subsets().filter_map(as_partners).collect()
}
