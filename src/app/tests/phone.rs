//! What makes chat bearable on a phone: quick taps, and answers that stay on the board.

use super::*;
use crate::game::Key;
use crate::game::typed::TypingError;
use crate::testing::{cell, digit, digits};

#[test]
fn different_notes_on_one_picture_all_count_and_the_same_one_twice_does_not() {
    let mut world = World::new();
    world.player(1).play_id("K1-0001").unwrap();
    let picture = world.player(1).tap(Tap::Key(Key::CycleNotes)).board().key;

    let mut notices = Vec::new();
    for value in [1, 2, 1, 3, 3] {
        let board = world
            .player(1)
            .tap_on(picture, Tap::Key(Key::Digit(digit(value))));
        notices.push(board.unwrap().board().notice == Notice::OutOfDate);
        world.restart();
    }

    assert_eq!(notices, [false, false, true, false, true]);
    assert_eq!(
        world.player(1).board().state().entries[cell("r1c1")].notes,
        digits("123")
    );
}

#[test]
fn a_note_on_a_picture_from_before_the_cursor_moved_does_not_count() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("K1-0001").unwrap();
    let picture = player.tap(Tap::Key(Key::CycleNotes)).board().key;

    player.tap(Tap::Key(Key::Next));
    player.tap(Tap::Key(Key::Digit(digit(1))));
    let late = player.tap_on(picture, Tap::Key(Key::Digit(digit(2))));

    assert_eq!(late.unwrap().board().notice, Notice::OutOfDate);
}

#[test]
fn the_cage_panel_stays_open_for_its_own_keys() {
    let world = World::new();
    let player = world.player(1);
    player.play_id("K3-0010").unwrap();

    for key in [
        Key::PencilIn,
        Key::NextCage,
        Key::ClearAround,
        Key::PreviousCage,
    ] {
        assert_eq!(player.tap(Tap::Key(key)).board().panel, Panel::CageSets);
    }
}

#[test]
fn sums_is_no_assist_and_does_not_start_the_game() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);

    let panel = player.tap(Tap::Show(Menu::Sums)).board().panel;

    assert!(matches!(panel, Panel::Sums(_)));
    assert!(!player.board().state().assisted && !player.board().is_started());
}

#[test]
fn a_refusal_of_the_form_is_shown_on_the_board() {
    let world = World::new();
    let player = world.player(1);
    let game = player.play(Level::Easy).board().key.game;

    let screen = player.does(|app, request| app.submit_form(request, game, " "));

    let error = FormError::Typing(TypingError::Empty);
    let typed = " ".into();
    assert_eq!(
        screen.unwrap().board().notice,
        Notice::FormRefused { error, typed }
    );
}

#[test]
fn a_change_of_theme_redraws_a_game_in_play() {
    let world = World::new();
    let player = world.player(1);
    let go_dark = |app: &App, request: &Request| app.set_theme(request, Theme::Dark);
    assert!(player.does(go_dark).unwrap().is_none());

    player.play(Level::Easy);

    assert_eq!(
        player.does(go_dark).unwrap().unwrap().board().theme,
        Theme::Dark
    );
}

#[test]
fn stats_show_the_variant_that_has_been_played_more() {
    let world = World::new();
    let player = world.player(1);
    let shown = || player.does(|app, request| app.stats(request, request.player, None));
    assert_eq!(shown().unwrap().variant, Variant::Mini);

    player.play_id("C1-0001").unwrap();
    player.solve_in(100);

    assert_eq!(shown().unwrap().variant, Variant::Classic);
}
