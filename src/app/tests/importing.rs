//! `/import` and `/export`, and the contests that they must not give away.

use super::*;
use crate::puzzle::format::FormatError;
use crate::puzzle::{NotUnique, Puzzle};
use crate::testing::{banked, solution};

const LIVE_DAILY: Option<AppError> = Some(AppError::LiveContest(Contest::Daily(
    Variant::Killer,
    Day(62),
)));
const LIVE_RACE: Option<AppError> = Some(AppError::LiveContest(Contest::Race(ContestId(1))));

impl Someone<'_> {
    pub fn import(self, text: &str) -> Result<Screen> {
        self.does(|app, request| app.import(request, text, Purpose::Play))
    }
}

/// The text of an Easy Killer from the bank.
fn killer_text(line: usize) -> String {
    banked(&format!("K1-{line}")).to_string()
}

#[test]
fn an_export_carries_the_puzzle_and_the_progress_to_another_player() {
    let world = World::new();
    let [first, second] = [1, 2].map(|id| world.player(id));
    first.play(Level::Hard);
    first.place("115 19+25 99+1").unwrap();
    let export = first.does(App::export).unwrap();

    let title = second.import(&export.sudokupad_link).unwrap().board().title;
    assert_eq!(title.origin, Origin::Imported);
    assert_eq!(title.level, Level::Hard);

    second.place(&export.progress.join(" ")).unwrap();
    assert_eq!(
        second.board().state().entries,
        first.board().state().entries
    );
    assert_eq!(second.solve_in(200).streak, None);
}

#[test]
fn a_refused_import_leaves_the_game_in_progress_alone() {
    let world = World::new();
    let player = world.player(1);
    let puzzle = banked("C2-0001");
    let full = solution(&puzzle).to_string();

    let padded_to_the_limit = format!("{puzzle}{}", " ".repeat(LONGEST_IMPORT - 81));
    player.import(&padded_to_the_limit).unwrap();
    let before = player.game();

    let one_clue = ".".repeat(80) + "1";
    let three_rows = format!("{}{}", &full[..27], ".".repeat(54));
    let repeated_clues = format!("111{}.", &full[3..80]);
    let cases = [
        (one_clue, NotUnique::TooFewClues(1).into()),
        (three_rows, NotUnique::Multiple.into()),
        (repeated_clues, NotUnique::NoSolution.into()),
        (full, AppError::AlreadyFull),
        ("hello".into(), FormatError::NoPuzzle.into()),
        (padded_to_the_limit + " ", AppError::ImportTooLong),
    ];

    for (text, error) in cases {
        assert_eq!(player.import(&text).err(), Some(error));
    }
    assert_eq!(player.game(), before);
}

#[test]
fn an_import_waits_for_a_yes_before_it_replaces_a_started_one() {
    let mut world = World::new();
    let player = world.player(1);
    player.import(&killer_text(1)).unwrap();
    let started = player.place("11+1").unwrap().board().key;

    // The same puzzle again only brings its game back.
    assert_eq!(player.import(&killer_text(1)).unwrap().question(), None);

    let earlier = player.import(&killer_text(2)).unwrap().offered_opening();
    let later = player.import(&killer_text(3)).unwrap().offered_opening();

    world.restart();
    let player = world.player(1);
    assert_eq!(
        player.open(earlier, Some(started)).err(),
        Some(AppError::ImportGone)
    );

    let opened = player.open(later.clone(), Some(started)).unwrap().board();
    let on_double_tap = player.open(later, Some(started)).unwrap().board();

    assert_eq!(on_double_tap.key, opened.key);
    assert_eq!(player.board().puzzle().to_string(), killer_text(3));
}

#[test]
fn an_import_is_no_free_check_of_a_live_daily() {
    let world = World::new();

    for variant in Variant::DAILIES {
        let player = world.player(variant as u64);
        let (daily, _) = world.app.daily_puzzle(Day(62), variant).unwrap();
        let blank = daily.givens().blanks().first().unwrap();

        for guess in daily.layout().digits().iter() {
            let mut givens = *daily.givens();
            givens[blank] = Some(guess);
            let puzzle =
                Puzzle::killer(daily.cages().to_vec(), givens).unwrap_or(Puzzle::classic(givens));

            let live = AppError::LiveContest(Contest::Daily(variant, Day(62)));
            assert_eq!(player.import(&puzzle.to_string()).err(), Some(live));
        }
    }
}

#[test]
fn giving_up_a_live_daily_shows_and_prints_no_solution() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();

    let finish = player.tap(Tap::Confirm(Action::Resign)).finish();
    assert!(!finish.shows_solution);
    assert_eq!(finish.grid.digits, player.board().digits());

    let printout = player.tap(Tap::Print).printout();
    assert_eq!(printout.sheets[0].solution, None);
}

#[test]
fn a_daily_is_guarded_until_it_is_finished_and_over_everywhere() {
    let world = World::new();
    let [quitter, slow, outsider] = [1, 2, 3].map(|id| world.player(id));
    slow.start_daily();
    quitter.start_daily();
    quitter.tap(Tap::Confirm(Action::Resign));

    let as_killer = quitter.board().puzzle().to_string();
    let as_classic = format!(".{}", &quitter.board().solution().to_string()[1..]);

    world.go_to("2026-12-22 11:59");
    assert_eq!(quitter.does(App::export).err(), LIVE_DAILY);
    assert_eq!(outsider.import(&as_killer).err(), LIVE_DAILY);
    assert_eq!(outsider.import(&as_classic).err(), LIVE_DAILY);

    world.go_to("2026-12-22 12:00");
    assert_eq!(quitter.does(App::export).err(), None);
    assert_eq!(outsider.import(&as_classic).err(), None);
    assert_eq!(slow.does(App::export).err(), LIVE_DAILY);
}

#[test]
fn a_race_is_guarded_while_it_runs() {
    let world = World::new();
    races::started(&world, 2);
    let [first, second, outsider] = [1, 2, 3].map(|id| world.player(id));
    let puzzle = first.board().puzzle().to_string();

    first.solve_in(100);
    assert_eq!(first.does(App::export).err(), LIVE_RACE);
    assert_eq!(outsider.import(&puzzle).err(), LIVE_RACE);

    second.solve_in(100);
    assert_eq!(outsider.import(&puzzle).err(), None);
}

#[test]
fn a_damaged_daily_does_not_block_imports_and_is_still_guarded() {
    let world = World::new();
    let player = world.player(1);
    player.start_daily();
    let daily = player.board().puzzle().to_string();

    world.run_sql("UPDATE games SET state = '{}'");

    assert_eq!(
        player.import(&killer_text(1)).unwrap().board().slot,
        Slot::Side
    );
    assert_eq!(player.import(&daily).err(), LIVE_DAILY);
}

#[test]
fn a_player_gets_ten_imports_a_minute() {
    let world = World::new();
    let puzzle = banked("C1-0001").to_string();
    let refusal = |id| world.player(id).import(&puzzle).err();

    for _ in 0..10 {
        assert_eq!(refusal(1), None);
    }

    // Refused imports do not put off the end of the wait.
    world.wait(45);
    for _ in 0..1000 {
        assert_eq!(
            refusal(1),
            Some(AppError::TooOften {
                limit: Limit::SlowJobsAMinute,
                seconds_left: 15
            })
        );
    }
    assert_eq!(refusal(2), None);

    world.wait(15);
    assert_eq!(refusal(1), None);
}

#[test]
fn a_confirmed_import_spends_one_allowance() {
    let world = World::new();
    let player = world.player(1);
    player.import(&killer_text(1)).unwrap();

    for line in 2..=10 {
        let started = player.place("11+1").unwrap().board().key;
        let opening = player.import(&killer_text(line)).unwrap().offered_opening();
        player.open(opening, Some(started)).unwrap();
    }

    let eleventh = player.import(&killer_text(11));
    assert!(matches!(eleventh, Err(AppError::TooOften { .. })));
}

#[test]
fn slow_hints_are_turned_away_while_they_have_no_room_and_nothing_else_is() {
    let world = World::new();
    let [importer, other] = [1, 2].map(|id| world.player(id));
    importer.import(&killer_text(1)).unwrap();
    other.play(Level::Hard);

    let slow_hints = &world.app.slow_hints.room;
    let places = slow_hints.available_permits() as u32;
    let taken = slow_hints.try_acquire_many(places).unwrap();

    assert_eq!(importer.does(App::hint).err(), Some(AppError::HintsBusy));
    assert!(!importer.board().state().assisted);
    assert!(importer.place("11+1").is_ok());
    assert!(other.does(App::hint).is_ok());

    drop(taken);
    assert!(importer.does(App::hint).is_ok());
}

#[test]
fn a_look_at_an_open_slow_hint_works_nothing_out_past_the_limit() {
    let mut world = World::new();
    world.player(1).import(&killer_text(1)).unwrap();
    world.player(1).does(App::hint).unwrap();

    let shows_hint_while_busy = |world: &World| {
        let room = &world.app.slow_hints.room;
        let _taken = room.try_acquire_many(room.available_permits() as u32);
        let screen = world.player(1).does(|app, request| app.look(request, None));

        matches!(screen.unwrap().board().panel, Panel::Hint(_))
    };
    assert!(shows_hint_while_busy(&world));

    // A restart forgets the hint, so that it would have to be worked out again.
    world.restart();
    assert!(!shows_hint_while_busy(&world));
}
