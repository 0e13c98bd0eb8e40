//! The task of a practice game, and its verdicts.

use itertools::Itertools;

use super::*;
use crate::generate::practice;
use crate::logic::{Position, Step, Technique, digits_yielded, every_step};
use crate::puzzle::CandidateSet;

/// A practice game, and every step that would meet its task.
fn practising(technique: Technique) -> (Game, Vec<Step>) {
    let puzzle = practice::puzzles(technique).swap_remove(1);
    let (known, _) = practice::first_use(&puzzle, technique).unwrap();
    let steps = every_step(technique, &known.position);

    let board = Board::for_practice(technique, known, solution(&puzzle));
    (Game::new(board), steps)
}

fn moves_of(step: &Step) -> Vec<String> {
    let removals = step
        .eliminations
        .iter()
        .map(|it| format!("{}-{}", it.cell, it.digit));
    let placement = step.placement.map(|it| format!("{}={}", it.cell, it.digit));

    removals.chain(placement).collect()
}

fn verdict_on(game: &mut Game, moves: &str) -> Option<Verdict> {
    match game.does(entering(moves)) {
        Event::Judged(_, verdict) => Some(verdict),
        _ => None,
    }
}

fn status(game: &Game) -> TaskStatus {
    game.board().state().task.as_ref().unwrap().status
}

fn position_of(game: &Game) -> Position<'_> {
    let board = game.board();
    let notes = board.state().entries.visible_notes();

    Position::narrowed(board.puzzle(), &board.digits(), &notes)
}

fn yielded_by(game: &Game, steps: &[Step]) -> CandidateSet {
    let position = position_of(game);

    steps
        .iter()
        .map(|step| digits_yielded(step, &position))
        .collect()
}

fn unrelated_answers(game: &Game, steps: &[Step]) -> Vec<Candidate> {
    let blanks = game.board().digits().blanks() - yielded_by(game, steps).cells();
    let answers = game.board().solution().entries();

    answers
        .filter(|answer| blanks.contains(answer.cell))
        .collect()
}

#[test]
fn the_digit_that_a_technique_yields_passes() {
    let mut passes = 0;

    for &technique in Technique::ALL {
        let (game, steps) = practising(technique);

        for digit in yielded_by(&game, &steps).iter() {
            let mut game = game.clone();
            game.types(&format!("{}={}", digit.cell, digit.digit));

            assert_eq!(status(&game), TaskStatus::Passed, "{technique:?}");
            passes += usize::from(steps[0].placement.is_none());
        }
    }

    assert!(passes > 20, "{passes}");
}

#[test]
fn an_instance_that_a_move_elsewhere_has_opened_passes() {
    let (prepared, steps) = practising(Technique::NakedSingle);
    let mut passes = 0;

    for elsewhere in unrelated_answers(&prepared, &steps) {
        let mut game = prepared.clone();
        game.types(&format!("{}={}", elsewhere.cell, elsewhere.digit));

        let mut found = every_step(Technique::NakedSingle, &position_of(&game)).into_iter();
        if let Some(new) = found.find(|step| !steps.contains(step)) {
            game.types(&moves_of(&new)[0]);

            assert_eq!(status(&game), TaskStatus::Passed);
            passes += 1;
        }
    }

    assert!(passes > 0);
}

#[test]
fn a_practice_game_is_work_once_it_is_played_on() {
    let (mut game, steps) = practising(Technique::XWing);
    let next = unrelated_answers(&game, &steps)[0];

    game.types(&moves_of(&steps[0]).join(" "));
    assert!(game.board().is_spent_practice());

    game.types(&format!("{}={}", next.cell, next.digit));
    assert!(!game.board().is_spent_practice());
}

#[test]
fn any_instance_of_any_technique_passes() {
    for &technique in Technique::ALL {
        let (game, steps) = practising(technique);

        for step in [steps.first().unwrap(), steps.last().unwrap()] {
            let verdict = verdict_on(&mut game.clone(), &moves_of(step).join(" "));
            assert_eq!(verdict, Some(Verdict::Passed), "{technique:?}");
        }
    }
}

#[test]
fn a_step_that_is_made_with_the_cage_keys_passes() {
    let (mut game, steps) = practising(Technique::CageCombinations);
    let cell = steps[0].eliminations.cells().first().unwrap();

    let event = game.does(Action::PencilIn(cell));

    assert!(
        matches!(event, Event::Judged(_, Verdict::Passed)),
        "{event:?}"
    );
}

#[test]
fn undo_takes_the_task_back_but_a_hint_that_was_applied_is_still_no_pass() {
    let (mut game, steps) = practising(Technique::XWing);
    let step = moves_of(&steps[0]).join(" ");

    game.does(Action::ApplyHint);
    game.does(Action::Undo);
    assert_eq!(status(&game), TaskStatus::Open);

    game.types(&step);
    assert_eq!(status(&game), TaskStatus::Shown);

    game.does(Action::Clear);
    game.does(Action::Undo);
    assert!(game.board().has_met_task());
}

#[test]
fn a_hint_shows_the_task_and_applying_it_is_no_pass() {
    for &technique in Technique::ALL {
        let (mut game, _) = practising(technique);

        let Event::HintApplied(applied) = game.does(Action::ApplyHint) else {
            panic!("nothing is applied");
        };

        assert_eq!(applied.steps[0].0, technique);
        assert_eq!(status(&game), TaskStatus::Shown);
    }
}

#[test]
fn a_hint_strikes_all_that_a_cages_sets_rule_out_and_each_is_a_start_on_the_task() {
    let mut cages_seen = 0;

    for &technique in Technique::ALL {
        let (mut game, _) = practising(technique);
        let Event::HintShown(Hint::Step(plan)) = game.does(Action::ShowHint) else {
            panic!("no step is shown");
        };
        let step = &plan.stage().step;
        let Some((cells, in_sets)) = step.narrowing() else {
            continue;
        };

        let kept = game.board().state().entries.visible_notes() - step.eliminations;
        assert!(kept.other_than(cells, in_sets).is_empty(), "{technique:?}");

        for removal in moves_of(step) {
            let verdict = verdict_on(&mut game.clone(), &removal);
            assert_ne!(verdict, Some(Verdict::Beside), "{technique:?}: {removal}");
        }
        cages_seen += 1;
    }

    assert!(cages_seen > 0);
}

#[test]
fn a_step_can_be_made_one_note_at_a_time() {
    let (mut game, steps) = practising(Technique::NakedQuad);
    let moves = moves_of(&steps[0]);

    let verdicts = moves
        .iter()
        .filter_map(|one| verdict_on(&mut game, one))
        .collect_vec();

    let left = moves.len() - 1;
    assert_eq!(verdicts.first(), Some(&Verdict::OnTrack { left }));
    assert_eq!(verdicts.last(), Some(&Verdict::Passed));
}

#[test]
fn slips_are_told_at_once_and_a_lucky_guess_does_not_pass() {
    let (mut game, steps) = practising(Technique::XWing);
    let target = steps[0].eliminations.iter().next().unwrap();
    let answer = Candidate::new(target.cell, game.board().solution()[target.cell].unwrap());
    let guess = unrelated_answers(&game, &steps)[0];

    let cases = [
        (
            format!("{}={}", target.cell, target.digit),
            Verdict::FalseDigit(target),
        ),
        (
            format!("{}-{}", answer.cell, answer.digit),
            Verdict::TrueDigitRemoved(answer),
        ),
        (
            format!("{}=0", answer.cell),
            Verdict::TrueDigitRemoved(answer),
        ),
        (format!("{}={}", guess.cell, guess.digit), Verdict::Beside),
    ];

    for (moves, verdict) in cases {
        assert_eq!(verdict_on(&mut game, &moves), Some(verdict), "{moves}");
        assert_eq!(status(&game), TaskStatus::Open);
        game.does(Action::Undo);
    }
}

#[test]
fn clear_returns_to_the_prepared_position() {
    let (mut game, steps) = practising(Technique::HiddenCage);
    let prepared = game.entries().clone();
    game.types(&moves_of(&steps[0]).join(" "));

    game.does(Action::Clear);

    assert_eq!(game.entries(), &prepared);
    assert_eq!(status(&game), TaskStatus::Open);
}
