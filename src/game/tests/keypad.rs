//! Where the cursor goes, and what each key does there.

use super::*;

#[test]
fn the_pad_picks_a_box_and_then_its_cells() {
    let mut game = killer(&[]);
    game.types("445");

    game.taps(Key::Pad(digit(5)));
    assert_eq!(game.cursor(), cell("r4c5"));
    assert_eq!(game.seat().keypad.pad, Pad::Cells);

    game.taps(Key::Pad(digit(9)));
    assert_eq!(game.cursor(), cell("r6c6"));
    assert_eq!(game.seat().keypad.pad, Pad::Cells);

    game.taps(Key::Back);
    assert_eq!(game.seat().keypad.pad, Pad::Boxes);
}

#[test]
fn a_digit_moves_on_through_the_cage_and_then_the_box_but_a_clash_stays() {
    let mut game = killer(&["r1c1 r2c1"]);

    let cursors = [1, 4, 4].map(|value| {
        game.taps(Key::Digit(digit(value)));
        game.cursor()
    });
    assert_eq!(cursors, ["r2c1", "r2c2", "r2c2"].map(cell));

    game.does(Action::Undo);
    game.does(Action::Undo);
    assert_eq!(game.cursor(), cell("r2c1"));
}

#[test]
fn notes_go_to_the_cell_or_to_its_whole_cage() {
    let mut game = killer(&["r1c1 r2c1"]);
    let notes = |game: &Game| ["r1c1", "r2c1"].map(|name| game.notes(name));

    game.taps(Key::CycleNotes);
    game.taps(Key::Digit(digit(2)));
    game.taps(Key::CycleNotes);
    game.taps(Key::Digit(digit(3)));
    assert_eq!(notes(&game), ["23", "3"].map(digits));

    game.taps(Key::Digit(digit(3)));
    assert_eq!(notes(&game), ["2", ""].map(digits));
}

#[test]
fn a_digit_moves_on_to_the_last_blank_of_its_cage_or_else_to_a_cell_with_one_note() {
    let mut game = killer(&["r1c1 r2c1"]);
    game.types("99+18 55+19");

    game.types("111");
    assert_eq!(game.cursor(), cell("r2c1"));

    game.types("99-1 214");
    assert_eq!(game.cursor(), cell("r9c9"));
}

#[test]
fn the_cage_keys_pass_over_full_cages_and_go_round() {
    let mut game = killer(&["r1c1 r2c1"]);
    game.types("122 11+1");

    game.taps(Key::NextCage);
    assert_eq!(game.cursor(), cell("r1c3"));

    game.taps(Key::PreviousCage);
    game.taps(Key::PreviousCage);
    assert_eq!(game.cursor(), cell("r9c9"));
}
