//! Typed moves, as people really type them.

use itertools::Itertools;
use proptest::prelude::*;

use super::{killer, pattern};
use crate::game::typed::{Cause, TypingError, parse};
use crate::game::{Action, Event};
use crate::model::Language;
use crate::puzzle::Layout;
use crate::testing::{mangled, second, seeded};
use crate::text::errors::mistyped;

/// What is typed, and how the moves that it makes are echoed.
const SAMPLES: [(&str, &str); 20] = [
    ("475", "r4c7=5"),
    (" 4 7 5 ", "r4c7=5"),
    ("R4C7 5 R1C4 = 7", "r4c7=5 r1c4=7"),
    ("r4c7:5;r1c1=2,\r\n333", "r4c7=5 r1c1=2 r3c3=3"),
    ("470 r1c2=0", "r4c7=0 r1c2=0"),
    ("47+125 r4c7-2", "r4c7+125 r4c7-2"),
    ("47+125 4 7 5", "r4c7+125 r4c7=5"),
    ("31+1, 3 5 7", "r3c1+1 r3c5=7"),
    ("31+1 357", "r3c1+1 r3c5=7"),
    ("4 7 5. r1c1 2.", "r4c7=5 r1c1=2"),
    ("r1c12+78", "r1c1+78 r1c2+78"),
    ("R21C3-4", "r1c3-4 r2c3-4"),
    ("r12c34+5", "r1c3+5 r1c4+5 r2c3+5 r2c4+5"),
    ("11=78 r2c12 = 87", "r1c1=78 r2c1=78 r2c2=78"),
    (
        "b9-7",
        "r7c7-7 r7c8-7 r7c9-7 r8c7-7 r8c8-7 r8c9-7 r9c7-7 r9c8-7 r9c9-7",
    ),
    ("r4=..5.1...9", "r4c3=5 r4c5=1 r4c9=9"),
    ("r4=0050…01", "r4c3=5 r4c9=1"),
    ("４７５、４７＋１", "r4c7=5 r4c7+1"),
    ("47–2 47—3", "r4c7-2 r4c7-3"),
    ("`475`", "r4c7=5"),
];

fn echo(text: &str) -> String {
    parse(Layout::Full, text).unwrap().iter().join(" ")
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
        ("r10c1=5", Cause::NoSuchCell),
        ("r1c11+5", Cause::NoSuchCell),
        ("10 1", Cause::NoSuchCell),
        ("47.5", Cause::Punctuated),
        ("b0-5", Cause::NoSuchCell),
        ("4", Cause::LoneDigit),
        ("47", Cause::NoDigit),
        ("4 7", Cause::NoDigit),
        ("r4c7=", Cause::NoDigit),
        ("12 8", Cause::UnevenSpaces),
        ("1 28", Cause::UnevenSpaces),
        ("1.2.8", Cause::Punctuated),
        ("1-2-8", Cause::Punctuated),
        ("r1c2 +12", Cause::SpacedSign),
        ("r1c2+ 12", Cause::SpacedSign),
        ("r4 -7", Cause::SpacedSign),
        ("31+1 3 5 7", Cause::NotesOrMove),
        ("31+1 3", Cause::BadNotes),
        ("47=55", Cause::OutOfRange),
        ("47+55", Cause::BadNotes),
        ("1 4 10", Cause::OutOfRange),
        ("1 12 6", Cause::OutOfRange),
        ("r1c4 12", Cause::OutOfRange),
        ("1.4.10", Cause::OutOfRange),
        ("..5.1...9", Cause::GridLength(9)),
        ("r12c3", Cause::ListWithoutNotes),
        ("r1c12=7", Cause::DigitInSeveralCells),
        ("c3+7", Cause::HouseOnlyLosesNotes),
        ("475123", Cause::Length(6)),
        ("47+", Cause::BadNotes),
        ("47+10", Cause::BadNotes),
        ("r4=123", Cause::BadRow),
    ];

    for (text, cause) in cases {
        assert_eq!(
            parse(Layout::Full, &format!("111, {text}")),
            Err(TypingError::BadMove {
                layout: Layout::Full,
                text: text.into(),
                cause
            })
        );
    }
    assert_eq!(parse(Layout::Full, " , "), Err(TypingError::Empty));
}

#[test]
fn a_number_past_nine_is_told_the_range_in_any_form() {
    let forms = [
        "R C D", "R,C,D", "R.C.D", "R-C-D", "rRcC D", "rRcC=D", "rRcC:D", "RC D",
    ];

    for (form, large) in forms.into_iter().cartesian_product(["10", "11", "20"]) {
        for [row, column, digit] in [[large, "4", "6"], ["1", large, "6"], ["1", "4", large]] {
            let text = form
                .replace('R', row)
                .replace('C', column)
                .replace('D', digit);

            let Err(TypingError::BadMove { cause, .. }) = parse(Layout::Full, &text) else {
                panic!("{text} is read");
            };
            assert!(
                mistyped(Language::ENGLISH, cause, Layout::Full).contains("1 to 9"),
                "{text}: {cause}"
            );
        }
    }
}

#[test]
fn a_long_column_is_not_read_as_a_column_and_a_digit() {
    for text in ["r2c10", "r2c12", "r2c11"] {
        let error = parse(Layout::Full, text).unwrap_err();

        assert!(
            matches!(error, TypingError::BadMove { cause, .. } if mistyped(Language::ENGLISH, cause, Layout::Full).contains("1 to 9"))
        );
    }
}

#[test]
fn only_the_moves_that_change_something_are_reported() {
    let mut game = killer(&["r1c1 r1c2"]);
    game.types("475 11+12");
    let mut reported = |text| {
        game.apply(
            &Action::Enter(parse(Layout::Full, text).unwrap()),
            second(1),
        )
    };

    for idle in ["140", "475", "11+1", "11-9", "11=12", "223 220"] {
        assert_eq!(reported(idle), Ok(Event::Entered(Vec::new())), "{idle}");
    }
    assert_eq!(
        reported("475 486"),
        Ok(Event::Entered(parse(Layout::Full, "486").unwrap()))
    );
}

#[test]
fn the_full_stop_that_a_phone_adds_is_dropped() {
    assert_eq!(
        parse(Layout::Full, "475. r1c2+12."),
        parse(Layout::Full, "475 r1c2+12")
    );
}

#[test]
fn a_comma_is_blamed_only_where_it_cuts_a_move() {
    let cause = |text| match parse(Layout::Full, text) {
        Err(TypingError::BadMove { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };

    assert_eq!(cause("4,7,5"), Cause::CutInTwo);
    assert_eq!(cause("r4c7\n5"), Cause::CutInTwo);
    assert_eq!(cause("47, 123"), Cause::NoDigit);
}

#[test]
fn two_thousand_characters_read_and_more_do_not() {
    assert_eq!(parse(Layout::Full, &"475 ".repeat(500)).unwrap().len(), 500);
    assert_eq!(
        parse(Layout::Full, &"475 ".repeat(501)),
        Err(TypingError::TooLong)
    );
    assert_eq!(
        parse(Layout::Full, &"4".repeat(10_000_000)),
        Err(TypingError::TooLong)
    );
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
        match parse(Layout::Full, &text) {
            Ok(moves) => {
                let echoed = moves.iter().join(" ");
                prop_assert_eq!(echo(&echoed), echoed);
            }
            Err(TypingError::BadMove { text, .. }) => prop_assert!(!text.is_empty()),
            Err(error) => prop_assert_eq!(error, TypingError::Empty),
        }
    }

    #[test]
    fn whatever_is_typed_is_made_whole_or_changes_nothing(
        texts in prop::collection::vec(mangled(sound_inputs()), 1..4),
    ) {
        let mut game = killer(&["r1c1 r1c2"]);
        game.types("475 11+12 99+19");
        let before = game.clone();

        if let Ok(moves) = parse(Layout::Full, &texts.join(" ")) {
            match game.apply(&Action::Enter(moves), second(1)) {
                Ok(_) => prop_assert!(game.seat().history.done.len() <= 2),
                Err(_) => prop_assert_eq!(game, before),
            }
        }
    }
}
