//! Moves that set no time, and what a moderator is shown of a finish.

use std::time::Duration;

use itertools::Itertools;

use super::rankings::places;
use super::*;
use crate::game::{Move, PlayCounts};

impl Someone<'_> {
    fn place_right(self, count: usize) -> Screen {
        self.place(&self.right_moves()[..count].iter().join(" "))
            .unwrap()
    }

    fn inspect(self, player: u64, day: Option<Day>) -> Vec<InspectedFinish> {
        self.does(|app, request| app.inspect(request, PlayerId(player), day))
            .unwrap()
    }
}

#[test]
fn a_pasted_answer_wins_and_is_placed_between_the_timed_and_the_assisted() {
    let world = World::new();
    world.player(1).solve_daily_with_help();

    // The one who started later would have the better time, but finishes second.
    for paster in [2, 3] {
        world.player(paster).start_daily();
        world.wait(200);
    }
    let finish = world.player(2).paste_solution();
    world.wait(1);
    world.player(3).paste_solution();
    world.player(4).win_daily_in(3000);

    assert_eq!(
        (finish.outcome, finish.timing),
        (Outcome::Won, Timing::LargeBatch)
    );
    assert_eq!(finish.streak, streak_of(1));
    assert_eq!(world.player(2).easy_summary().best_time, None);

    assert_eq!(
        places(world.player(9), Ranking::Today),
        "1 p4, 2 p2, 3 p3, 4 p1"
    );
    assert_eq!(
        places(world.player(9), Ranking::Month),
        "1 p2, 1 p3, 1 p4, 4 p1"
    );
    world.assert_sound();
}

#[test]
fn the_rule_is_the_same_in_a_race_and_in_a_challenge_and_no_other_game_has_it() {
    let world = World::new();
    let id = world.player(9).set_challenge("C1-0001").unwrap();
    races::started(&world, 2);
    world.player(3).start_challenge(id);
    world.player(4).play(Level::Easy);
    world.player(4).place_right(10);
    world.wait(300);

    let timings = [1, 3, 4].map(|player| world.player(player).paste_solution().timing);

    let of_casual = Timing::Counts(Duration::from_secs(300));
    assert_eq!(timings, [Timing::LargeBatch, Timing::LargeBatch, of_casual]);
}

#[test]
fn ten_digits_are_asked_about_first_and_nine_are_not() {
    let mut world = World::new();
    world.player(1).start_daily();
    assert_eq!(world.player(1).place_right(9).question(), None);

    let asking = world.player(1).place_right(10).board();
    assert_eq!(asking.panel, Panel::Question(Question::LargeBatch(10)));
    assert_eq!(world.player(1).right_moves().len(), 72);

    world.restart();
    let player = world.player(1);
    for _double_tap in 0..2 {
        player.tap_on(asking.key, Tap::ConfirmBatch).unwrap();
        assert_eq!(player.right_moves().len(), 62);
    }

    // The time is lost for good, so there is nothing more to ask.
    player.tap(Tap::Act(Action::Undo));
    assert_eq!(player.place_right(20).question(), None);
    assert_eq!(player.solve_in(300).timing, Timing::LargeBatch);
}

#[test]
fn a_yes_counts_only_for_the_moves_that_it_was_asked_about() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();

    let first = player.place_right(10).board().key;
    player.place_right(30);
    player.tap_on(first, Tap::ConfirmBatch).unwrap();

    assert_eq!(player.right_moves().len(), 81);
    assert!(player.solve_in(300).timing.counted().is_some());
}

#[test]
fn notes_digits_that_are_there_already_undo_and_redo_are_no_batch() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();
    let solution = player.board().solution().to_string();

    player.place("r789c123456789+12").unwrap();
    for rows in 1..=3 {
        let so_far = format!("{}{}", &solution[..9 * rows], ".".repeat(81 - 9 * rows));
        assert_eq!(player.place(&so_far).unwrap().question(), None);
    }

    for action in [Action::Clear, Action::Undo, Action::Undo, Action::Redo] {
        player.tap(Tap::Act(action));
    }

    assert_eq!(player.right_moves().len(), 54);
    assert!(player.solve_in(300).timing.counted().is_some());
}

#[test]
fn a_contests_board_shows_the_time_that_ranks_it() {
    let world = World::new();
    let ann = world.player(1);
    ann.start_daily();
    ann.tap(Tap::Act(Action::Pause));

    world.wait(3600);
    let view = ann.tap(Tap::Act(Action::Resume)).board();

    assert_eq!(view.timer.elapsed.as_secs(), 3600);
}

#[test]
fn a_moderator_sees_the_moves_the_order_the_slips_and_the_pace() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();

    let moves = player.right_moves();
    let slip = Move {
        edit: moves[1].edit,
        ..moves[0]
    };
    player.place(&slip.to_string()).unwrap();

    for row in moves.chunks(9).rev() {
        world.wait(60);
        player.place(&row.iter().rev().join(" ")).unwrap();
    }

    let facts = world.player(9).inspect(1, None).remove(0).facts;
    let expected = PlayCounts {
        moves: 10,
        digits: 82,
        largest_batch: 9,
        in_reading_order: 1,
        wrong_digits: 1,
    };
    assert_eq!(facts.counts, expected);
    assert_eq!(
        facts.quarters.unwrap(),
        [180, 120, 120, 120].map(Duration::from_secs)
    );
}

#[test]
fn a_moderator_sees_only_what_is_ranked_in_their_own_server() {
    let world = World::new();
    let player = world.player(1);
    let id = world.player(9).set_challenge("C1-0001").unwrap();
    player.start_challenge(id);
    player.solve_in(100);
    player.start_daily();
    world.wait(100);
    player.paste_solution();

    let here = world.player(9).inspect(1, None);
    let contests = here.iter().map(|it| it.facts.contest).collect_vec();
    assert_eq!(
        contests,
        [Contest::Daily(KILLER, Day(62)), Contest::Challenge(id)]
    );
    assert_eq!(
        (
            here[0].facts.counts.largest_batch,
            here[0].facts.counts.in_reading_order
        ),
        (81, 81)
    );
    assert_eq!(world.player(9).inspect(1, Some(Day(62))), here[..1]);

    let other_admin = world.player(9).in_server(7);
    assert_eq!(other_admin.inspect(1, None), []);
    player.in_server(7).daily().unwrap();
    assert_eq!(other_admin.inspect(1, None), here[..1]);

    assert!(
        player
            .does(App::personal_data)
            .unwrap()
            .contains("\"largest_batch\": 81")
    );
    player.does(App::delete_personal_data).unwrap();
    assert_eq!(world.count_rows("finish_facts"), 0);
}
