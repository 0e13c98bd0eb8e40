//! A quick reference for Killer Sudoku, which is both a screen of help and a page to print.
//!
//! Its text is plain ASCII, since that is all that the printed fonts hold.

use itertools::Itertools;

use super::words::{capitalised, combination, spelt};
use crate::puzzle::{HOUSE_SUM, combinations};

pub struct ReferencePart {
    pub heading: &'static str,
    pub lines: Vec<String>,
}

pub fn reference() -> [ReferencePart; 2] {
    let mut one_set: Vec<String> = (2..=7).map(sums_with_one_set).collect();
    one_set.push("Eight cells: every digit but one, which is 45 minus the sum".into());

    let rule_of_45 = [
        "Every row, column and box totals 45. Two total 90, and three 135.",
        "If the cages inside a box make 38, its other cells total 45 - 38 = 7.",
        "If the cages that cover a row make 52, the cells that stick out total 52 - 45 = 7.",
    ];

    [
        ReferencePart {
            heading: "Cages with only one set",
            lines: one_set,
        },
        ReferencePart {
            heading: "The 45 rule",
            lines: rule_of_45.map(String::from).to_vec(),
        },
    ]
}

/// Such as `Two cells: 3 = 1+2, 4 = 1+3, 16 = 7+9, 17 = 8+9`.
fn sums_with_one_set(size: usize) -> String {
    let with_its_set = |sum| match combinations(size, sum) {
        [only] => Some(format!("{sum} = {}", combination(*only))),
        _ => None,
    };
    let sums = (1..=HOUSE_SUM).filter_map(with_its_set).format(", ");

    format!("{} cells: {sums}", capitalised(spelt(size)))
}
