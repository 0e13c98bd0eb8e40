//! Several seats at one board.

use super::*;

fn board_with_two_seats() -> (Board, Seat, Seat) {
    let board = killer(&["r1c1 r1c2"]).board().clone();
    let seat = Seat::at(&board);

    (board, seat.clone(), seat)
}

#[test]
fn two_seats_share_the_digits_and_each_undoes_its_own() {
    let (mut board, mut first, mut other) = board_with_two_seats();

    first.act(&mut board, &entering("111"), second(0)).unwrap();
    other.act(&mut board, &entering("998"), second(1)).unwrap();
    first.act(&mut board, &Action::Undo, second(2)).unwrap();

    assert_eq!(board.digits().filled(), CellSet::only(cell("r9c9")));
    assert_eq!(
        first.act(&mut board, &Action::Undo, second(3)),
        Err(MoveError::NothingToUndo)
    );
}

#[test]
fn a_hint_is_open_at_one_seat_but_marks_the_whole_board() {
    let (mut board, mut first, mut other) = board_with_two_seats();

    first.act(&mut board, &Action::ShowHint, second(0)).unwrap();
    other
        .act(&mut board, &entering(&pattern().to_string()), second(1))
        .unwrap();

    assert!(first.hint_shown && !other.hint_shown);
    assert_eq!(board.outcome(), Some(Outcome::Assisted));
}

#[test]
fn an_action_needs_no_cursor() {
    let (mut board, mut seat, _) = board_with_two_seats();
    let keypad = seat.keypad;

    seat.act(&mut board, &entering("555"), second(0)).unwrap();
    seat.act(
        &mut board,
        &Action::ToggleSet(cell("r9c9"), digits("8")),
        second(1),
    )
    .unwrap();

    assert!(CageSets::around(&board, cell("r9c9")).unwrap().sets[0].crossed_off);
    assert_eq!(seat.keypad, keypad);
}
