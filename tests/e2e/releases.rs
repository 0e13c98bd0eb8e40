//! What each release left behind must open whole, and play on through its old buttons.
//!
//! `tests/releases/VERSION` holds a database and the messages that were in the chat. They are never edited.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::types::Value as Field;
use serde_json::{Value, json};

use crate::support::sandbox::Message;
use crate::support::{Discord, HERE, Player, Seen, nonet};

const RECORDED_AT: &str = "2026-12-22 12:00";

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

/// For each table, a query of the columns that it has now.
fn queries(database: &Path) -> Vec<String> {
    let sql = "SELECT 'SELECT ' || group_concat(c.name) || ' FROM ' || t.name
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name != 'sqlite_sequence' GROUP BY t.name";
    let connection = Connection::open(database).unwrap();
    connection
        .prepare(sql)
        .unwrap()
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

fn rows(database: &Path, queries: &[String]) -> BTreeMap<String, Vec<Vec<Field>>> {
    let connection = Connection::open(database).unwrap();
    let rows_of = |query: &String| {
        let mut statement = connection.prepare(query).unwrap();
        let columns = 0..statement.column_count();
        statement
            .query_map([], |row| {
                columns.clone().map(|column| row.get(column)).collect()
            })
            .unwrap()
            .map(Result::unwrap)
            .collect()
    };
    queries
        .iter()
        .map(|query| (query.clone(), rows_of(query)))
        .collect()
}

fn remembered(player: Option<u64>, message: &Message) -> Value {
    json!({"id": message.id, "player": player, "grid": message.grid(), "components": message.components})
}

/// Puts an old message back in the chat. Returns it, whoever could see it, and the grid that it showed.
fn recall(discord: &Discord, stored: &Value) -> (Message, Player, String) {
    let (id, only_for) = (stored["id"].as_u64().unwrap(), stored["player"].as_u64());
    let components = stored["components"].as_array().unwrap().clone();
    let message = Message {
        id,
        only_for,
        components,
        channel: HERE.channel,
        ..Message::default()
    };
    discord.sandbox.world().messages.insert(id, message.clone());
    (
        message,
        discord.player(only_for.unwrap_or(6)),
        stored["grid"].as_str().unwrap().into(),
    )
}

fn daily_solution(discord: &Discord, date: &str) -> String {
    nonet(
        "solve",
        &String::from_utf8(discord.operate(&["daily", "--date", date]).stdout).unwrap(),
    )
}

#[tokio::test]
async fn every_released_database_opens_whole_and_plays_on() {
    let folders = fs::read_dir(releases())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let mut discord = Discord::new().await;
        let database = discord.database();
        fs::copy(folder.join("nonet.db"), &database).unwrap();
        let queries = queries(&database);
        let released = rows(&database, &queries);
        assert!(discord.operate(&["check"]).status.success());

        // Opening it for writing upgrades it. Every row must come through, and none be added.
        assert!(discord.operate(&["excuse", "2026-12-01"]).status.success());
        assert_eq!(rows(&database, &queries), released);

        let chat: Value = fs::read_to_string(folder.join("messages.json"))
            .unwrap()
            .parse()
            .unwrap();
        discord.travel_to(RECORDED_AT).await;
        play_on(&discord, &chat).await;
        assert!(discord.operate(&["check"]).status.success());
        let now = rows(&database, &queries);
        for (query, old_rows) in released
            .iter()
            .filter(|(query, _)| query.ends_with("results") || query.ends_with("dailies"))
        {
            assert!(
                old_rows.iter().all(|row| now[query].contains(row)),
                "{query} lost a row"
            );
        }
    }
}

async fn play_on(discord: &Discord, chat: &Value) {
    let (board, mut player, grid) = recall(discord, &chat["casual"]);
    assert_eq!(player.tap_on(&board, "next").await.grid(), grid);
    assert!(player.run("export").await.content.contains("99+12"));
    player.tap("more").await;
    assert_eq!(player.tap("redo").await.grid()[40..41], *"5");
    while player.board.button("undo").is_some() {
        player.tap("undo").await;
    }
    assert_eq!(player.board.grid(), "0".repeat(81));

    let (card, mut player, _) = recall(discord, &chat["finish"]);
    assert!(
        player
            .tap_on(&card, "share")
            .await
            .content
            .contains("Daily #62")
    );
    let (board, mut player, grid) = recall(discord, &chat["daily"]);
    assert_eq!(player.tap_on(&board, "back").await.grid(), grid);
    assert!(
        player
            .place(&daily_solution(discord, "2026-12-22"))
            .await
            .content
            .contains("Daily streak: 2 days")
    );

    let (hint, mut player, grid) = recall(discord, &chat["hint"]);
    assert_ne!(player.tap_on(&hint, "to-digit").await.grid(), grid);
    let (cover, mut player, _) = recall(discord, &chat["paused"]);
    assert!(
        player
            .tap_on(&cover, "resume")
            .await
            .content
            .contains("Imported")
    );
    let (lobby, mut player, _) = recall(discord, &chat["lobby"]);
    let grid = player.tap_on(&lobby, "open").await.grid();
    assert!(
        player
            .place(&nonet("solve", &grid))
            .await
            .content
            .contains("Solved")
    );
    let (post, mut player, _) = recall(discord, &chat["post"]);
    assert!(
        player
            .tap_on(&post, "classic:show")
            .await
            .content
            .contains("Daily #63")
    );
    assert!(
        discord
            .player(1)
            .run("admin setup")
            .await
            .content
            .contains("09:00, `Europe/Paris`")
    );
    assert!(
        discord.daily_posts().is_empty(),
        "a post that was out went out again"
    );
}

#[tokio::test]
#[ignore = "records this version's database; run it once for a release that adds a migration"]
async fn record_this_release() {
    let folder = releases().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("a release is recorded once");
    let mut discord = Discord::with_bot().await;
    let [
        mut admin,
        mut casual,
        mut regular,
        mut learner,
        mut importer,
        mut racer,
    ] = [1, 2, 3, 4, 5, 6].map(|id| discord.player(id));
    let cover = regular.run("daily").await;
    regular.tap_on(&cover, "start").await;
    regular.place("11+1").await;
    discord.travel_to("2026-12-21 12:05").await;
    let finish = regular.place(&daily_solution(&discord, "2026-12-21")).await;
    admin
        .run_with("admin void", json!({"player": {"id": 3, "name": "p3"}}))
        .await;
    let solution = casual.deal("Classic", "Easy").await;
    casual.place(&solution).await;
    assert!(discord.operate(&["excuse", "2026-12-01"]).status.success());

    discord.travel_to("2026-12-22 11:50").await;
    admin
        .run_with(
            "admin setup",
            json!({"timezone": "Europe/Paris", "hour": 9}),
        )
        .await;

    let cover = regular.run("daily").await;
    regular.tap_on(&cover, "start").await;
    regular.place("123").await;
    casual.run_with("settings", json!({"theme": "Dark"})).await;
    casual.run_with("play", json!({"id": "K2-0042"})).await;
    casual.place("111 99+12").await;
    for verb in ["more", "sets", "cross", "back"] {
        casual.tap(verb).await;
    }
    casual.place("555").await;
    casual.tap("undo").await;
    let lesson = learner
        .run_with("learn", json!({"technique": "x-wing"}))
        .await;
    learner.tap_on(&lesson, "practise").await;
    learner.run("hint").await;
    importer
        .run_with(
            "import",
            json!({"puzzle": nonet("generate --variant classic", "")}),
        )
        .await;
    importer.tap("more").await;
    let paused = importer.tap("pause").await;
    let lobby = admin.run_with("race", json!({"variant": "Classic"})).await;
    racer.tap_on(&lobby, "join").await;
    let lobby = admin.tap_on(&lobby, "start").await;
    admin.tap_on(&lobby, "open").await;

    let chat = json!({
        "casual": remembered(Some(2), &casual.board), "finish": remembered(Some(3), &finish),
        "daily": remembered(Some(3), &regular.board), "hint": remembered(Some(4), &learner.board),
        "paused": remembered(Some(5), &paused), "lobby": remembered(None, &lobby),
        "post": remembered(None, &discord.daily_posts()[0]),
    });
    fs::write(folder.join("messages.json"), format!("{chat}\n")).unwrap();
    assert!(
        discord
            .operate(&["backup", folder.join("nonet.db").to_str().unwrap()])
            .status
            .success()
    );
}
