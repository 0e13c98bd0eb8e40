//! Pins the wording of every technique, and checks what must hold for any explanation.

use itertools::Itertools;
use proptest::prelude::*;

use super::{lesson, reason};
use crate::generate::practice;
use crate::logic::{Position, Technique, next_step};
use crate::puzzle::Puzzle;
use crate::testing::{any_banked, seeded};

const EXAMPLES_PER_TECHNIQUE: usize = 2;

/// A heading, and the explanation of the technique's first use in some of its practice puzzles.
fn worded_examples(technique: Technique) -> String {
    let explain_first_use = |puzzle: &Puzzle| {
        let (position, step) = practice::first_use(puzzle, technique).unwrap();
        reason(&step, &position)
    };

    let reasons = practice::puzzles(technique)
        .iter()
        .take(EXAMPLES_PER_TECHNIQUE)
        .map(explain_first_use)
        .join("\n--\n");

    format!("== {}\n{reasons}", technique.name())
}

#[test]
fn wording_of_every_technique() {
    let examples = Technique::ALL.iter().copied().map(worded_examples);

    insta::assert_snapshot!(examples.format("\n\n").to_string());
}

#[test]
fn every_technique_has_a_whole_lesson() {
    for &technique in Technique::ALL {
        let lesson = lesson(technique);

        for text in [lesson.idea, lesson.how_to_spot, lesson.gain] {
            assert!(text.ends_with('.'), "{technique:?}: {text:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_reason_is_tidy_and_names_every_cell_that_it_changes(puzzle in any_banked()) {
        let mut position = Position::start(&puzzle);

        while let Some(step) = next_step(&position) {
            let text = reason(&step, &position);

            for changed in step.eliminations.iter().chain(step.placement) {
                prop_assert!(text.contains(&changed.cell.to_string()), "{text}");
            }

            // A stray space is what an empty phrase leaves behind.
            let has_stray_space = text.contains("  ") || text.contains(" .");
            prop_assert!(!has_stray_space, "{text}");
            prop_assert!(text.ends_with('.'), "{text}");

            position.apply(&step);
        }
    }
}
