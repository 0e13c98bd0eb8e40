//! The lines by which a first game explains itself, beside the keypad and beside the touch grid.
//!
//! Each is short, since in chat it pushes the top of the picture off a small screen.

use crate::game::Keypad;
use crate::model::Language;
use crate::puzzle::{House, HouseKind, Variant};
use crate::text::{combination, say};
use crate::view::{Guide, Lead};

pub fn guide_in_chat(language: Language, variant: Variant, guide: Guide) -> String {
    let has_cell_keys = Keypad::has_cell_keys(variant.layout());

    match guide {
        Guide::Rule => say!(
            language,
            "guide-rule-in-chat",
            rule = rule(language, variant)
        ),
        Guide::Begin if variant.has_cages() => say!(language, "guide-begin-by-cages-in-chat"),
        Guide::Begin => say!(language, "guide-begin-in-chat"),
        Guide::Move if has_cell_keys => say!(language, "guide-move-by-green-keys"),
        Guide::Move => say!(language, "guide-move-by-arrows"),
        Guide::Mend => say!(language, "guide-mend-in-chat"),
        _ => anywhere(language, variant, guide),
    }
}

/// The server does not know what is selected there. So this gives the line for while nothing is,
/// and then the line for once a cell is. Of a lead, only its own cell counts as selected.
pub fn guide_on_grid(language: Language, variant: Variant, guide: Guide) -> [String; 2] {
    let enter = anywhere(language, variant, Guide::Enter);

    match guide {
        Guide::Rule => [
            say!(
                language,
                "guide-rule-on-grid",
                rule = rule(language, variant)
            ),
            enter,
        ],
        Guide::Begin | Guide::Move | Guide::Enter if variant.has_cages() => {
            [say!(language, "guide-begin-by-cages-on-grid"), enter]
        }
        Guide::Begin | Guide::Move | Guide::Enter => [say!(language, "guide-begin-on-grid"), enter],
        Guide::Lead(lead) => [
            say!(language, "guide-lead-back"),
            question(language, variant, lead),
        ],
        Guide::Mend => std::array::from_fn(|_| say!(language, "guide-mend-on-grid")),
        _ => std::array::from_fn(|_| anywhere(language, variant, guide)),
    }
}

pub(super) fn rule(language: Language, variant: Variant) -> String {
    let size = variant.layout().size();

    if variant.has_cages() {
        say!(language, "rules-killer", size)
    } else {
        say!(language, "rules-classic", size)
    }
}

fn question(language: Language, variant: Variant, lead: Lead) -> String {
    let question = match lead.house.map(House::kind) {
        Some(HouseKind::Row) => say!(language, "guide-lead-row"),
        Some(HouseKind::Column) => say!(language, "guide-lead-column"),
        Some(HouseKind::Box) => say!(language, "guide-lead-box"),
        None => say!(language, "guide-lead-peers"),
    };

    if lead.is_first {
        format!("{} {question}", rule(language, variant))
    } else {
        question
    }
}

/// The lines that speak of no key, and so hold on both front ends.
fn anywhere(language: Language, variant: Variant, guide: Guide) -> String {
    match guide {
        Guide::FirstCage(cage, digits) => say!(
            language,
            "guide-first-cage",
            size = cage.cells.len(),
            sum = cage.sum,
            cell = cage.head(),
            digits = combination(digits)
        ),
        Guide::Lead(lead) => question(language, variant, lead),
        Guide::DeadEnd => say!(language, "guide-dead-end"),
        Guide::Look if variant.has_cages() => say!(language, "guide-look-at-cages"),
        Guide::Look => say!(language, "guide-look"),
        _ if variant.has_cages() => say!(language, "guide-enter-in-cage"),
        _ => say!(language, "guide-enter"),
    }
}
