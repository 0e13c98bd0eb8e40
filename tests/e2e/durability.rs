//! Every board that was shown is on disk, whenever the bot is stopped or backed up.

use std::fs;
use std::ops::Range;
use std::process::Command;

use tokio::task::JoinSet;

use crate::support::{Discord, NONET, Player, Seen, until};

/// A player who taps in the right digit at the cursor, again and again.
#[derive(Clone)]
struct Solver {
    player: Player,
    solution: String,
}

impl Solver {
    async fn tap_next_digit(&mut self) {
        let verb = self.player.right_digit(&self.solution);
        let key = self.player.key(&verb);

        // A tap gets no answer while the bot is down.
        let _ = self.player.attempt(&key).await;
    }

    /// The solver as the chat now has them, with their board's message in its latest form.
    fn as_shown(&self, discord: &Discord) -> Self {
        let mut shown = self.clone();
        shown.player.board = discord.message(self.player.board.id);
        shown
    }

    /// The grid that the tap which may be under way would make.
    fn grid_after_next_tap(&self) -> String {
        let cursor = self.player.board.cursor();
        let mut grid = self.player.board.grid();
        grid.replace_range(cursor..=cursor, &self.solution[cursor..=cursor]);
        grid
    }

    async fn stored_grid(&mut self) -> String {
        self.player.run("play").await.grid()
    }
}

/// Deals each player a Killer, and sets them all playing until the returned tasks are stopped.
async fn start_playing(discord: &Discord, ids: Range<u64>) -> (Vec<Solver>, JoinSet<()>) {
    let mut solvers = Vec::new();
    for id in ids {
        let mut player = discord.player(id);
        let solution = player.deal("Killer", "Easy").await;
        solvers.push(Solver { player, solution });
    }

    let mut games = JoinSet::new();
    for mut solver in solvers.clone() {
        games.spawn(async move {
            // It stops short of the end, so that the game stays in play.
            for _ in 0..75 {
                solver.tap_next_digit().await;
            }
        });
    }

    (solvers, games)
}

async fn until_more_answers(discord: &Discord, count: usize) {
    let answers = || discord.network.calls("POST /interactions").len();
    let target = answers() + count;

    until("play is under way", || answers() >= target).await;
}

/// Whether `later` holds every digit that `earlier` does.
fn extends(later: &str, earlier: &str) -> bool {
    let mut cells = later.chars().zip(earlier.chars());
    later.len() == 81 && cells.all(|(later, earlier)| earlier == '0' || later == earlier)
}

#[tokio::test]
async fn after_a_kill_or_a_sigterm_each_board_is_as_it_was_shown_or_one_tap_on() {
    let mut discord = Discord::with_bot().await;

    for (round, answers) in (1..).zip([3, 11, 20, 29]) {
        let (solvers, mut games) = start_playing(&discord, 10 * round..10 * round + 6).await;
        until_more_answers(&discord, answers).await;

        if round == 1 {
            assert_eq!(discord.terminate().await, Some(0));
        } else {
            discord.kill();
        }
        games.shutdown().await;
        discord.restart().await;

        for solver in solvers {
            let mut solver = solver.as_shown(&discord);
            let allowed = [solver.player.board.grid(), solver.grid_after_next_tap()];

            let stored = solver.stored_grid().await;
            assert!(
                allowed.contains(&stored),
                "{stored} is neither of {allowed:?}"
            );
        }
    }

    discord.operate(&["check"]).assert_success();
}

#[tokio::test]
async fn a_backup_made_during_play_holds_each_board_as_it_stood_at_some_moment() {
    let mut discord = Discord::with_bot().await;
    let (solvers, mut games) = start_playing(&discord, 10..16).await;
    let all_as_shown = |discord: &Discord| -> Vec<Solver> {
        solvers
            .iter()
            .map(|solver| solver.as_shown(discord))
            .collect()
    };
    until_more_answers(&discord, 30).await;

    // It runs on another thread, so that the sandbox and the players go on meanwhile.
    let before = all_as_shown(&discord);
    let copy = discord.folder.path().join("copy.db");
    let mut backup = Command::new(NONET);
    backup
        .arg("backup")
        .arg(&copy)
        .env("NONET_DB", discord.database());
    let output = tokio::task::spawn_blocking(move || backup.output()).await;
    assert!(output.unwrap().unwrap().status.success());
    let after = all_as_shown(&discord);

    games.shutdown().await;
    discord.kill();
    for suffix in ["", "-wal", "-shm"] {
        fs::remove_file(format!("{}{suffix}", discord.database().display())).unwrap();
    }
    fs::copy(&copy, discord.database()).unwrap();
    discord.operate(&["check"]).assert_success();
    discord.restart().await;

    for (before, mut after) in before.into_iter().zip(after) {
        let latest = after.grid_after_next_tap();
        let restored = after.stored_grid().await;

        assert!(
            extends(&restored, &before.player.board.grid()),
            "a shown move is missing"
        );
        assert!(
            extends(&latest, &restored),
            "it holds a move that was never made"
        );
    }
}

#[tokio::test]
async fn a_backup_replaces_no_file() {
    let discord = Discord::with_bot().await;
    let copy = discord.folder.path().join("copy.db");
    fs::write(&copy, "an earlier backup").unwrap();

    let backup = discord.operate(&["backup", copy.to_str().unwrap()]);

    backup.assert_failure("already exists");
    assert_eq!(fs::read_to_string(copy).unwrap(), "an earlier backup");
}
