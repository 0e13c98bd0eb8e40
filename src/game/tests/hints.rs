//! Showing and applying hints, and what they leave proved.

use super::*;
use crate::logic::{Stage, walkthrough};
use crate::puzzle::{CandidateSet, Layout};

fn stage(game: &Game) -> Stage {
    match hint::next(game.board()) {
        Hint::Step(progress) => progress.stage().clone(),
        other => panic!("{other:?} is no step"),
    }
}

/// The next hint's place in its plan, and that plan's length.
fn place_in_plan(game: &Game) -> (usize, usize) {
    match hint::next(game.board()) {
        Hint::Step(progress) => (progress.number(), progress.length()),
        other => panic!("{other:?} is no step"),
    }
}

/// A Hard Killer with notes, at the start of a plan of several steps.
fn before_a_long_plan() -> Game {
    let mut game = game(banked("K3-0241"));
    game.types("911 928");
    game.does(Action::AutoNotes);

    game
}

fn all_notes(game: &Game) -> CandidateSet {
    game.entries().visible_notes()
}

#[test]
fn a_wrong_digit_comes_first_and_is_cleared_by_the_second_press() {
    let mut game = killer(&["r1c1 r1c2"]);
    game.types("112");
    let wrong = Hint::WrongDigit(Candidate::new(cell("r1c1"), digit(2)));

    assert_eq!(game.does(Action::ShowHint), Event::HintShown(wrong));
    assert_eq!(game.board().mistakes().len(), 1);

    game.does(Action::ApplyHint);
    assert_eq!(game.board().digits(), Grid::empty(Layout::Full));
}

#[test]
fn any_other_key_closes_the_hint() {
    for key in [Key::Next, Key::Back, Key::CycleNotes, Key::Digit(digit(1))] {
        let mut game = killer(&[]);
        game.does(Action::ShowHint);
        assert!(game.seat().hint_shown);

        game.taps(key);
        assert!(!game.seat().hint_shown, "{key:?}");
    }
}

#[test]
fn hints_count_through_a_plan_that_stays_the_same() {
    let mut game = before_a_long_plan();
    let (_, length) = place_in_plan(&game);
    assert!(length > 2);

    for number in 1..=length {
        assert_eq!(place_in_plan(&game), (number, length));
        game.does(Action::ApplyHint);
    }

    assert_eq!(game.board().digits().filled().len(), 3);
}

#[test]
fn hints_alone_follow_the_walkthrough() {
    let puzzle = banked("K4-0001");
    let mut game = game(puzzle.clone());

    // Partial notes are never taken for a step that is done, so none is passed over.
    game.does(Action::SkipNotes);
    for expected in walkthrough(&puzzle) {
        assert_eq!(stage(&game).step, expected.step);
        game.does(Action::ApplyHint);
    }

    assert_eq!(game.board().outcome(), Some(Outcome::Assisted));
}

#[test]
fn undo_and_clear_take_back_what_a_hint_proved() {
    let mut game = before_a_long_plan();
    let start = game.clone();

    game.does(Action::HintToNextDigit);
    game.does(Action::Undo);
    assert_eq!(game.entries(), start.entries());
    assert_eq!(stage(&game), stage(&start));

    game.does(Action::ApplyHint);
    let second = stage(&game);
    game.does(Action::Clear);
    assert!(game.entries().proved().is_empty());

    game.does(Action::Undo);
    assert_eq!(stage(&game), second);
}

#[test]
fn auto_notes_never_brings_back_what_a_hint_removed() {
    let mut game = before_a_long_plan();
    let removed = stage(&game).eliminations();

    game.does(Action::ApplyHint);
    for blank in removed.cells().iter() {
        game.types(&format!("{blank}=0"));
    }
    game.does(Action::AutoNotes);

    assert!(!all_notes(&game).intersects(&removed));
}

#[test]
fn erasing_a_digit_takes_back_what_rested_on_it_and_nothing_else() {
    let mut game = game(banked("K3-0042"));
    game.types("484 841");
    game.does(Action::AutoNotes);

    let rests_on_the_four = |proof: &&Proof| proof.fact.rests_on.contains(cell("r4c8"));
    let proved_by_the_four = |game: &Game| -> CandidateSet {
        let proofs = game.board().state().proofs.iter();
        proofs
            .filter(rests_on_the_four)
            .map(|proof| proof.fact.eliminations)
            .collect()
    };
    while proved_by_the_four(&game).is_empty() {
        game.does(Action::ApplyHint);
    }
    let resting = proved_by_the_four(&game);
    let others = game.entries().proved() - resting;

    game.types("480");

    assert!(!others.is_empty());
    assert_eq!(game.entries().proved(), others);
    assert!(all_notes(&game).intersects(&resting));
}

#[test]
fn a_step_that_the_notes_reflect_is_passed_over() {
    let mut game = before_a_long_plan();

    for gone in stage(&game).step.eliminations.iter() {
        game.types(&format!("{}-{}", gone.cell, gone.digit));
    }

    assert_eq!(place_in_plan(&game).0, 2);
}

#[test]
fn notes_without_their_answers_are_one_hint_which_refills_them() {
    let mut game = killer(&["r1c1 r1c2", "r2c1 r2c2"]);
    game.types("11+2 21+5 99+8");
    let cells = CellSet::from_iter(["r1c1", "r2c1"].map(cell));

    let Event::HintShown(Hint::WrongNotes(slips)) = game.does(Action::ShowHint) else {
        panic!("the notes are not pointed out");
    };
    assert_eq!(slips.notes, cells);
    assert_eq!(game.does(Action::Check), Event::Checked(slips));

    game.does(Action::ApplyHint);
    assert_eq!(game.notes("r1c1"), digits("12"));
    assert_eq!(game.notes("r2c1"), digits("12345678"));
}

#[test]
fn a_true_set_that_is_crossed_off_is_pointed_out_and_comes_back_with_the_others() {
    let mut game = killer(&["r1c2 r1c3"]);
    for set in ["14", "23"] {
        game.does(Action::ToggleSet(cell("r1c2"), digits(set)));
    }
    assert_eq!(Slips::on(game.board()).cages, CellSet::only(cell("r1c2")));

    game.does(Action::ApplyHint);

    assert_eq!(game.entries()[cell("r1c2")].crossed_off, 0);
}

#[test]
fn skipping_wrong_notes_holds_for_the_game_and_they_are_not_believed() {
    let mut game = game(banked("C3-0001"));
    let answers = *game.board().solution();
    game.does(Action::AutoNotes);
    for blank in game.board().digits().blanks().iter() {
        game.types(&format!("{blank}-{}", answers[blank].unwrap()));
    }

    game.does(Action::SkipNotes);

    while game.board().outcome().is_none() {
        assert!(Slips::on(game.board()).is_empty());
        game.does(Action::HintToNextDigit);
    }
}

#[test]
fn to_next_digit_places_exactly_one_and_names_each_step() {
    let mut game = before_a_long_plan();
    let (_, length) = place_in_plan(&game);

    let Event::HintApplied(applied) = game.does(Action::HintToNextDigit) else {
        panic!("nothing is applied");
    };

    assert_eq!(applied.steps.len(), length);
    assert_eq!(game.board().digits().filled().len(), 3);
}

#[test]
fn a_nudge_names_the_next_step_that_is_no_chore_and_changes_nothing() {
    let mut game = before_a_long_plan();
    let entries = game.entries().clone();

    let Event::Nudged(Nudge::Step(technique, _)) = game.does(Action::Nudge) else {
        panic!("no step is pointed at");
    };
    assert_eq!(game.entries(), &entries);
    assert!(game.board().state().assisted && !game.seat().hint_shown);

    let mut stages = Vec::new();
    while game.board().digits() == entries.digits() {
        stages.push(stage(&game));
        game.does(Action::ApplyHint);
    }
    let mut techniques = stages.iter().map(|stage| stage.step.technique);
    assert_eq!(techniques.find(|it| !it.is_chore()), Some(technique));
}

#[test]
fn check_is_free_only_while_there_is_nothing_to_check() {
    let is_assisted_after = |actions: Vec<Action>| {
        let mut game = killer(&["r1c2 r1c3"]);
        for action in actions.into_iter().chain([Action::Check]) {
            game.does(action);
        }
        game.board().state().assisted
    };

    assert!(!is_assisted_after(vec![]));
    assert!(!is_assisted_after(vec![entering("111"), Action::Undo]));
    assert!(is_assisted_after(vec![entering("111")]));
    assert!(is_assisted_after(vec![entering("11+1")]));
    assert!(is_assisted_after(vec![Action::ToggleSet(
        cell("r1c2"),
        digits("14")
    )]));
}

#[test]
fn a_revealed_digit_leaves_no_stale_notes() {
    // With each row as a cage, logic has nothing to go on.
    let cages = Layout::Full.rows().map(|row| Cage {
        cells: row.cells(),
        sum: 45,
    });
    let puzzle = Puzzle::killer(cages.collect(), Grid::empty(Layout::Full)).unwrap();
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
