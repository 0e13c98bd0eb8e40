//! Showing and applying hints.

use super::*;
use crate::generate::practice;
use crate::logic::{Step, Technique};
use crate::puzzle::House;

fn at_first_use_of(technique: Technique) -> Game {
    let puzzle = practice::puzzles(technique).swap_remove(0);
    let (position, _) = practice::first_use(&puzzle, technique).unwrap();

    Game::new(Board::opened_at(&position, solution(&puzzle)))
}

fn next_step(game: &Game) -> Step {
    match hint::next(game.board()) {
        Hint::Step { step, .. } => *step,
        other => panic!("{other:?} is no step"),
    }
}

#[test]
fn a_wrong_digit_comes_first_and_is_cleared_by_the_second_press() {
    let mut game = killer(&["r1c1 r1c2"]);
    game.types("112");
    let wrong = Hint::WrongDigit(Candidate::new(cell("r1c1"), digit(2)));

    assert_eq!(
        game.does(Action::ShowHint),
        Event::HintShown(Box::new(wrong))
    );
    assert_eq!(game.board().mistakes().len(), 1);

    game.does(Action::ApplyHint);
    assert_eq!(game.board().digits(), Grid::EMPTY);
}

#[test]
fn a_move_drops_the_hint_that_was_shown() {
    let mut game = killer(&[]);

    game.does(Action::ShowHint);
    assert!(game.seat().hint_shown);

    game.types("99+1");
    assert!(!game.seat().hint_shown);
}

#[test]
fn a_practice_game_opens_where_its_technique_is_next() {
    for &technique in Technique::ALL {
        assert_eq!(next_step(&at_first_use_of(technique)).technique, technique);
    }
}

#[test]
fn an_elimination_shows_in_the_notes_and_is_remembered_without_them() {
    let mut game = at_first_use_of(Technique::XWing);
    let first = next_step(&game);

    game.does(Action::ApplyHint);
    let notes = game.entries().visible_notes();
    assert!(!first.eliminations.iter().any(|gone| notes.contains(gone)));

    game.does(Action::AutoNotes);
    assert_ne!(next_step(&game), first);
}

#[test]
fn a_step_that_the_notes_reflect_is_passed_over() {
    let mut game = at_first_use_of(Technique::Pointing);
    let first = next_step(&game);

    for gone in first.eliminations.iter() {
        game.types(&format!("{}-{}", gone.cell, gone.digit));
    }

    assert_ne!(next_step(&game), first);
}

#[test]
fn wrong_notes_are_not_believed() {
    let mut game = at_first_use_of(Technique::Pointing);
    let solution = *game.board().solution();
    for blank in game.board().digits().blanks().iter() {
        game.types(&format!("{blank}-{}", solution[blank].unwrap()));
    }

    while game.board().outcome().is_none() {
        game.does(Action::HintToNextDigit);
        assert!(game.board().mistakes().is_empty());
    }
}

#[test]
fn to_next_digit_places_exactly_one() {
    let mut game = game(banked("K4-0001"));

    for filled in 1..=81 {
        game.does(Action::HintToNextDigit);
        assert_eq!(game.board().digits().filled().len(), filled);
    }

    assert_eq!(game.board().outcome(), Some(Outcome::Assisted));
}

#[test]
fn a_revealed_digit_leaves_no_stale_notes() {
    // With each row as a cage, logic has nothing to go on.
    let cages = House::rows().map(|row| Cage {
        cells: row.cells(),
        sum: 45,
    });
    let puzzle = Puzzle::killer(cages.collect(), Grid::EMPTY).unwrap();
    let mut game = Game::new(Board::new(puzzle, pattern()));
    game.does(Action::AutoNotes);
    assert_eq!(hint::next(game.board()), Hint::Reveal(cell("r1c1")));

    game.does(Action::ApplyHint);

    assert_eq!(game.entries()[cell("r1c1")].digit, Some(digit(1)));
    assert_eq!(game.notes("r9c1"), digits("23456789"));
}

#[test]
fn undo_and_clear_do_not_take_back_an_assist() {
    let mut game = killer(&[]);
    for action in [Action::ApplyHint, Action::Undo, Action::Clear] {
        game.does(action);
    }

    game.types(&pattern().to_string());

    assert_eq!(game.board().outcome(), Some(Outcome::Assisted));
}
