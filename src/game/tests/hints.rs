use super::*;
use crate::generate::practice;
use crate::logic::{Step, Technique};
use crate::puzzle::{Candidate, House};

fn at_first_use_of(technique: Technique) -> Game {
    let puzzle = practice::puzzles(technique).swap_remove(0);
    Game::opened_at(
        &practice::first_use(&puzzle, technique).unwrap().0,
        solution(&puzzle),
    )
}

fn step(game: &Game) -> Step {
    let Hint::Step { step, .. } = game.hint() else {
        panic!("{:?} is no step", game.hint())
    };
    *step
}

#[test]
fn a_wrong_digit_comes_first_and_is_cleared_by_the_second_press() {
    let mut game = killer(&["r1c1 r1c2"]);
    game.enter_text("112");
    let wrong = Candidate::new(cell("r1c1"), digit(2));
    assert_eq!(
        game.press(Action::ShowHint),
        Event::HintShown(Box::new(Hint::WrongDigit(wrong)))
    );
    assert_eq!(game.mistakes().len(), 1);
    game.press(Action::ApplyHint);
    assert_eq!(game.state.board.digits(), Grid::EMPTY);
}

#[test]
fn a_move_drops_the_hint_that_was_shown() {
    let mut game = killer(&[]);
    game.press(Action::ShowHint);
    assert!(game.state.hint_shown);
    game.enter_text("99+1");
    assert!(!game.state.hint_shown);
}

#[test]
fn a_practice_game_opens_where_its_technique_is_next() {
    for &technique in Technique::ALL {
        assert_eq!(step(&at_first_use_of(technique)).technique, technique);
    }
}

#[test]
fn an_elimination_shows_in_the_notes_and_is_remembered_without_them() {
    let mut game = at_first_use_of(Technique::XWing);
    let first = step(&game);
    game.press(Action::ApplyHint);
    assert!(
        first
            .eliminations
            .iter()
            .all(|gone| !game.state.board[gone.cell].notes.contains(gone.digit))
    );
    game.press(Action::AutoNotes);
    assert_ne!(step(&game), first);
}

#[test]
fn a_step_that_the_notes_reflect_is_passed_over_but_wrong_notes_are_not_believed() {
    let mut game = at_first_use_of(Technique::Pointing);
    let first = step(&game);
    for gone in first.eliminations.iter() {
        game.enter_text(&format!("{}-{}", gone.cell, gone.digit));
    }
    assert_ne!(step(&game), first);
    for blank in game.state.board.digits().blanks().iter() {
        game.enter_text(&format!("{blank}-{}", game.solution[blank].unwrap()));
    }
    while game.outcome().is_none() {
        game.press(Action::HintToNextDigit);
        assert!(game.mistakes().is_empty());
    }
}

#[test]
fn to_next_digit_places_exactly_one() {
    let mut game = game(banked("K4-0001"));
    for filled in 1..=81 {
        game.press(Action::HintToNextDigit);
        assert_eq!(game.state.board.digits().filled().len(), filled);
    }
    assert_eq!(game.outcome(), Some(Outcome::Assisted));
}

#[test]
fn a_revealed_digit_leaves_no_stale_notes() {
    // Logic has nothing to go on here.
    let cages = House::rows()
        .map(|row| Cage {
            cells: row.cells(),
            sum: 45,
        })
        .collect();
    let mut game = Game::new(Puzzle::killer(cages, Grid::EMPTY).unwrap(), pattern());
    game.press(Action::AutoNotes);
    assert_eq!(game.hint(), Hint::Reveal(cell("r1c1")));
    game.press(Action::ApplyHint);
    assert_eq!(game.state.board[cell("r1c1")].digit, Some(digit(1)));
    assert_eq!(game.notes("r9c1"), digits("23456789"));
}

#[test]
fn undo_and_clear_launder_no_hint() {
    let mut game = killer(&[]);
    for action in [Action::ApplyHint, Action::Undo, Action::Clear] {
        game.press(action);
    }
    game.enter_text(&pattern().to_string());
    assert_eq!(game.outcome(), Some(Outcome::Assisted));
}
