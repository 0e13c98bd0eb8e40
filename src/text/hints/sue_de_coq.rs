//! The sentences for the Sue de Coq.

use super::context::HintContext;
use crate::logic::Arm;
use crate::puzzle::HouseKind;
use crate::text::{and, say};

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
        is_row = line.house.kind() == HouseKind::Row,
        size = all.len(),
        conclusion = context.conclusion()
    );

    [count, ending].join(" ")
}
