mod hints;
mod playing;
mod typing;

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Cage, Digit, DigitSet};
use crate::testing::{
    any_action, any_banked, banked, cell, digit, digits, game, second, seeded, solution,
};

/// The rows of the solution are 123456789 turned by 0, 3, 6, 1, 4, 7, 2, 5 and 8 places.
fn pattern() -> Grid {
    let value = |cell: Cell| (cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 + 1;
    Cell::all()
        .map(|cell| crate::puzzle::Candidate::new(cell, Digit::new(value(cell)).unwrap()))
        .collect()
}

/// A Killer of [`pattern`] with the given cages, and a cage for each other cell.
fn killer(cages: &[&str]) -> Game {
    let named: Vec<CellSet> = cages
        .iter()
        .map(|names| names.split(' ').map(cell).collect())
        .collect();
    let rest = CellSet::ALL - named.iter().copied().collect();
    let cage = |cells| Cage {
        cells,
        sum: pattern().sum_in(cells) as u8,
    };
    let cages = named
        .into_iter()
        .chain(rest.iter().map(CellSet::only))
        .map(cage)
        .collect();
    Game::new(Puzzle::killer(cages, Grid::EMPTY).unwrap(), pattern())
}

impl Game {
    fn press(&mut self, action: Action) -> Event {
        self.apply(&action, second(0)).unwrap()
    }

    fn enter_text(&mut self, moves: &str) -> Event {
        self.press(Action::Enter(typed::parse(moves).unwrap()))
    }

    fn notes(&self, name: &str) -> DigitSet {
        self.state.board.visible_notes(cell(name))
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_play_keeps_the_clues_and_undoes_to_the_start(
        puzzle in any_banked(),
        actions in prop::collection::vec(any_action(), 0..70),
    ) {
        let mut game = game(puzzle.clone());
        let start = game.state.board.clone();
        for (action, time) in actions.iter().zip(0..) {
            let before = game.clone();
            if game.apply(action, second(time)).is_err() {
                prop_assert_eq!(&game, &before, "a refusal changed the game");
            }
            prop_assert!(puzzle.givens().entries().all(|clue| game.state.board[clue.cell].digit == Some(clue.digit)));
            prop_assert!(game.state.assisted || !before.state.assisted);
        }
        prop_assume!(game.outcome().is_none());
        game.press(Action::Resume);
        let (end, steps) = (game.state.board.clone(), game.state.history.done.len());
        (0..steps).for_each(|_| drop(game.press(Action::Undo)));
        prop_assert_eq!(&game.state.board, &start);
        (0..steps).for_each(|_| drop(game.press(Action::Redo)));
        prop_assert_eq!(&game.state.board, &end);
    }
}
