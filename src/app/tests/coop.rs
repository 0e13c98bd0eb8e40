//! Co-op boards: seats, who may do what, the public message, and the end.

use itertools::Itertools;

use super::*;
use crate::game::{Key, MoveError};
use crate::testing::digit;

const MESSAGE: MessageId = MessageId(7);

impl Someone<'_> {
    pub fn open_coop(self) -> GameId {
        let opened = self.does(|app, request| app.open_coop(request, CHANNEL, KILLER, Level::Easy));

        opened.unwrap().game
    }

    pub fn join(self, game: GameId) -> Result<Screen> {
        self.does(|app, request| app.join_coop(request, game, MESSAGE))
    }
}

impl World {
    /// Does what the publisher does, and returns what the public message then shows.
    fn edit_coop(&self) -> Option<CoopView> {
        let game = self.app.coops_due_an_edit(self.now()).unwrap().pop()?;
        let refresh = self.app.begin_coop_edit(game, self.now()).unwrap()?;

        self.app.finish_coop_edit(&refresh, self.now()).unwrap();
        Some(refresh.view)
    }
}

/// Player 1 has opened the board, and both have joined it.
fn pair(world: &World) -> (GameId, Someone<'_>, Someone<'_>) {
    let [ann, bob] = [1, 2].map(|id| world.player(id));
    let game = ann.open_coop();
    ann.join(game).unwrap();
    bob.join(game).unwrap();

    (game, ann, bob)
}

fn listed(contributions: &[Contribution]) -> String {
    contributions
        .iter()
        .map(|it| format!("{} {}", it.name.as_deref().unwrap_or("?"), it.cells))
        .join(", ")
}

#[test]
fn only_ones_own_tap_makes_a_picture_old() {
    let world = World::new();
    let (_, ann, bob) = pair(&world);
    let picture = BoardKey::of(&ann.game());
    bob.place("998").unwrap();

    let tap = || {
        ann.tap_on(picture, Tap::Key(Key::Digit(digit(5))))
            .unwrap()
            .board()
            .notice
    };

    assert!(matches!(tap(), Notice::Did(_)));
    assert_eq!(tap(), Notice::OutOfDate);
}

#[test]
fn a_typed_move_over_an_unseen_digit_names_its_author_and_works_the_second_time() {
    let world = World::new();
    let (_, ann, bob) = pair(&world);
    bob.place("115").unwrap();

    let notice = ann.place("116").unwrap().board().notice;
    assert!(matches!(notice, Notice::Overtaken { name: Some(name), .. } if name == "p2"));

    assert!(matches!(
        ann.place("116").unwrap().board().notice,
        Notice::Did(_)
    ));
}

#[test]
fn only_the_opener_or_a_manager_clears_or_ends_it_and_nobody_pauses_it() {
    let world = World::new();
    let (game, ann, bob) = pair(&world);
    let key = BoardKey::of(&bob.game());
    let refused = Some(CoopError::NotOpener.into());

    for tap in [
        Tap::Act(Action::Clear),
        Tap::Act(Action::Resign),
        Tap::Confirm(Action::Resign),
    ] {
        assert_eq!(bob.tap_on(key, tap).err(), refused);
    }
    assert_eq!(
        bob.does(|app, request| app.end_coop(request, game)).err(),
        refused
    );
    assert_eq!(
        ann.tap(Tap::Act(Action::Pause)).board().notice,
        Notice::Refused(MoveError::SharedPause)
    );

    let of_manager = Request {
        manages_server: true,
        ..world.player(9).request()
    };
    world.app.end_coop(&of_manager, game).unwrap();
    assert_eq!(bob.game().outcome(), Some(Outcome::Resigned));
}

#[test]
fn the_message_counts_filled_cells_at_most_every_five_seconds_and_right_ones_at_the_end() {
    let world = World::new();
    let (_, ann, bob) = pair(&world);
    let solution = ann.board().solution().to_string();
    let wrong = if solution.starts_with('1') { 2 } else { 1 };

    bob.place(&format!("11{wrong} 12{}", &solution[1..2]))
        .unwrap();
    assert!(world.edit_coop().is_none());
    world.wait(5);
    assert_eq!(
        listed(&world.edit_coop().unwrap().contributions),
        "p2 2, p1 0"
    );

    ann.place(&solution).unwrap();
    let finish = ann.place(&solution).unwrap().finish();
    assert_eq!(listed(&finish.contributions), "p1 80, p2 1");
    assert!(world.edit_coop().is_none());

    world.wait(5);
    assert_eq!(world.edit_coop().unwrap().outcome, Some(Outcome::Won));
    assert_eq!(ann.played_and_won(), (0, 0));
    world.assert_sound();
}

#[test]
fn it_seats_twenty_five_and_joining_another_leaves_it() {
    let world = World::new();
    let (game, ann, _) = pair(&world);
    for id in 3..=25 {
        world.player(id).join(game).unwrap();
    }
    assert_eq!(
        world.player(26).join(game).err(),
        Some(CoopError::Full.into())
    );

    let old_key = BoardKey::of(&ann.game());
    ann.join(ann.open_coop()).unwrap();

    assert_eq!(
        ann.tap_on(old_key, Tap::Key(Key::Next)).err(),
        Some(CoopError::NotSeated.into())
    );
    assert!(ann.join(game).is_ok());
}

#[test]
fn a_board_lapses_after_a_week_untouched() {
    let world = World::new();
    let (game, ann, _) = pair(&world);
    world.wait(5);
    world.edit_coop().unwrap();

    world.go_to("2026-12-28 12:01");

    assert_eq!(world.edit_coop().unwrap().outcome, Some(Outcome::Abandoned));
    assert_eq!(
        world.player(3).join(game).err(),
        Some(CoopError::Over.into())
    );
    assert!(matches!(ann.place("115"), Err(AppError::GameOver(_))));
}

#[test]
fn a_lapsed_board_counts_only_right_digits_and_stays_in_the_background() {
    let world = World::new();
    let (_, ann, _) = pair(&world);
    let wrong = if ann.board().solution().to_string().starts_with('1') {
        2
    } else {
        1
    };
    ann.place(&format!("11{wrong}")).unwrap();
    let casual = ann.play(Level::Easy).board().key.game;

    world.go_to("2026-12-29 12:00");
    assert_eq!(
        listed(&world.edit_coop().unwrap().contributions),
        "p1 0, p2 0"
    );

    ann.does(App::home).unwrap();
    assert_eq!(ann.game().id, casual);
}

#[test]
fn deleting_ones_data_leaves_the_digits_without_a_name() {
    let world = World::new();
    let (_, ann, _) = pair(&world);
    ann.place("115").unwrap();

    ann.does(App::delete_personal_data).unwrap();

    world.wait(5);
    assert_eq!(
        listed(&world.edit_coop().unwrap().contributions),
        "p2 0, ? 1"
    );
}
