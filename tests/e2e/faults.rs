use std::time::Duration;

use serde_json::json;
use tokio::task::JoinSet;

use crate::support::{Discord, Fault, HERE, Player, Seen, nonet, until};

async fn playing(discord: &Discord, id: u64) -> Player {
    let mut player = discord.player(id);
    player.run_with("play", json!({"id": "K1-0001"})).await;
    player
}

fn filled(player: &Player) -> usize {
    81 - player.board.grid().matches('0').count()
}

#[tokio::test]
async fn a_locked_database_is_named_changes_nothing_and_heals() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    let other_program = rusqlite::Connection::open(discord.database()).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let refusal = player.tap("digit:1").await.content;
    assert!(
        refusal.contains("database is locked") && refusal.contains("Nothing has changed"),
        "{refusal}"
    );
    drop(other_program);
    assert!(
        player
            .tap("digit:2")
            .await
            .content
            .contains("Entered r1c1=2")
    );
}

#[cfg(target_os = "linux")]
fn limit(discord: &Discord, limit: &str) {
    assert!(
        std::process::Command::new("prlimit")
            .args(["--pid", &discord.pid().to_string(), limit])
            .status()
            .unwrap()
            .success()
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_named_changes_nothing_and_heals() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    limit(&discord, "--fsize=0:unlimited");
    let refusal = player.tap("digit:1").await.content;
    assert!(
        refusal.contains("disk is full") && refusal.contains("Nothing has changed"),
        "{refusal}"
    );
    limit(&discord, "--fsize=unlimited");
    assert!(
        player
            .tap("digit:2")
            .await
            .content
            .contains("Entered r1c1=2")
    );
    assert!(discord.operate(&["check"]).status.success());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn each_limit_holds_under_caps_on_memory_and_processor_time() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    limit(&discord, "--data=400000000");
    limit(&discord, "--cpu=60");
    let form = player
        .attempt(&player.key("type"))
        .await
        .unwrap()
        .form
        .unwrap();
    assert!(
        player
            .submit(&form, &"111 ".repeat(500))
            .await
            .content
            .contains("Entered r1c1=1")
    );
    assert!(
        player
            .submit(&form, &"111 ".repeat(500_000))
            .await
            .content
            .contains("limit of 2000 characters")
    );
    let bomb = format!(
        "https://sudokupad.app/fpuzzles{}",
        lz_str::compress_to_base64("a".repeat(4_000_000).as_str())
    );
    assert!(
        player
            .run_with("import", json!({"puzzle": bomb}))
            .await
            .content
            .contains("limit of 1 MB")
    );
    for count in 2..30 {
        assert_eq!(
            player.run("print").await.content.contains("ten prints"),
            count > 10
        );
    }
    assert_eq!(player.tap("undo").await.grid(), "0".repeat(81));
}

#[tokio::test]
async fn a_tap_made_while_the_gateway_is_down_is_replayed_and_applied_once() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    discord.sandbox.world().gateway.hang_up(4000);
    let (event, sent) = discord
        .sandbox
        .world()
        .send(
            &player.user,
            HERE,
            &Player::command("place", json!({"moves": "11+1"})),
        )
        .unwrap();
    player.board = sent.outcome().await.unwrap().message.unwrap();
    player.tap("undo").await;
    discord
        .sandbox
        .world()
        .gateway
        .dispatch("INTERACTION_CREATE", &event);
    player.tap("next").await;
    assert!(!player.run("export").await.content.contains("11+1"));
    assert_eq!(discord.sandbox.world().gateway.identifies, 1);
}

#[tokio::test]
async fn a_lost_session_is_replaced() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    discord.sandbox.world().gateway.hang_up(4009);
    until("the bot identifies again", || {
        discord.sandbox.world().gateway.identifies == 2
    })
    .await;
    player.tap("digit:1").await;
    assert_eq!(filled(&player), 1);
}

#[tokio::test]
async fn an_answer_that_meets_a_429_or_500_still_arrives_once() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    for (fault, count) in [
        Fault::Refuse(429, 0),
        Fault::Refuse(500, 0),
        Fault::FailAfterwards,
    ]
    .into_iter()
    .zip(1..)
    {
        discord.network.spoil_next("POST /interactions", fault);
        player.place(&format!("{count}{count}{count}")).await;
        assert_eq!(filled(&player), count);
    }
}

#[tokio::test]
async fn an_expired_token_or_a_failed_deletion_costs_no_move() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    for fault in [
        Fault::Refuse(401, 50027),
        Fault::Refuse(429, 0),
        Fault::Refuse(500, 0),
    ] {
        discord.network.spoil_next("DELETE /webhooks", fault);
        assert_eq!(player.run("play").await.grid().len(), 81);
        until("the deletion is tried", || {
            !discord.network.has_faults_left()
        })
        .await;
    }
    discord
        .network
        .spoil_next("POST /interactions", Fault::Refuse(404, 10062));
    drop(
        discord
            .sandbox
            .world()
            .send(&player.user, HERE, &player.key("digit:1")),
    );
    until("the failure is logged", || {
        discord.log().contains("status 404, code 10062")
    })
    .await;
    assert!(player.tap("digit:1").await.content.contains("out-of-date"));
    assert_eq!(filled(&player), 1);
}

/// Its cages are so large that the search reaches no verdict within its budget.
const BAFFLING: &str = include_str!("baffling-killer.txt");

#[tokio::test]
async fn a_search_past_its_budget_is_deferred_and_its_answer_survives_a_429_and_a_500() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    discord
        .network
        .spoil_next("PATCH /webhooks", Fault::Refuse(429, 0));
    discord
        .network
        .spoil_next("PATCH /webhooks", Fault::Refuse(500, 0));
    let import = Player::command("import", json!({"puzzle": BAFFLING}));
    drop(discord.sandbox.world().send(&player.user, HERE, &import));
    player.tap("digit:1").await;
    let is_refused = || {
        discord
            .sandbox
            .world()
            .messages
            .values()
            .any(|message| message.content.contains("used up its budget"))
    };
    until("the import is refused", is_refused).await;
    assert!(player.place("992").await.content.contains("K1-0001"));
}

#[tokio::test]
async fn a_late_answer_with_an_expired_token_is_logged_and_not_repeated() {
    let discord = Discord::with_bot().await;
    let mut player = playing(&discord, 2).await;
    discord
        .network
        .spoil_next("PATCH /webhooks", Fault::Refuse(401, 50027));
    // A search cannot go on while the bot is stopped, so this one outlasts the second before a deferral.
    drop(discord.sandbox.world().send(
        &player.user,
        HERE,
        &Player::command("import", json!({"puzzle": BAFFLING})),
    ));
    player.tap("digit:1").await;
    discord.signal("STOP");
    tokio::time::sleep(Duration::from_secs(1)).await;
    discord.signal("CONT");
    until("the failure is logged", || {
        discord.log().contains("status 401, code 50027")
    })
    .await;
    assert_eq!(discord.network.calls("PATCH /webhooks").len(), 1);
    assert!(player.tap("undo").await.content.contains("Undid"));
}

#[tokio::test]
async fn a_lobby_edit_that_fails_is_made_again() {
    let mut discord = Discord::with_bot().await;
    let lobby = discord
        .player(2)
        .run_with("race", json!({"variant": "Classic"}))
        .await;
    discord.player(3).tap_on(&lobby, "join").await;
    let lobby = discord.player(2).tap_on(&lobby, "start").await;
    let mut racer = discord.player(3);
    let solution = nonet("solve", &racer.tap_on(&lobby, "open").await.grid());
    discord
        .network
        .spoil_next("PATCH /channels", Fault::Refuse(429, 0));
    discord
        .network
        .spoil_next("PATCH /channels", Fault::Refuse(500, 0));
    racer.place(&solution).await;
    for (status, later) in [
        ("status 429", "2026-12-21 12:01"),
        ("status 500", "2026-12-21 12:02"),
    ] {
        until("the edit fails", || discord.log().contains(status)).await;
        discord.travel_to(later).await;
    }
    until("the lobby is edited", || {
        discord.sandbox.world().messages[&lobby.id]
            .content
            .contains("**1**")
    })
    .await;
}

#[tokio::test]
async fn a_forged_or_outdated_id_gets_a_private_answer_and_changes_nothing() {
    let discord = Discord::with_bot().await;
    let (mut owner, mut forger) = (playing(&discord, 2).await, playing(&discord, 3).await);
    let cases = [
        ("1:1:0:digit:5", "someone else's"),
        ("1:999:0:digit:5", "no longer kept"),
        ("1:18446744073709551615:0:undo", "no longer kept"),
        ("1:2:0:digit:0", "does not know"),
        ("2:2:0:digit:5", "does not know"),
        ("", "does not know"),
        ("1:killer:extreme:public:deal", "no Extreme Killer"),
        ("1:daily:killer:2147483647:start", "Daily #62"),
        ("1:race:1:open", "race is over"),
        ("1:import:0:2:0:confirm", "no longer waiting"),
    ];
    for (id, cause) in cases {
        let board = forger.run("play").await;
        let answer = forger.act(Player::press(&board, id.into())).await;
        assert!(
            answer.only_for == Some(3) && answer.content.contains(cause),
            "{id}: {}",
            answer.content
        );
    }
    assert_eq!(owner.run("play").await.grid(), "0".repeat(81));
}

#[tokio::test]
async fn a_tap_on_a_board_that_is_being_removed_is_answered_in_a_new_message() {
    let discord = Discord::with_bot().await;
    let player = playing(&discord, 2).await;

    let sent = {
        let mut world = discord.sandbox.world();
        let (_, sent) = world
            .send(&player.user, HERE, &player.key("digit:1"))
            .unwrap();
        world.messages.remove(&player.board.id);
        sent
    };

    let board = sent.outcome().await.unwrap().message.unwrap();
    assert_ne!(board.id, player.board.id);
    assert!(board.grid().starts_with('1'));
}

#[tokio::test]
async fn one_players_imports_hold_up_nobody_elses_print() {
    let discord = Discord::with_bot().await;
    let greedy = discord.player(2);
    let import = Player::command("import", json!({"puzzle": BAFFLING}));

    let mut imports = JoinSet::new();
    for _ in 0..10 {
        let (_, sent) = discord
            .sandbox
            .world()
            .send(&greedy.user, HERE, &import)
            .unwrap();
        imports.spawn(sent.outcome());
    }

    let printed = discord
        .player(3)
        .attempt(&Player::command("print", json!({})))
        .await
        .unwrap();
    assert_eq!(printed.callback, Some(5), "a PDF is deferred at once");
    assert!(
        printed.message.unwrap().attachments[0]
            .bytes
            .starts_with(b"%PDF")
    );

    let answers = imports
        .join_all()
        .await
        .into_iter()
        .map(|outcome| outcome.unwrap().message.unwrap());
    let refused =
        answers.filter(|answer| answer.content.contains("still working on your last one"));
    assert_eq!(refused.count(), 9);
}

#[tokio::test]
async fn a_lobby_that_nobody_presses_lapses_on_screen() {
    let mut discord = Discord::with_bot().await;
    let lobby = discord.player(2).run("race").await;
    let is_known = || discord.count_rows("races WHERE message NOT NULL") == 1;
    until("the bot knows the lobby's message", is_known).await;

    discord.travel_to("2026-12-21 12:20").await;

    let has_lapsed = || {
        discord.sandbox.world().messages[&lobby.id]
            .button("join")
            .is_none()
    };
    until("the lobby has lapsed", has_lapsed).await;
}
