//! A server's first minutes, and a player's first games.

use jiff::SignedDuration;

use super::*;
use crate::game::Key;
use crate::model::Suggestion;

fn play(player: Someone, variant: Option<Variant>) -> BoardView {
    let options = PlayOptions {
        variant,
        ..PlayOptions::default()
    };

    player
        .does(|app, request| app.play(request, &options))
        .unwrap()
        .board()
}

#[test]
fn a_server_is_welcomed_once_and_only_if_it_is_new() {
    let mut world = World::new();
    let is_welcomed = |world: &World, server, minutes_ago| {
        let joined_at = world.now() - SignedDuration::from_mins(minutes_ago);

        world
            .app
            .claim_welcome(ServerId(server), joined_at, world.now())
            .unwrap()
    };

    assert!(is_welcomed(&world, 1, 0));
    world.restart();
    assert!(!is_welcomed(&world, 1, 0));

    // This one is back from an outage, and the next has players already.
    assert!(!is_welcomed(&world, 2, 600));
    world.player(1).in_server(3).stats();
    assert!(!is_welcomed(&world, 3, 0));

    // This one joined just before the upgrade.
    world.run_sql(&format!(
        "UPDATE host SET welcomes_from = {}",
        world.now().as_millisecond()
    ));
    assert!(!is_welcomed(&world, 4, 5));
}

#[test]
fn a_newcomer_gets_minis_and_then_the_kind_that_they_last_played() {
    let world = World::new();
    let ann = world.player(1);
    let usual_daily = || world.app.usual_daily(PlayerId(1)).unwrap();

    assert_eq!(usual_daily(), Variant::Mini);
    let first = play(ann, None).title;
    assert_eq!((first.variant, first.level), (Variant::Mini, Level::Easy));
    ann.solve_in(60);

    ann.win_daily_of(Variant::Classic, 100);
    assert_eq!(usual_daily(), Variant::Classic);
    assert_eq!(play(ann, None).title.variant, Variant::Classic);

    play(ann, Some(Variant::MiniKiller));
    assert_eq!(usual_daily(), Variant::Mini);
}

#[test]
fn a_very_first_game_is_won_with_the_digit_keys_alone() {
    let world = World::new();

    for line in 1..=10 {
        let ann = world.player(line);
        let mut screen = ann.play_id(&format!("M1-{line:04}")).unwrap();

        while let Screen::Board(view) = &screen {
            let Some(Guide::Lead(lead)) = view.guide else {
                panic!("M1-{line:04} leads nowhere");
            };
            let board = ann.board();
            let seen = board.digits().digits_in(board.layout().peers(lead.cell));
            let missing = (board.layout().digits() - seen).single().unwrap();

            assert_eq!(view.keypad.cursor, lead.cell);
            screen = ann.tap(Tap::Key(Key::Digit(missing)));
        }

        assert_eq!(screen.finish().outcome, Outcome::Won);
        assert_eq!(play(ann, None).guide, None);
    }
}

#[test]
fn a_daily_leads_nobody() {
    let world = World::new();
    let opening = Opening::Daily(Variant::Mini, Day(62));

    let view = world.player(1).open(opening, None).unwrap().board();

    assert_eq!(view.guide, Some(Guide::Begin));
}

#[test]
fn a_first_game_explains_itself_step_by_step_at_no_cost() {
    let world = World::new();
    let ann = world.player(1);

    assert_eq!(play(ann, Some(Variant::Classic)).guide, Some(Guide::Rule));
    assert_eq!(
        ann.tap(Tap::Key(Key::Next)).board().guide,
        Some(Guide::Move)
    );
    assert_eq!(
        ann.tap(Tap::Key(Key::Next)).board().guide,
        Some(Guide::Enter)
    );

    let board = ann.board();
    let cell = board.digits().blanks().first().unwrap();
    let seen = board.digits().digits_in(board.layout().peers(cell)).first();
    let after = |digit: Option<_>| ann.place(&format!("{cell}={}", digit.unwrap())).unwrap();

    assert_eq!(after(seen).board().guide, Some(Guide::Mend));
    assert_eq!(
        after(board.solution()[cell]).board().guide,
        Some(Guide::Look)
    );

    assert_eq!(ann.solve_in(100).outcome, Outcome::Won);
    assert_eq!(play(ann, None).guide, None);
    assert_eq!(play(ann, Some(Variant::Mini)).guide, Some(Guide::Rule));
}

#[test]
fn a_cell_that_sees_every_digit_is_a_dead_end() {
    let world = World::new();
    let ann = world.player(1);
    ann.play_id("MK1-0001").unwrap();
    ann.place("r1=.12345").unwrap();

    assert!(!ann.board().has_dead_end());
    ann.place("616").unwrap();
    assert!(ann.board().has_dead_end());
}

#[test]
fn a_first_mini_killer_starts_on_the_cage_that_it_points_out() {
    let world = World::new();

    let view = world.player(1).play_id("MK1-0001").unwrap().board();

    let Some(Guide::FirstCage(cage, _)) = view.guide else {
        panic!("no cage is pointed out");
    };
    assert_eq!(view.keypad.cursor, cage.head());
    assert_eq!(view.cage_sets.unwrap().sets.len(), 1);
}

#[test]
fn a_first_mini_killer_starts_on_a_cage_of_one_cell_if_it_has_one() {
    let world = World::new();

    let view = world.player(1).play_id("MK1-0002").unwrap().board();

    assert!(matches!(view.guide, Some(Guide::FirstCage(cage, _)) if cage.cells.len() == 1));
}

#[test]
fn a_suggestion_is_made_once_and_only_where_it_is_of_use() {
    let world = World::new();
    let claim = |player, suggestion| {
        world
            .app
            .claim_suggestion(PlayerId(player), suggestion)
            .unwrap()
    };

    for suggestion in [Suggestion::MiniKiller, Suggestion::DailyPost(SERVER)] {
        assert_eq!([claim(1, suggestion), claim(1, suggestion)], [true, false]);
    }

    world.player(2).win_daily_in(100);
    world.player(2).set_up("UTC", 0);
    world.player(2).does(App::stop_posts).unwrap();

    assert!(!claim(2, Suggestion::MiniKiller));
    assert!(!claim(2, Suggestion::DailyPost(SERVER)));
}

#[test]
fn a_cover_that_is_taken_to_the_grid_starts_no_clock_and_the_choice_is_remembered() {
    let world = World::new();
    let ann = world.player(1);
    ann.play(Level::Easy);

    ann.does(|app, request| {
        app.take_cover_to_grid(request, Contest::Daily(Variant::Mini, Day(62)))
    })
    .unwrap();
    world.wait(300);

    let on_grid = ann.sign_in().request(None, Language::ENGLISH, world.now());
    let cover = world.app.look(&on_grid, None).unwrap().cover();
    world
        .app
        .open(&on_grid, &Opening::Daily(cover.variant, cover.day), None)
        .unwrap();

    assert_eq!(
        world
            .app
            .look(&on_grid, None)
            .unwrap()
            .board()
            .title
            .variant,
        Variant::Mini
    );
    assert_eq!(ann.solve_in(60).timing.shown().unwrap().as_secs(), 60);
    assert!(ann.daily().unwrap().cover().prefers_grid);

    ann.start_daily();
    let classic = ann.does(|app, request| app.daily(request, Variant::Classic));
    assert!(!classic.unwrap().cover().prefers_grid);
}

#[test]
fn remind_me_sets_the_hour_of_play_and_never_moves_a_reminder() {
    let world = World::at("2026-12-21 17:20");
    let ann = world.player(1);
    ann.set_up("Europe/Paris", 0);
    let hour = || world.app.settings(PlayerId(1)).unwrap().reminder.unwrap().0;

    let finish = ann.win_daily_of(Variant::Mini, 60);
    assert!(finish.offers_reminder());

    world.wait(7200);
    assert!(
        !ann.tap_on(finish.key, Tap::Remind)
            .unwrap()
            .finish()
            .offers_reminder()
    );
    assert_eq!(hour(), 18);

    ann.does(|app, request| app.set_reminder(request, 7))
        .unwrap();
    ann.tap_on(finish.key, Tap::Remind).unwrap();
    assert_eq!(hour(), 7);
}

#[test]
fn an_import_can_be_played_by_others_once_its_result_is_shared() {
    let world = World::new();
    let [ann, bob] = [1, 2].map(|id| world.player(id));
    let puzzle = crate::testing::banked("C1-0001");
    ann.import(&puzzle.to_string()).unwrap();
    let key = ann.solve_in(100).key;

    let before = bob.open(Opening::Shared(key.game), None);
    assert_eq!(before.err(), Some(AppError::GameGone));

    ann.tap_on(key, Tap::Share).unwrap();
    bob.open(Opening::Shared(key.game), None).unwrap();
    assert_eq!(*bob.board().puzzle(), puzzle);
}
