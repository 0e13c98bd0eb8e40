//! Typed moves, as people really type them.

use itertools::Itertools;
use proptest::prelude::*;

use super::pattern;
use crate::game::typed::{Cause, TypingError, parse};
use crate::testing::{mangled, seeded};

/// What is typed, and how the moves that it makes are echoed.
const SAMPLES: [(&str, &str); 12] = [
    ("475", "r4c7=5"),
    (" 4 7 5 ", "r4c7=5"),
    ("R4C7 5 R1C4 = 7", "r4c7=5 r1c4=7"),
    ("r4c7:5;r1c1=2,\r\n333", "r4c7=5 r1c1=2 r3c3=3"),
    ("470 r1c2=0", "r4c7=0 r1c2=0"),
    ("47+125 r4c7-2", "r4c7+125 r4c7-2"),
    ("47+1 2 3 4", "r4c7+1 r2c3=4"),
    ("r4=..5.1...9", "r4c3=5 r4c5=1 r4c9=9"),
    ("r4=0050…01", "r4c3=5 r4c9=1"),
    ("４７５、４７＋１", "r4c7=5 r4c7+1"),
    ("47–2 47—3", "r4c7-2 r4c7-3"),
    ("`475`", "r4c7=5"),
];

fn echo(text: &str) -> String {
    parse(text).unwrap().iter().join(" ")
}

#[test]
fn every_form_of_move_reads() {
    for (typed, moves) in SAMPLES {
        assert_eq!(echo(typed), moves, "{typed}");
    }
}

#[test]
fn a_grid_reads_as_one_word_or_as_nine() {
    let one_word = format!("7{}2", ".".repeat(79));
    let nine_words = format!("700000000\n{}........2", "......... ".repeat(7));

    assert_eq!(echo(&one_word), "r1c1=7 r9c9=2");
    assert_eq!(echo(&nine_words), "r1c1=7 r9c9=2");
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    let cases = [
        ("banana", Cause::NotAMove),
        ("075", Cause::NoSuchCell),
        ("47", Cause::Incomplete),
        ("4 7", Cause::Incomplete),
        ("475123", Cause::Length(6)),
        ("47+", Cause::BadNotes),
        ("47+10", Cause::BadNotes),
        ("r4=123", Cause::BadRow),
    ];

    for (text, cause) in cases {
        assert_eq!(
            parse(&format!("111, {text}")),
            Err(TypingError::BadMove {
                text: text.into(),
                cause
            })
        );
    }
    assert_eq!(parse(" , "), Err(TypingError::Empty));
}

#[test]
fn two_thousand_characters_read_and_more_do_not() {
    assert_eq!(parse(&"475 ".repeat(500)).unwrap().len(), 500);
    assert_eq!(parse(&"475 ".repeat(501)), Err(TypingError::TooLong));
    assert_eq!(parse(&"4".repeat(10_000_000)), Err(TypingError::TooLong));
}

fn sound_inputs() -> Vec<String> {
    let mut inputs = SAMPLES.map(|(typed, _)| typed.to_string()).to_vec();
    inputs.push(pattern().to_string());
    inputs
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_reads_has_an_echo_that_reads_the_same(
        text in mangled(sound_inputs()),
    ) {
        match parse(&text) {
            Ok(moves) => prop_assert_eq!(parse(&moves.iter().join(" ")), Ok(moves)),
            Err(TypingError::BadMove { text, .. }) => prop_assert!(!text.is_empty()),
            Err(error) => prop_assert_eq!(error, TypingError::Empty),
        }
    }
}
