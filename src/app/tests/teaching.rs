//! Open and closed hints, nudges, the course and reviews.

use std::time::Duration;

use super::*;
use crate::logic::Technique;

fn review(screen: Screen) -> ReviewView {
    match screen {
        Screen::Review(review) => *review,
        other => panic!("no review is shown: {other:?}"),
    }
}

fn is_hint(screen: Screen) -> bool {
    matches!(screen.board().panel, Panel::Hint(_))
}

#[test]
fn a_hint_that_anything_has_closed_is_shown_again_and_not_applied() {
    let closings: [fn(Someone) -> Screen; 4] = [
        |player| player.tap(Tap::Show(Menu::Keypad)),
        |player| player.tap(Tap::Show(Menu::More)),
        |player| player.tap(Tap::Act(Action::Undo)),
        |player| player.play_id("K2-0001").unwrap(),
    ];

    for (id, close) in (1..).zip(closings) {
        let world = World::new();
        let player = world.player(id);
        player.play_id("K2-0001").unwrap();
        player.does(App::hint).unwrap();

        assert!(!is_hint(close(player)));
        assert!(is_hint(player.does(App::hint).unwrap()));
        assert!(player.board().digits().filled().is_empty());
    }
}

#[test]
fn a_double_tap_on_hint_leaves_it_open() {
    let world = World::new();
    let player = world.player(1);
    let key = player.play(Level::Easy).board().key;

    for _ in 0..2 {
        assert!(is_hint(
            player.tap_on(key, Tap::Act(Action::ShowHint)).unwrap()
        ));
    }
}

#[test]
fn a_first_assist_that_was_not_asked_about_says_what_it_cost() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Hard);

    assert!(!player.tap(Tap::Act(Action::Check)).board().is_first_assist);
    assert!(player.does(App::nudge).unwrap().board().is_first_assist);
    assert!(!player.does(App::hint).unwrap().board().is_first_assist);
}

#[test]
fn a_double_tap_on_apply_keeps_a_practices_verdict() {
    let world = World::new();
    let player = world.player(1);
    player
        .open(Opening::Practice(Technique::Innies), None)
        .unwrap();
    let hint = player.does(App::hint).unwrap().board();

    let apply = || {
        player
            .tap_on(hint.key, Tap::Act(Action::ApplyHint))
            .unwrap()
            .board()
    };
    let first = apply();

    assert!(matches!(first.panel, Panel::TaskMet(_)));
    assert_eq!(apply().panel, first.panel);
}

#[test]
fn passing_a_practice_ticks_the_course_and_another_is_dealt_without_a_question() {
    let world = World::new();
    let player = world.player(1);
    let opening = Opening::Practice(Technique::Innies);
    let verdict = player.pass_lesson(Technique::Innies).board();

    let met = TaskMet {
        technique: Technique::Innies,
        is_passed: true,
        next_lesson: Some(Technique::Outies),
    };
    assert_eq!((verdict.panel, verdict.task), (Panel::TaskMet(met), None));

    let Course(mut lessons) = player.does(App::course).unwrap();
    lessons.retain(|&(_, is_passed)| is_passed);
    assert_eq!(lessons, [(Technique::Innies, true)]);

    let another = player.open(opening, None).unwrap().board();
    assert_eq!(
        (another.panel, another.task),
        (Panel::Keypad, Some(Technique::Innies))
    );
    assert_ne!(another.grid.unwrap().puzzle, verdict.grid.unwrap().puzzle);
}

#[test]
fn a_review_opens_where_the_player_waited_longest() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("K3-0042").unwrap();

    player.place("484").unwrap();
    world.wait(370);
    player.place("394").unwrap();
    let finish = player.solve_in(100);
    assert!(finish.has_review);

    let opened = review(player.tap(Tap::Review));
    assert_eq!(opened.wait, Some(Duration::from_secs(370)));
    assert_eq!(opened.step.stage.digits().filled().len(), 1);
    assert_eq!(opened.step.technique(), Technique::HiddenCage);
    assert!((3..=6).contains(&opened.count));

    let last = review(player.tap(Tap::ReviewAt(usize::MAX)));
    assert_eq!((last.index, last.wait), (opened.count - 1, None));
}

#[test]
fn a_review_without_a_long_wait_opens_at_its_first_move() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Medium);
    player.solve_in(60);

    let opened = review(player.tap(Tap::Review));

    assert_eq!((opened.index, opened.wait), (0, None));
}

#[test]
fn a_game_in_play_has_no_review() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Medium);

    assert_eq!(player.tap(Tap::Review).board().panel, Panel::Keypad);
}

#[test]
fn a_daily_that_was_given_up_has_a_review_once_its_date_is_over() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();

    let card = player.tap(Tap::Confirm(Action::Resign)).finish();
    assert!(!card.has_review);
    for tap in [Tap::Review, Tap::ReviewAt(0), Tap::AskSolution] {
        let refusal = player.tap_on(card.key, tap).err();
        assert!(matches!(refusal, Some(AppError::SolutionHidden(_))));
    }

    world.wait(3 * 24 * 3600);
    assert!(player.tap(Tap::AskSolution).finish().has_review);
    assert!(review(player.tap(Tap::Review)).count >= 3);
}
