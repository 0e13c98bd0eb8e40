//! The sentences for subsets, intersections, fish and the Sue de Coq.
//!
//! All of them rest on a house holding each digit exactly once, so each names the houses it uses.

use super::candidates::removal_in;
use super::context::HintContext;
use crate::logic::Arm;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, House};
use crate::text::names::houses;
use crate::text::{and, or, say};

pub fn naked_subset(context: &HintContext, cells: CellSet, digits: DigitSet) -> String {
    // A subset can lie in both a line and a box. Only a house that loses candidates is named.
    let changed: Vec<House> = context.step.changed_houses(cells).collect();

    say!(
        context.language,
        "naked-subset",
        cells = and(cells.iter()),
        options = or(digits.iter()),
        size = cells.len(),
        houses = and(changed.iter().copied()),
        removal = removal_in(&context.step.eliminations, &changed)
    )
}

pub fn hidden_subset(
    context: &HintContext,
    house: House,
    cells: CellSet,
    digits: DigitSet,
) -> String {
    say!(
        context.language,
        "hidden-subset",
        house,
        digits = and(digits.iter()),
        cells = and(cells.iter()),
        size = cells.len(),
        others = and(context.step.eliminations.digits().iter())
    )
}

pub fn intersection(context: &HintContext, digit: Digit, house: House, target: House) -> String {
    say!(
        context.language,
        "intersection",
        house,
        digit,
        places = or(context.position.places_in(house, digit).iter()),
        target,
        removal = removal_in(&context.step.eliminations, &[target])
    )
}

pub fn fish(
    context: &HintContext,
    digit: Digit,
    bases: &[House],
    covers: &[House],
    fins: CellSet,
) -> String {
    let size = bases.len();
    let bases = houses(bases);
    let covers = houses(covers);
    let conclusion = context.conclusion();

    let Some(block) = fins.first().map(Cell::box_house) else {
        return say!(
            context.language,
            "fish",
            bases,
            digit,
            covers,
            size,
            conclusion
        );
    };

    say!(
        context.language,
        "finned-fish",
        bases,
        digit,
        covers,
        fin = and(fins.iter()),
        block,
        size,
        conclusion
    )
}

pub fn sue_de_coq(context: &HintContext, [line, block]: &[Arm; 2]) -> String {
    let all = line.cells | block.cells;

    // A digit that both arms have outside the cells that they share can come once in each.
    let own_digits = |arm: &Arm, other: &Arm| context.position.in_cells(arm.cells - other.cells);
    let twice = own_digits(line, block) & own_digits(block, line);

    let confined = |arm: &Arm| {
        say!(
            context.language,
            "sue-de-coq-arm",
            digits = and((arm.digits - twice).iter()),
            house = arm.house
        )
    };

    let cells = and(all.iter());
    let in_line = confined(line);
    let in_box = confined(block);

    let count = if twice.is_empty() {
        say!(context.language, "sue-de-coq", cells, in_line, in_box)
    } else {
        say!(
            context.language,
            "sue-de-coq-with-repeat",
            cells,
            in_line,
            in_box,
            digits = and(twice.iter())
        )
    };

    let ending = say!(
        context.language,
        "sue-de-coq-ending",
        is_row = matches!(line.house, House::Row(_)),
        size = all.len(),
        conclusion = context.conclusion()
    );

    [count, ending].join(" ")
}
