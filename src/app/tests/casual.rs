use std::collections::HashSet;

use super::*;
use crate::generate::bank;
use crate::logic::Technique;
use crate::puzzle::Cell;
use crate::render::{Paper, PerPage};
use crate::testing::digit;

fn play_id(player: Someone, id: &str) -> Result<Screen> {
    player.does(|app, request| {
        app.play(
            request,
            &PlayOptions {
                id: Some(id.into()),
                ..PlayOptions::default()
            },
        )
    })
}

#[test]
fn a_double_tap_places_one_digit() {
    let world = World::new();
    let player = world.player(1);
    let (key, tap) = (
        player.play(Level::Easy).board().key,
        Tap::Act(Action::Digit(digit(1))),
    );
    let notices = [(); 2].map(|()| {
        player
            .does(|app, request| app.tap(request, key, &tap))
            .unwrap()
            .board()
            .notice
    });
    assert!(matches!(notices, [Notice::Did(_), Notice::OutOfDate]));
    assert_eq!(player.game().game.state().board.digits().filled().len(), 1);
}

#[test]
fn a_request_delivered_twice_at_once_is_applied_once() {
    let world = World::new();
    world.player(1).play(Level::Easy);
    let (app, request) = (&world.app, world.player(1).request());
    let outcomes = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| app.hint(&request).err()))
            .map(|thread| thread.join().unwrap())
    });
    assert!(outcomes.contains(&None) && outcomes.contains(&Some(Problem::Repeated)));
    assert_eq!(world.player(1).game().revision, 1);
}

#[test]
fn only_the_owner_can_tap_or_answer() {
    let world = World::new();
    let key = world.player(1).play(Level::Easy).board().key;
    let other = world.player(2);
    assert_eq!(
        other
            .does(|app, request| app.tap(request, key, &Tap::Type))
            .err(),
        Some(Problem::NotYours)
    );
    assert_eq!(
        other
            .open(Opening::Practice(Technique::XWing), Some(key))
            .err(),
        Some(Problem::NotYours)
    );
}

#[test]
fn wins_set_times_unless_they_were_too_fast_for_a_person() {
    let world = World::new();
    let player = world.player(1);
    let verdicts = [300, 80, 200].map(|seconds| {
        player.play(Level::Easy);
        let finish = player.solve_in(seconds);
        (finish.is_best_time, finish.is_too_fast)
    });
    assert_eq!(verdicts, [(false, false), (false, true), (true, false)]);
    assert_eq!(
        player.stat("Easy"),
        "played 3, won 3, streak 3, best streak 3, best time 3:20, average time 4:10"
    );
}

#[test]
fn a_hint_is_not_laundered_by_a_restart() {
    let mut world = World::new();
    world.player(1).play(Level::Easy);
    world.player(1).does(App::hint).unwrap();
    world.restart();
    assert_eq!(world.player(1).solve_in(200).outcome, Outcome::Assisted);
    assert!(world.player(1).stat("Easy").starts_with("played 1, won 0"));
}

#[test]
fn the_first_assist_asks_only_when_a_streak_is_at_stake() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    player.solve_in(200);
    player.play(Level::Medium);
    assert_eq!(player.tap(Tap::Act(Action::Check)).question(), None);
    player.solve_in(200);
    player.play(Level::Easy);
    assert_eq!(
        player.tap(Tap::Act(Action::Check)).question(),
        Some(Question::Assist {
            action: Action::Check,
            stakes: Stakes {
                win_streak: 1,
                daily_streak: 0
            }
        })
    );
    assert!(!player.game().game.state().assisted);
    player.tap(Tap::Confirm(Action::Check));
    assert_eq!(player.tap(Tap::Act(Action::ShowHint)).question(), None);
}

#[test]
fn an_untouched_game_goes_without_trace_and_a_started_one_after_a_question() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    let stale = player.play(Level::Easy).board().key;
    let old = player.place("11+1").unwrap().board().key;
    let Some(Question::Leave { opening, .. }) = player.play(Level::Hard).question() else {
        panic!("nothing was asked")
    };
    assert_eq!(
        player
            .open(opening.clone(), Some(stale))
            .unwrap()
            .board()
            .notice,
        Notice::OutOfDate
    );
    assert!(player.stat("Easy").starts_with("played 0"));
    let new = player.open(opening.clone(), Some(old)).unwrap().board();
    assert!(new.title.level == Level::Hard && player.stat("Easy").starts_with("played 1, won 0"));
    let again = player.open(opening, Some(old)).unwrap().board();
    assert_eq!((again.key, again.notice), (new.key, Notice::OutOfDate));
}

#[test]
fn showing_the_solution_asks_and_makes_a_later_go_a_replay() {
    let world = World::new();
    let player = world.player(1);
    play_id(player, "k1-7").unwrap();
    assert!(player.tap(Tap::Act(Action::Resign)).question().is_some());
    assert!(
        player
            .tap(Tap::Confirm(Action::Resign))
            .finish()
            .shows_solution
    );
    assert!(matches!(
        player.tap(Tap::Print),
        Screen::Printed(Printed {
            has_solutions: true,
            ..
        })
    ));
    assert!(matches!(
        play_id(player, "K1-0007").unwrap().board().title.origin,
        Origin::Replay(_)
    ));
    player.solve_in(200);
    assert!(player.stat("Easy").starts_with("played 1, won 0"));
    assert_eq!(
        play_id(player, "K9-1").err(),
        Some(Problem::NoSuchId("K9-1".into()))
    );
}

#[test]
fn nobody_is_dealt_a_puzzle_twice_and_fresh_ones_follow_the_bank() {
    let world = World::new();
    let player = world.player(1);
    let mut most = bank::ids(KILLER, Level::Easy).skip(8);
    world
        .app
        .store
        .write(|db| most.try_for_each(|id| db.mark_had(PlayerId(1), id, true)))
        .unwrap();
    let order = PrintOrder {
        variant: KILLER,
        level: Level::Easy,
        per_page: PerPage::Four,
        pages: 1,
        paper: Paper::A4,
        solutions: true,
    };
    player
        .does(|app, request| app.print(request, &order))
        .unwrap();
    let dealt: HashSet<_> = (0..4)
        .map(|_| format!("{:?}", player.play(Level::Easy).board().title.origin))
        .collect();
    assert!(dealt.len() == 4 && !dealt.contains("Fresh"), "{dealt:?}");
    assert_eq!(player.play(Level::Easy).board().title.origin, Origin::Fresh);
}

#[test]
fn a_pause_hides_the_grid_and_refuses_moves_hints_export_and_print() {
    let world = World::new();
    let player = world.player(1);
    player.play(Level::Easy);
    assert!(
        !player
            .tap(Tap::Act(Action::Pause))
            .board()
            .picture
            .alt_text
            .contains("Row")
    );
    for board in [player.place("111"), player.does(App::hint)].map(|screen| screen.unwrap().board())
    {
        assert_eq!(
            (board.panel, board.notice),
            (Panel::Paused, Notice::Refused(Refusal::Paused))
        );
    }
    assert_eq!(
        player.does(App::export).err(),
        Some(Problem::Refused(Refusal::Paused))
    );
    assert_eq!(player.tap(Tap::Print).board().panel, Panel::Paused);
    assert_eq!(
        player.tap(Tap::Act(Action::Resume)).board().panel,
        Panel::Keypad
    );
}

#[test]
fn commands_act_on_the_board_last_shown() {
    let world = World::new();
    let player = world.player(1);
    assert_eq!(player.place("111").err(), Some(Problem::NoGame));
    player.play(Level::Easy);
    player.start_daily();
    assert_eq!(
        player.place("111").unwrap().board().slot,
        Slot::Daily(KILLER)
    );
    player
        .does(|app, request| app.play(request, &PlayOptions::default()))
        .unwrap();
    assert_eq!(player.place("992").unwrap().board().slot, Slot::Casual);
    assert_eq!(player.game().game.state().board[Cell::FIRST].digit, None);
}

#[test]
fn a_damaged_game_costs_that_game_only() {
    let world = World::new();
    let player = world.player(1);
    let daily = player.start_daily().board().key;
    let casual = player.play(Level::Easy).board().key.game;
    world
        .sql()
        .execute("UPDATE games SET history = x'07' WHERE id = ?", [casual])
        .unwrap();
    assert_eq!(
        player.place("111").err(),
        Some(StoreError::DamagedGame(casual).into())
    );
    assert!(player.play(Level::Easy).board().key.game > casual);
    assert_eq!(player.daily().board().key, daily);
}

#[test]
fn lessons_run_up_the_ladders_and_their_practice_is_unranked() {
    let world = World::new();
    let player = world.player(1);
    let lesson = player
        .does(|app, request| app.learn(request, Technique::ForcingChain))
        .unwrap();
    assert_eq!(
        (lessons().count(), lesson.next),
        (Technique::ALL.len(), Some(Technique::LastInCage))
    );
    player
        .open(Opening::Practice(Technique::Innies), None)
        .unwrap();
    let hint = player.does(App::hint).unwrap().board().panel;
    assert!(matches!(
        hint,
        Panel::Hint(HintView::Step {
            technique: Technique::Innies,
            ..
        })
    ));
    assert_eq!(player.solve_in(200).streak, None);
    assert!(player.stat("Easy").starts_with("played 0"));
}

#[test]
fn hints_can_be_followed_to_the_end_at_one_tap_each() {
    let world = World::new();
    let player = world.player(1);
    play_id(player, "C1-0001").unwrap();
    assert_eq!(player.tap(Tap::NextHint).board().panel, Panel::Keypad);
    player.does(App::hint).unwrap();
    assert!((0..40).all(|_| matches!(player.tap(Tap::NextHint).board().panel, Panel::Hint(_))));
    assert_eq!(
        player.tap(Tap::NextHint).finish().outcome,
        Outcome::Assisted
    );
}
