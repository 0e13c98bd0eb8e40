//! The task of a practice game, and its verdicts.

use itertools::Itertools;

use super::*;
use crate::generate::practice;
use crate::logic::{Step, Technique, every_step};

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
fn undo_takes_the_task_back_with_the_board() {
    let (mut game, steps) = practising(Technique::XWing);
    let step = moves_of(&steps[0]).join(" ");

    game.does(Action::ApplyHint);
    game.does(Action::Undo);
    assert_eq!(verdict_on(&mut game, &step), Some(Verdict::Passed));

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
        (format!("{}={}", answer.cell, answer.digit), Verdict::Beside),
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
