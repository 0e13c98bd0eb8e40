//! Taps, typed moves, hints and pauses.

use std::thread;

use super::*;
use crate::game::{Key, MoveError};
use crate::logic::Technique;
use crate::puzzle::{CellSet, Layout};
use crate::testing::{cell, digit, digits};

#[test]
fn a_boards_view_holds_its_digits_notes_and_conflicts() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("K2-0001").unwrap();

    let grid = player.place("555 595 11+12").unwrap().board().grid.unwrap();

    assert_eq!(grid.digits[cell("r5c5")], Some(digit(5)));
    assert_eq!(grid.notes.at(cell("r1c1")), digits("12"));
    assert_eq!(grid.conflicts.len(), 1);
    assert_eq!(grid.known_mistakes, CellSet::EMPTY);
}

#[test]
fn a_double_tap_places_one_digit() {
    let world = World::new();
    let player = world.player(1);
    let key = player.play(Level::Easy).board().key;
    let tap = || {
        player
            .tap_on(key, Tap::Key(Key::Digit(digit(1))))
            .unwrap()
            .board()
    };

    assert!(matches!(tap().notice, Notice::Did(_)));

    let second = tap();
    assert_eq!(second.notice, Notice::OutOfDate);
    assert_eq!(second.grid.unwrap().digits.filled().len(), 1);
}

#[test]
fn a_request_delivered_twice_at_once_is_applied_once() {
    let world = World::new();
    world.player(1).play(Level::Easy);
    let app = &world.app;
    let request = world.player(1).request();

    let errors = thread::scope(|scope| {
        let deliver = || scope.spawn(|| app.hint(&request).err());
        [deliver(), deliver()].map(|thread| thread.join().unwrap())
    });

    assert!(errors.contains(&None));
    assert!(errors.contains(&Some(AppError::Repeated)));
    assert_eq!(world.player(1).game().revision, 1);
}

#[test]
fn only_the_owner_can_tap_or_answer() {
    let world = World::new();
    let key = world.player(1).play(Level::Easy).board().key;
    let other = world.player(2);

    let tapping = other.tap_on(key, Tap::Type);
    assert_eq!(tapping.err(), Some(AppError::NotYours));

    let agreeing_to_leave = other.open(Opening::Practice(Technique::XWing), Some(key));
    assert_eq!(agreeing_to_leave.err(), Some(AppError::NotYours));
}

#[test]
fn commands_act_on_the_board_last_shown() {
    let world = World::new();
    let player = world.player(1);
    assert_eq!(player.place("111").err(), Some(AppError::NoGame));

    player.play(Level::Easy);
    player.start_daily();
    assert_eq!(
        player.place("111").unwrap().board().slot,
        Slot::Daily(KILLER)
    );

    let go_back = |app: &App, request: &Request| app.play(request, &PlayOptions::default());
    player.does(go_back).unwrap();

    let casual = player.place("992").unwrap().board();
    assert_eq!(casual.slot, Slot::Casual);
    assert_eq!(casual.grid.unwrap().digits[cell("r1c1")], None);
}

#[test]
fn a_hint_is_not_laundered_by_a_restart() {
    let mut world = World::new();
    world.player(1).play(Level::Easy);
    world.player(1).does(App::hint).unwrap();

    world.restart();

    assert_eq!(world.player(1).solve_in(200).outcome, Outcome::Assisted);
    assert_eq!(world.player(1).played_and_won(), (1, 0));
}

#[test]
fn the_first_assist_asks_only_when_a_streak_is_at_stake() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    player.solve_in(200);

    // Each level has a streak of its own.
    player.play(Level::Medium);
    assert_eq!(player.tap(Tap::Act(Action::Nudge)).question(), None);
    player.solve_in(200);

    player.play(Level::Easy);
    let stakes = Stakes {
        win_streak: 1,
        daily_streak: 0,
    };
    let asked = player.tap(Tap::Act(Action::Nudge)).question();
    assert_eq!(
        asked,
        Some(Question::Assist {
            action: Action::Nudge,
            stakes
        })
    );
    assert!(!player.board().state().assisted);

    player.tap(Tap::Confirm(Action::Nudge));
    assert_eq!(player.tap(Tap::Act(Action::ShowHint)).question(), None);
}

#[test]
fn hints_can_be_followed_to_the_end_at_one_tap_each() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("C1-0001").unwrap();

    // With no hint showing, the tap only shows one.
    let clues = player.board().digits();
    player.tap(Tap::NextHint);
    assert_eq!(player.board().digits(), clues);

    for _ in 0..40 {
        assert!(matches!(
            player.tap(Tap::NextHint).board().panel,
            Panel::Hint(_)
        ));
    }
    assert_eq!(
        player.tap(Tap::NextHint).finish().outcome,
        Outcome::Assisted
    );
}

#[test]
fn a_pause_hides_the_grid_until_the_game_is_resumed() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);

    let paused = player.tap(Tap::Act(Action::Pause)).board();
    assert_eq!(paused.grid, None);
    assert!(paused.cage_sets.is_none());

    let resumed = player.tap(Tap::Act(Action::Resume)).board();
    assert_eq!(resumed.panel, Panel::Keypad);
    assert!(resumed.grid.is_some());
}

#[test]
fn a_pause_refuses_moves_hints_export_and_print() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    player.tap(Tap::Act(Action::Pause));

    for screen in [player.place("111"), player.does(App::hint)] {
        let board = screen.unwrap().board();
        assert_eq!(board.panel, Panel::Paused);
        assert_eq!(board.notice, Notice::Refused(MoveError::Paused));
    }

    assert_eq!(
        player.does(App::export).err(),
        Some(MoveError::Paused.into())
    );
    assert_eq!(player.tap(Tap::Print).board().panel, Panel::Paused);
}

#[test]
fn the_first_auto_notes_asks_about_the_players_own_and_refill_leaves_out_no_answer() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("C5-0001").unwrap();

    let board = player.board();
    let cell = board.digits().blanks().first().unwrap();
    let answer = board.solution()[cell].unwrap();
    player
        .place(&format!("{cell}+{}", answer.value() % 9 + 1))
        .unwrap();
    let has_answer = || player.board().state().entries[cell].notes.contains(answer);

    let asked = player.tap(Tap::Act(Action::AutoNotes));
    assert_eq!(asked.question(), Some(Question::KeepNotes));
    assert!(!has_answer());

    player.tap(Tap::Act(Action::RefillNotes));
    assert!(has_answer());

    // From now on, a missing note is one that the player has ruled out.
    player.place(&format!("{cell}-{answer}")).unwrap();
    assert_eq!(player.tap(Tap::Act(Action::AutoNotes)).question(), None);
    assert!(!has_answer());
}

#[test]
fn a_late_entry_that_is_refused_leaves_a_paused_game_hidden() {
    let world = World::new();
    let player = world.player(1);
    let shown = player.play_id("C1-0001").unwrap().board().key;
    player.tap(Tap::Act(Action::Pause));

    let clue = player.board().puzzle().givens().filled().first().unwrap();
    let entry =
        Action::Enter(crate::game::typed::parse(Layout::Full, &format!("{clue}=0")).unwrap());
    let request = player
        .sign_in()
        .request(None, Language::ENGLISH, world.now());
    let screen = world.app.touch(&request, shown, &Tap::Act(entry)).unwrap();

    assert!(screen.board().grid.is_none());
    assert!(player.board().is_paused());
}
