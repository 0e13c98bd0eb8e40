use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::generate::practice;
use crate::logic::{Technique, next_step};

use crate::testing::{any_banked, seeded};

#[test]
fn wording_of_every_technique() {
    let examples = Technique::ALL.iter().map(|&technique| {
        let reasons = practice::puzzles(technique)
            .into_iter()
            .take(2)
            .map(|puzzle| {
                let (position, step) = practice::first_use(&puzzle, technique).unwrap();
                reason(&step, &position)
            });
        format!("== {}\n{}", technique.name(), reasons.format("\n--\n"))
    });
    insta::assert_snapshot!(examples.format("\n\n").to_string());
}

#[test]
fn every_technique_has_a_whole_lesson() {
    for &technique in Technique::ALL {
        let Lesson {
            idea,
            how_to_spot,
            gain,
        } = lesson(technique);
        assert!(
            [idea, how_to_spot, gain]
                .iter()
                .all(|text| text.ends_with('.')),
            "{technique:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_reason_names_every_cell_that_it_changes(puzzle in any_banked()) {
        let mut position = Position::start(&puzzle);
        while let Some(step) = next_step(&position) {
            let text = reason(&step, &position);
            for changed in step.eliminations.iter().chain(step.placement) {
                prop_assert!(text.contains(&changed.cell.to_string()), "{text}");
            }
            prop_assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
            position.apply(&step);
        }
    }
}
