use super::*;

const LOBBY: MessageId = MessageId(5);

impl Someone<'_> {
    fn open_race(self) -> RaceId {
        self.does(|app, request| app.open_lobby(request, CHANNEL, KILLER, Level::Easy))
            .unwrap()
            .race
    }

    fn press(self, race: RaceId, key: LobbyKey) -> Result<Lobby> {
        self.does(|app, request| app.press_in_lobby(request, race, LOBBY, key))
    }
}

/// A running race of players 1 to `count`, with their boards open.
pub(super) fn started(world: &World, count: u64) -> RaceId {
    let race = world.player(1).open_race();
    (2..=count).for_each(|id| drop(world.player(id).press(race, LobbyKey::Join).unwrap()));
    world.player(1).press(race, LobbyKey::Start).unwrap();
    (1..=count).for_each(|id| drop(world.player(id).open(Opening::Race(race), None).unwrap()));
    race
}

/// The lobby as the bot would now edit it, if it is due an edit.
pub(super) fn edited(world: &World) -> Option<Lobby> {
    let race = world
        .app
        .lobbies_due_an_edit(world.now.get())
        .unwrap()
        .pop()?;
    let refresh = world.app.begin_lobby_edit(race, world.now.get()).unwrap()?;
    world.app.finish_lobby_edit(&refresh).unwrap();
    Some(refresh.lobby)
}

#[test]
fn a_lobby_takes_two_to_twenty_and_its_first_racer_starts_it() {
    let world = World::new();
    let race = world.player(1).open_race();
    let refusal = |id, key| world.player(id).press(race, key).err();
    assert_eq!(
        refusal(1, LobbyKey::Start),
        Some(Problem::Race(RaceProblem::TooFew))
    );
    assert!(
        (1..=20)
            .chain([2, 20])
            .all(|id| refusal(id, LobbyKey::Join).is_none())
    );
    assert_eq!(
        refusal(21, LobbyKey::Join),
        Some(Problem::Race(RaceProblem::Full))
    );
    assert_eq!(
        refusal(2, LobbyKey::Start),
        Some(Problem::Race(RaceProblem::NotOpener))
    );
    assert_eq!(refusal(1, LobbyKey::Leave), None);
    assert_eq!(
        world.player(2).press(race, LobbyKey::Start).unwrap().phase,
        RacePhase::Running
    );
    assert_eq!(
        world
            .player(21)
            .press(race, LobbyKey::Join)
            .unwrap()
            .racers
            .len(),
        19
    );
    assert_eq!(
        world.player(1).open(Opening::Race(race), None).err(),
        Some(Problem::Race(RaceProblem::NotARacer))
    );
}

#[test]
fn an_unstarted_lobby_lapses() {
    let world = World::new();
    let race = world.player(1).open_race();
    world.player(2).press(race, LobbyKey::Join).unwrap();
    world.wait(15 * 60);
    assert_eq!(edited(&world).unwrap().phase, RacePhase::Lapsed);
    assert_eq!(
        world.player(1).press(race, LobbyKey::Start).unwrap().phase,
        RacePhase::Lapsed
    );
}

#[test]
fn the_unassisted_rank_first_and_a_race_counts_in_no_stats() {
    let world = World::new();
    started(&world, 3);
    world.player(1).tap(Tap::Confirm(Action::Check));
    world.player(1).solve_in(100);
    assert_eq!(world.player(2).solve_in(100).time.unwrap().as_secs(), 200);
    world.player(3).place("111 122").unwrap();
    let finished = |name: &str, place, seconds, assisted| RacerRow::Finished {
        name: Some(name.into()),
        place,
        time: Some(std::time::Duration::from_secs(seconds)),
        assisted,
    };
    let going = RacerRow::Unfinished {
        name: "p3".into(),
        filled: 2,
        gave_up: false,
    };
    assert_eq!(
        edited(&world).unwrap().racers,
        [
            finished("p2", 1, 200, false),
            finished("p1", 2, 100, true),
            going
        ]
    );
    assert!(edited(&world).is_none());
    world.player(3).tap(Tap::Confirm(Action::Resign));
    assert_eq!(edited(&world).unwrap().phase, RacePhase::Over);
    assert!(world.player(2).stat("Easy").starts_with("played 0"));
}

#[test]
fn a_race_that_runs_out_of_time_says_so_in_the_lobby_and_on_each_board() {
    let world = World::new();
    let race = started(&world, 2);
    let late = world.player(1);
    world.wait(2 * 3600);

    assert_eq!(edited(&world).unwrap().phase, RacePhase::OutOfTime);
    assert_eq!(
        late.place("111").err(),
        Some(Problem::Race(RaceProblem::OutOfTime))
    );
    assert!(
        late.open(Opening::Race(race), None)
            .unwrap()
            .finish()
            .is_out_of_time
    );
    assert_eq!(edited(&world).unwrap().phase, RacePhase::OutOfTime);
}

#[test]
fn a_finisher_who_deletes_their_data_leaves_the_others_places_as_they_were() {
    let world = World::new();
    started(&world, 3);
    world.player(1).solve_in(100);
    world.player(2).solve_in(100);

    world.player(1).does(App::delete_personal_data).unwrap();

    let lobby = edited(&world).unwrap();
    assert_eq!(
        finishers(&lobby),
        [(1, None, Some(100)), (2, Some("p2"), Some(200))]
    );
    assert_eq!(lobby.phase, RacePhase::Running);
}

/// Each finisher's place, name and seconds.
pub(super) fn finishers(lobby: &Lobby) -> Vec<(usize, Option<&str>, Option<u64>)> {
    let rows = lobby.racers.iter().filter_map(|row| match row {
        RacerRow::Finished {
            name, place, time, ..
        } => Some((*place, name.as_deref(), time.map(|time| time.as_secs()))),
        RacerRow::Unfinished { .. } => None,
    });

    rows.collect()
}

#[test]
fn server_features_store_nothing_elsewhere() {
    let world = World::new();
    let alone = Someone {
        server: None,
        ..world.player(1)
    };
    let refusals = [
        alone
            .does(|app, request| app.open_lobby(request, CHANNEL, KILLER, Level::Easy))
            .err(),
        alone
            .does(|app, request| app.leaderboard(request, Ranking::Wins, KILLER))
            .err(),
        alone.does(App::stop_posts).err(),
    ];
    assert!(
        refusals
            .iter()
            .all(|refusal| *refusal == Some(Problem::NeedsServer))
    );
    assert!(
        !alone
            .does(App::personal_data)
            .unwrap()
            .contains("\"player\"")
    );
}
