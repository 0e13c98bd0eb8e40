//! A Mini's keypad has no modes, and nothing past six gets onto its board.

use super::*;
use crate::game::typed::{Cause, TypingError};

/// Its first cage is in r1c1, r2c1 and r3c1.
fn mini_killer() -> Game {
    game(banked("MK2-0001"))
}

#[test]
fn the_arrows_always_pick_a_box_and_the_cell_keys_a_cell() {
    let mut game = mini_killer();

    game.taps(Key::Pad(digit(4)));
    assert_eq!(game.cursor(), cell("r3c4"));

    game.taps(Key::Cell(digit(6)));
    assert_eq!(game.cursor(), cell("r4c6"));

    game.taps(Key::Pad(digit(5)));
    assert_eq!(game.cursor(), cell("r5c1"));
}

#[test]
fn a_key_or_a_move_past_six_changes_nothing() {
    let mut game = mini_killer();
    let before = game.clone();
    let refusal = Err(MoveError::OutOfRange(Layout::Mini));

    for key in [Key::Pad, Key::Cell, Key::Digit] {
        assert_eq!(game.press(key(digit(7)), second(0)), refusal);
    }
    for moves in ["111 117", "711", "171", "11+19"] {
        assert_eq!(game.apply(&entering(moves), second(0)), refusal, "{moves}");
    }

    assert_eq!(game, before);
}

#[test]
fn a_typed_number_past_six_is_told_the_range() {
    let grid = format!("{}7", ".".repeat(35));

    for text in [
        "117",
        "7 1 1",
        "r1c8=1",
        "11+9",
        "11=17",
        "b7-1",
        "r1-8",
        "r1=....7.",
        "1 1 10",
        &grid,
    ] {
        let Err(TypingError::BadMove { cause, layout, .. }) = typed::parse(Layout::Mini, text)
        else {
            panic!("{text} is read");
        };

        assert!(
            matches!(cause, Cause::OutOfRange | Cause::NoSuchCell),
            "{text}"
        );
        assert_eq!(layout, Layout::Mini);
    }
}

#[test]
fn a_row_a_box_and_a_whole_grid_can_be_typed() {
    let typed = |text: &str| typed::parse(Layout::Mini, text).unwrap();
    let solved = solution(&banked("M1-0001")).to_string();
    let rows: Vec<_> = (0..6).map(|row| &solved[6 * row..][..6]).collect();

    assert_eq!(typed("r2=1....6"), typed("211 266"));
    assert_eq!(typed("b2-1").last().unwrap().cell, cell("r2c6"));
    assert_eq!(typed(&solved).len(), 36);
    assert_eq!(typed(&rows.join(" ")), typed(&solved));
}

#[test]
fn notes_and_sets_stop_at_six() {
    let mut game = mini_killer();
    game.does(Action::AutoNotes);

    let sets = CageSets::around(game.board(), cell("r1c1")).unwrap();
    assert_eq!(sets.open().collect::<Vec<_>>(), [digits("456")]);
    assert_eq!(game.entries().visible_notes().digits(), digits("123456"));
}
