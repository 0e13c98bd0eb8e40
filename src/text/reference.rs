//! A quick reference for Killer Sudoku, which is both a screen of help and a page to print.
//!
//! Its text is plain ASCII, since that is all that the printed fonts hold.

use itertools::Itertools;

use super::{combination, say};
use crate::model::Language;
use crate::puzzle::{HOUSE_SUM, combinations};

pub struct ReferencePart {
    pub heading: String,
    pub lines: Vec<String>,
}

pub fn reference(language: Language) -> [ReferencePart; 2] {
    let mut one_set: Vec<String> = (2..=7)
        .map(|size| sums_with_one_set(language, size))
        .collect();
    one_set.push(say!(language, "reference-eight-cells"));

    let rule_of_45 = vec![
        say!(language, "reference-totals"),
        say!(language, "reference-innies"),
        say!(language, "reference-outies"),
    ];

    [
        ReferencePart {
            heading: say!(language, "reference-one-set"),
            lines: one_set,
        },
        ReferencePart {
            heading: say!(language, "reference-forty-five"),
            lines: rule_of_45,
        },
    ]
}

/// Such as `Two cells: 3 = 1+2, 4 = 1+3, 16 = 7+9, 17 = 8+9`.
fn sums_with_one_set(language: Language, size: usize) -> String {
    let with_its_set = |sum| match combinations(size, sum) {
        [only] => Some(format!("{sum} = {}", combination(*only))),
        _ => None,
    };
    let sums = (1..=HOUSE_SUM).filter_map(with_its_set).join(", ");

    say!(language, "reference-sums", size, sums)
}
