//! The time that a game counts.

use std::time::Duration;

use super::*;

fn elapsed(game: &Game, at: i64) -> Duration {
    game.board().state().timer.elapsed(second(at))
}

#[test]
fn the_timer_starts_at_the_first_move_skips_pauses_and_caps_gaps() {
    let mut game = killer(&[]);

    game.press(Key::Next, second(0)).unwrap();
    game.apply(&Action::AutoNotes, second(100)).unwrap();
    game.apply(&Action::Pause, second(130)).unwrap();
    game.apply(&Action::Resume, second(9000)).unwrap();
    game.press(Key::Next, second(20_000)).unwrap();

    assert_eq!(elapsed(&game, 20_005), Duration::from_secs(30 + 600 + 5));
}

#[test]
fn a_finished_games_time_stands_still() {
    let mut game = killer(&[]);
    game.types("111");

    game.apply(&entering(&pattern().to_string()), second(90))
        .unwrap();

    assert_eq!(game.board().outcome(), Some(Outcome::Won));
    assert_eq!(game.apply(&Action::Undo, second(200)), Err(MoveError::Over));
    assert_eq!(elapsed(&game, 500), Duration::from_secs(90));
}
