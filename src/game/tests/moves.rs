//! Digits, notes, undo and the end of a game.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::testing::{any_banked, any_input, seeded};
use crate::text::combination;

fn sets_at_cursor(game: &Game) -> CageSets {
    CageSets::around(game.board(), game.cursor()).unwrap()
}

fn open_sets(game: &Game) -> String {
    let sets = sets_at_cursor(game).sets.into_iter();
    sets.filter(|set| set.is_open())
        .map(|set| combination(set.digits))
        .join(" ")
}

#[test]
fn a_digit_leaves_the_notes_of_its_row_column_box_and_cage() {
    let mut game = killer(&["r3c3 r3c4 r4c4"]);

    game.types("39+19 93+19 11+19 44+19 55+19 339");

    for peer in ["r3c9", "r9c3", "r1c1", "r4c4"] {
        assert_eq!(game.notes(peer), digits("1"), "{peer}");
    }
    assert_eq!(game.notes("r5c5"), digits("19"));
}

#[test]
fn a_slip_wipes_out_no_notes() {
    let mut game = killer(&["r1c1 r1c2", "r5c1 r5c2"]);
    game.types("199 91+19 11+12");

    game.types("119");
    assert_eq!(game.notes("r9c1"), digits("19"));

    game.types("110");
    assert_eq!(game.notes("r1c1"), digits("12"));
}

#[test]
fn conflicts_are_repeats_and_full_cages_that_miss_their_sums() {
    let mut game = killer(&["r1c1 r1c2", "r3c3 r3c4 r4c4"]);

    game.types("111 123 339 449");

    let conflicts = game.board().conflicts();
    assert!(
        matches!(
            conflicts[..],
            [
                Conflict::InCage { .. },
                Conflict::WrongSum { actual: 4, .. }
            ]
        ),
        "{conflicts:?}"
    );
}

#[test]
fn a_batch_is_all_or_nothing_and_one_undo_step() {
    let start = game(banked("C1-0001"));
    let givens = start.board().puzzle().givens();
    let clue = givens.entries().next().unwrap();
    let two_moves = givens
        .blanks()
        .iter()
        .take(2)
        .map(|cell| format!("{cell}=1"))
        .join(" ");
    let mut game = start.clone();

    let erasing_clue = entering(&format!("{two_moves} {}=0", clue.cell));
    assert_eq!(
        game.apply(&erasing_clue, second(0)),
        Err(MoveError::Clue(clue.cell))
    );
    assert_eq!(game, start);

    game.types(&format!("{two_moves} {}={}", clue.cell, clue.digit));
    game.does(Action::Undo);
    assert_eq!(game.entries(), start.entries());
}

#[test]
fn undo_reaches_back_five_hundred_steps() {
    let mut game = killer(&[]);
    game.taps(Key::CycleNotes);
    for _ in 0..600 {
        game.taps(Key::Digit(digit(1)));
    }

    let undone = std::iter::from_fn(|| game.apply(&Action::Undo, second(0)).ok());

    assert_eq!(undone.count(), 500);
}

#[test]
fn the_combination_helper_gives_the_known_answers() {
    assert_eq!(open_sets(&killer(&["r1c1 r1c2"])), "1+2");

    let mut game = killer(&["r2c3 r3c3 r3c2"]);
    game.types("23+123456789");
    assert_eq!(open_sets(&game), "6+8+9");

    let mut game = killer(&["r3c3 r3c4"]);
    game.types("399 33+123456789");
    assert_eq!(open_sets(&game), "2+8 3+7 4+6");
}

#[test]
fn crossing_off_narrows_the_common_digits_and_can_be_taken_back() {
    let mut game = killer(&["r1c1 r1c2 r2c2"]);
    assert_eq!(open_sets(&game), "1+2+5 1+3+4");
    assert_eq!(sets_at_cursor(&game).needed, digits("1"));

    game.taps(Key::ToggleSet(digits("134")));
    assert_eq!(sets_at_cursor(&game).needed, digits("125"));

    game.taps(Key::ToggleSet(digits("134")));
    assert_eq!(open_sets(&game), "1+2+5 1+3+4");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_play_keeps_the_clues_and_undoes_to_the_start(
        puzzle in any_banked(),
        inputs in prop::collection::vec(any_input(), 0..70),
    ) {
        let mut game = game(puzzle.clone());
        let start = game.entries().clone();

        for (input, time) in inputs.iter().zip(0..) {
            let before = game.clone();
            if input.play(&mut game, second(time)).is_err() {
                prop_assert_eq!(&game, &before, "a refusal changed the game");
            }

            let digits = game.board().digits();
            let mut clues = puzzle.givens().entries();
            prop_assert!(clues.all(|clue| digits[clue.cell] == Some(clue.digit)));
            prop_assert!(game.board().state().assisted >= before.board().state().assisted);
        }

        prop_assume!(game.board().outcome().is_none());
        game.does(Action::Resume);
        let end = game.entries().clone();
        let steps = game.seat().history.done.len();

        for _ in 0..steps {
            game.does(Action::Undo);
        }
        prop_assert_eq!(game.entries(), &start);

        for _ in 0..steps {
            game.does(Action::Redo);
        }
        prop_assert_eq!(game.entries(), &end);
    }
}
