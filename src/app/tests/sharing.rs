use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::Puzzle;
use crate::testing::{banked, solution};

fn import(player: Someone, text: &str) -> Result<Screen> {
    player.does(|app, request| app.import(request, text))
}

#[test]
fn an_export_carries_the_puzzle_and_the_progress_to_another_player() {
    let world = World::new();
    let [first, second] = [1, 2].map(|id| world.player(id));
    first.play(Level::Hard);
    first.place("115 19+25 99+1").unwrap();
    let export = first.does(App::export).unwrap();
    let title = import(second, &export.link).unwrap().board().title;
    assert_eq!((title.origin, title.level), (Origin::Imported, Level::Hard));
    second.place(&export.progress.join(" ")).unwrap();
    assert_eq!(
        second.game().game.state().board,
        first.game().game.state().board
    );
    assert_eq!(second.solve_in(200).streak, None);
}

#[test]
fn a_refused_import_leaves_the_game_in_progress_alone() {
    let world = World::new();
    let player = world.player(1);
    let puzzle = banked("C2-0001").to_string();
    import(
        player,
        &format!("{puzzle}{}", " ".repeat(LONGEST_IMPORT - 81)),
    )
    .unwrap();
    let (before, full) = (player.game(), solution(&banked("C2-0001")).to_string());
    let cases = [
        (
            ".".repeat(80) + "1",
            Problem::NotUnique(NotUnique::TooFewClues(1)),
        ),
        (
            format!("{}{}", &full[..27], ".".repeat(54)),
            Problem::NotUnique(NotUnique::Multiple),
        ),
        (
            format!("11{}.", &full[2..80]),
            Problem::NotUnique(NotUnique::None),
        ),
        (full, Problem::AlreadyFull),
        ("hello".into(), Problem::Unreadable(FormatError::NoPuzzle)),
        (puzzle.repeat(10_000), Problem::ImportTooLong),
    ];
    for (text, problem) in cases {
        assert_eq!(import(player, &text).err(), Some(problem));
    }
    assert_eq!(player.game(), before);
}

#[test]
fn an_import_waits_for_a_yes_before_it_replaces_a_started_one() {
    let mut world = World::new();
    let text = |line| banked(&format!("K1-{line}")).to_string();
    import(world.player(1), &text(1)).unwrap();
    let old = world.player(1).place("11+1").unwrap().board().key;
    assert_eq!(import(world.player(1), &text(1)).unwrap().question(), None);
    let [earlier, later] =
        [2, 3].map(
            |line| match import(world.player(1), &text(line)).unwrap().question() {
                Some(Question::Leave { opening, .. }) => opening,
                other => panic!("{other:?}"),
            },
        );
    world.restart();
    assert_eq!(
        world.player(1).open(earlier, Some(old)).err(),
        Some(Problem::ImportGone)
    );
    world.player(1).open(later, Some(old)).unwrap();
    assert_eq!(world.player(1).game().game.puzzle().to_string(), text(3));
}

#[test]
fn an_import_is_no_free_check_of_a_live_daily() {
    let world = World::new();
    for variant in Variant::iter() {
        let daily = world.app.daily_puzzle(Day(62), variant).unwrap();
        for guess in crate::puzzle::Digit::all() {
            let mut givens = *daily.givens();
            givens[daily.givens().blanks().first().unwrap()] = Some(guess);
            let puzzle =
                Puzzle::killer(daily.cages().to_vec(), givens).unwrap_or(Puzzle::classic(givens));
            let refusal = import(world.player(variant as u64), &puzzle.to_string()).err();
            assert_eq!(refusal, Some(Problem::LiveContest(Contest::Daily(Day(62)))));
        }
    }
}

#[test]
fn a_daily_is_guarded_until_it_is_finished_and_over_everywhere() {
    let world = World::new();
    let [quitter, slow, outsider] = [1, 2, 3].map(|id| world.player(id));
    slow.start_daily();
    quitter.start_daily();
    let game = quitter.game().game;
    let as_classic = format!(".{}", &game.solution().to_string()[1..]);
    let guarded = Some(Problem::LiveContest(Contest::Daily(Day(62))));
    assert!(
        !quitter
            .tap(Tap::Confirm(Action::Resign))
            .finish()
            .shows_solution
    );
    assert!(matches!(
        quitter.tap(Tap::Print),
        Screen::Printed(Printed {
            has_solutions: false,
            ..
        })
    ));
    world.go_to("2026-12-22 11:59");
    assert_eq!(quitter.does(App::export).err(), guarded);
    assert_eq!(import(outsider, &game.puzzle().to_string()).err(), guarded);
    assert_eq!(import(outsider, &as_classic).err(), guarded);
    world.go_to("2026-12-22 12:00");
    assert!(quitter.does(App::export).is_ok() && import(outsider, &as_classic).is_ok());
    assert_eq!(slow.does(App::export).err(), guarded);
}

#[test]
fn a_race_is_guarded_while_it_runs() {
    let world = World::new();
    races::started(&world, 2);
    let puzzle = world.player(1).game().game.puzzle().to_string();
    world.player(1).solve_in(100);
    assert_eq!(
        world.player(1).does(App::export).err(),
        Some(Problem::LiveContest(Contest::Race))
    );
    assert_eq!(
        import(world.player(3), &puzzle).err(),
        Some(Problem::LiveContest(Contest::Race))
    );
    world.player(2).solve_in(100);
    assert!(import(world.player(3), &puzzle).is_ok());
}

#[test]
fn a_player_gets_ten_imports_a_minute() {
    let world = World::new();
    let puzzle = banked("C1-0001").to_string();
    assert!((0..10).all(|_| import(world.player(1), &puzzle).is_ok()));
    world.wait(45);
    assert!(
        (0..1000).all(|_| import(world.player(1), &puzzle).err()
            == Some(Problem::TooOften { seconds_left: 15 }))
    );
    assert!(import(world.player(2), &puzzle).is_ok());
    world.wait(15);
    assert!(import(world.player(1), &puzzle).is_ok());
}

#[test]
fn a_damaged_daily_does_not_block_imports_and_is_still_guarded() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();
    let daily = player.game().game.puzzle().to_string();
    world
        .sql()
        .execute("UPDATE games SET state = '{}'", [])
        .unwrap();
    assert_eq!(
        import(player, &banked("C1-0001").to_string())
            .unwrap()
            .board()
            .slot,
        Slot::Side
    );
    assert_eq!(
        import(player, &daily).err(),
        Some(Problem::LiveContest(Contest::Daily(Day(62))))
    );
}

#[test]
fn a_confirmed_import_spends_one_allowance() {
    let world = World::new();
    let player = world.player(1);
    let text = |line| banked(&format!("K1-{line}")).to_string();
    import(player, &text(1)).unwrap();

    for line in 2..=10 {
        let old = player.place("11+1").unwrap().board().key;
        let Some(Question::Leave { opening, .. }) = import(player, &text(line)).unwrap().question()
        else {
            panic!("nothing was asked");
        };
        player.open(opening, Some(old)).unwrap();
    }

    assert!(matches!(
        import(player, &text(11)),
        Err(Problem::TooOften { .. })
    ));
}
