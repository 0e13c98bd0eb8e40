use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::explain::words::combination;

fn open_sets(game: &Game) -> String {
    game.cage_sets()
        .unwrap()
        .sets
        .iter()
        .filter(|set| set.is_open())
        .map(|set| combination(set.digits))
        .join(" ")
}

#[test]
fn the_pad_picks_a_box_and_then_its_cells() {
    let mut game = killer(&[]);
    game.enter_text("445");
    game.press(Action::Pad(digit(5)));
    assert_eq!(
        (game.state.keypad.cursor, game.state.keypad.pad),
        (cell("r4c5"), Pad::Cells)
    );
    game.press(Action::Pad(digit(9)));
    assert_eq!(
        (game.state.keypad.cursor, game.state.keypad.pad),
        (cell("r6c6"), Pad::Cells)
    );
    game.press(Action::Back);
    assert_eq!(game.state.keypad.pad, Pad::Boxes);
}

#[test]
fn a_digit_moves_on_through_the_cage_and_then_the_box_but_a_clash_stays() {
    let mut game = killer(&["r1c1 r2c1"]);
    let cursors = [1, 4, 4].map(|value| {
        game.press(Action::Digit(digit(value)));
        game.state.keypad.cursor
    });
    assert_eq!(cursors, ["r2c1", "r2c2", "r2c2"].map(cell));
    game.press(Action::Undo);
    game.press(Action::Undo);
    assert_eq!(game.state.keypad.cursor, cell("r2c1"));
}

#[test]
fn notes_go_to_the_cell_or_to_its_whole_cage() {
    let mut game = killer(&["r1c1 r2c1"]);
    for value in [2, 3] {
        game.press(Action::CycleNotes);
        game.press(Action::Digit(digit(value)));
    }
    assert_eq!(
        [game.notes("r1c1"), game.notes("r2c1")],
        [digits("23"), digits("3")]
    );
    game.press(Action::Digit(digit(3)));
    assert_eq!(
        [game.notes("r1c1"), game.notes("r2c1")],
        [digits("2"), digits("")]
    );
}

#[test]
fn a_digit_leaves_the_notes_of_its_row_column_box_and_cage() {
    let mut game = killer(&["r3c3 r3c4 r4c4"]);
    game.enter_text("39+19 93+19 11+19 44+19 55+19 339");
    assert_eq!(
        ["r3c9", "r9c3", "r1c1", "r4c4", "r5c5"].map(|name| game.notes(name)),
        ["1", "1", "1", "1", "19"].map(digits)
    );
}

#[test]
fn a_slip_wipes_out_no_notes() {
    let mut game = killer(&["r1c1 r1c2", "r5c1 r5c2"]);
    game.enter_text("199 91+19 11+12");
    game.enter_text("119");
    assert_eq!(game.notes("r9c1"), digits("19"));
    game.enter_text("110");
    assert_eq!(game.notes("r1c1"), digits("12"));
}

#[test]
fn conflicts_are_repeats_and_full_cages_that_miss_their_sums() {
    let mut game = killer(&["r1c1 r1c2", "r3c3 r3c4 r4c4"]);
    game.enter_text("111 123 339 449");
    let conflicts = game.conflicts();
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
    let mut game = game(banked("C1-0001"));
    let (start, clue) = (game.clone(), game.puzzle.givens().entries().next().unwrap());
    let blanks = game
        .puzzle
        .givens()
        .blanks()
        .iter()
        .take(2)
        .map(|cell| format!("{cell}=1"))
        .join(" ");
    let bad = typed::parse(&format!("{blanks} {}=0", clue.cell)).unwrap();
    assert_eq!(
        game.apply(&Action::Enter(bad), second(0)),
        Err(Refusal::Clue(clue.cell))
    );
    assert_eq!(game, start);
    game.enter_text(&format!("{blanks} {}={}", clue.cell, clue.digit));
    game.press(Action::Undo);
    assert_eq!(game.state.board, start.state.board);
}

#[test]
fn undo_reaches_back_five_hundred_steps() {
    let mut game = killer(&[]);
    game.press(Action::CycleNotes);
    (0..600).for_each(|_| drop(game.press(Action::Digit(digit(1)))));
    assert_eq!(
        std::iter::from_fn(|| game.apply(&Action::Undo, second(0)).ok()).count(),
        500
    );
}

#[test]
fn the_combination_helper_gives_the_known_answers() {
    assert_eq!(open_sets(&killer(&["r1c1 r1c2"])), "1+2");
    let mut game = killer(&["r2c3 r3c3 r3c2"]);
    game.enter_text("23+123456789");
    assert_eq!(open_sets(&game), "6+8+9");
    let mut game = killer(&["r3c3 r3c4"]);
    game.enter_text("399 33+123456789");
    assert_eq!(open_sets(&game), "2+8 3+7 4+6");
}

#[test]
fn crossing_off_narrows_the_common_digits_and_can_be_taken_back() {
    let mut game = killer(&["r1c1 r1c2 r2c2"]);
    assert_eq!(
        (
            open_sets(&game).as_str(),
            game.cage_sets().unwrap().common_digits()
        ),
        ("1+2+5 1+3+4", digits("1"))
    );
    game.press(Action::ToggleSet(digits("134")));
    assert_eq!(game.cage_sets().unwrap().common_digits(), digits("125"));
    game.press(Action::ToggleSet(digits("134")));
    assert_eq!(open_sets(&game), "1+2+5 1+3+4");
}

#[test]
fn the_timer_starts_at_the_first_move_skips_pauses_and_caps_gaps() {
    let mut game = killer(&[]);
    let steps = [
        (0, Action::Next),
        (100, Action::AutoNotes),
        (130, Action::Pause),
        (9000, Action::Resume),
        (20_000, Action::Next),
    ];
    steps
        .iter()
        .for_each(|(time, action)| drop(game.apply(action, second(*time)).unwrap()));
    assert_eq!(
        game.state.timer.elapsed(second(20_005)),
        Duration::from_secs(30 + 600 + 5)
    );
}

#[test]
fn a_finished_games_time_stands_still() {
    let mut game = killer(&[]);
    game.enter_text("111");
    game.apply(
        &Action::Enter(typed::parse(&pattern().to_string()).unwrap()),
        second(90),
    )
    .unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.apply(&Action::Undo, second(200)), Err(Refusal::Over));
    assert_eq!(
        game.state.timer.elapsed(second(500)),
        Duration::from_secs(90)
    );
}
