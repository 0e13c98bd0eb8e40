//! Corner marks and colours.

use super::*;

fn annotate(game: &mut Game, names: &str, change: Annotating) {
    game.does(Action::Annotate(
        names.split(' ').map(cell).collect(),
        change,
    ));
}

fn corners(game: &Game, name: &str) -> DigitSet {
    Annotations::visible_in(game.entries())
        .corners
        .at(cell(name))
}

#[test]
fn a_digit_clears_its_corner_marks_from_its_peers_until_it_is_undone() {
    let mut game = killer(&[]);
    annotate(&mut game, "r1c5 r5c5", Annotating::AddCorner(digit(1)));

    game.types("111");
    assert_eq!(
        [corners(&game, "r1c5"), corners(&game, "r5c5")],
        [digits(""), digits("1")]
    );

    game.does(Action::Undo);
    assert_eq!(corners(&game, "r1c5"), digits("1"));
}

#[test]
fn hints_check_and_auto_notes_take_no_notice_of_them() {
    let mut plain = game(banked("C3-0001"));
    let blank = plain.cursor();
    let wrong = Layout::Full
        .digits()
        .iter()
        .find(|&it| Some(it) != plain.board().solution()[blank]);

    let mut marked = plain.clone();
    annotate(
        &mut marked,
        &blank.to_string(),
        Annotating::AddCorner(wrong.unwrap()),
    );
    annotate(&mut marked, &blank.to_string(), Annotating::Colour(wrong));

    assert!(!Action::Check.is_assist(marked.board()));
    for action in [Action::Check, Action::ShowHint, Action::AutoNotes] {
        assert_eq!(marked.does(action.clone()), plain.does(action));
    }
    assert_eq!(
        marked.entries().visible_notes(),
        plain.entries().visible_notes()
    );
}

#[test]
fn erase_takes_the_notes_then_the_corner_marks_and_then_the_colour() {
    let mut game = killer(&[]);
    game.types("11+12");
    annotate(&mut game, "r1c1", Annotating::AddCorner(digit(3)));
    annotate(&mut game, "r1c1", Annotating::Colour(Some(digit(4))));

    let left_after_erasing = [(); 3].map(|()| {
        game.taps(Key::Erase);
        let Entry {
            notes, annotation, ..
        } = game.entries()[cell("r1c1")];

        (
            notes.len(),
            annotation.corners.len(),
            annotation.colour.is_some(),
        )
    });

    assert_eq!(
        left_after_erasing,
        [(0, 1, true), (0, 0, true), (0, 0, false)]
    );
}

#[test]
fn undoing_auto_notes_leaves_the_cursor_where_it_is() {
    let mut game = killer(&[]);
    game.point_at(cell("r5c5"));

    for action in [Action::AutoNotes, Action::Undo, Action::Redo] {
        game.does(action);
        assert_eq!(game.cursor(), cell("r5c5"));
    }
}

#[test]
fn striking_a_hints_candidate_in_a_bare_cell_notes_the_others() {
    let mut game = killer(&["r1c1 r1c2"]);
    game.does(Action::ShowHint);

    game.types("11-2");

    assert_eq!(game.notes("r1c1"), digits("1"));
}
