//! The sentences for subsets, intersections, fish and the Sue de Coq.
//!
//! All of them rest on a house holding each digit exactly once, so each names the houses it uses.

use super::context::HintContext;
use super::words::{self, and, capitalised, or, spelt};
use crate::logic::Arm;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, House};

pub fn naked_subset(context: &HintContext, cells: CellSet, digits: DigitSet) -> String {
    // A subset can lie in both a line and a box. Only a house that loses candidates is named.
    let houses: Vec<House> = context.step.changed_houses(cells).collect();

    format!(
        "{cells} can only be {digits}, so between them they use up those {size} digits of \
         {names}. Remove {removal}.",
        cells = and(cells.iter()),
        digits = or(digits.iter()),
        size = spelt(cells.len()),
        names = and(&houses),
        removal = words::removal_in(&context.step.eliminations, &houses),
    )
}

pub fn hidden_subset(
    context: &HintContext,
    house: House,
    cells: CellSet,
    digits: DigitSet,
) -> String {
    format!(
        "In {house}, the digits {digits} fit only in {cells}. These {size} digits fill those \
         {size} cells, so remove {others} from them.",
        digits = and(digits.iter()),
        cells = and(cells.iter()),
        size = spelt(cells.len()),
        others = and(context.step.eliminations.digits().iter()),
    )
}

pub fn intersection(context: &HintContext, digit: Digit, source: House, target: House) -> String {
    format!(
        "In {source}, {digit} can only go in {places}. Whichever it is, that is the {digit} of \
         {target} too. So remove {removal}.",
        places = or(context.position.places_in(source, digit).iter()),
        removal = words::removal_in(&context.step.eliminations, &[target]),
    )
}

pub fn fish(
    context: &HintContext,
    digit: Digit,
    bases: &[House],
    covers: &[House],
    fins: CellSet,
) -> String {
    let size = spelt(bases.len());
    let bases = capitalised(words::houses(bases));
    let covers = words::houses(covers);
    let conclusion = context.conclusion();

    let need = format!("{bases} each need a place for {digit}");
    let use_up =
        format!("those {size} {digit}s are also the {digit}s of {covers}, which can have no other");

    let Some(block) = fins.first().map(Cell::box_house) else {
        return format!("{need}, and all their places lie in {covers}. So {use_up}: {conclusion}.");
    };

    format!(
        "{need}. Their places lie in {covers}, except for the fin at {fin}. If {digit} is in the \
         fin, the rest of {block} cannot have it. If not, {use_up}. Either way, {conclusion}.",
        fin = and(fins.iter()),
    )
}

pub fn sue_de_coq(context: &HintContext, [line, block]: &[Arm; 2]) -> String {
    let cells = line.cells | block.cells;

    // A digit that both arms have outside the cells that they share can come once in each.
    let own_digits = |arm: &Arm, other: &Arm| context.position.in_cells(arm.cells - other.cells);
    let twice = own_digits(line, block) & own_digits(block, line);

    let confined = |digits: DigitSet, house: House| {
        let digits = digits - twice;
        format!("{} only in {house}", and(digits.iter()))
    };
    let repeats = if twice.is_empty() {
        "so no digit can repeat".into()
    } else {
        format!("so only {} can come twice, once in each", and(twice.iter()))
    };

    format!(
        "Take {listed}. They have {in_line}, and {in_box}, {repeats}. That is just enough to fill \
         {size} cells, so all are needed, and the rest of the {kind} and of the box must do \
         without: {conclusion}.",
        listed = and(cells.iter()),
        in_line = confined(line.digits, line.house),
        in_box = confined(block.digits, block.house),
        size = spelt(cells.len()),
        kind = line.house.kind(),
        conclusion = context.conclusion(),
    )
}
