//! The daily post goes out exactly once, whatever goes wrong on the way.

use serde_json::json;

use crate::support::sandbox::Place;
use crate::support::{Discord, Fault, HERE, Seen, nonet, until};

/// Has a post set up for 13:00, an hour from now.
async fn before_the_hour() -> Discord {
    let discord = Discord::with_bot().await;
    let answer = discord
        .player(1)
        .run_with("admin setup", json!({"hour": 13}))
        .await;
    assert!(
        answer.content.contains("next post is due <t:1797858000:F>"),
        "{}",
        answer.content
    );
    discord
}

async fn until_recorded(discord: &Discord, count: u32) {
    let database = rusqlite::Connection::open(discord.database()).unwrap();
    let recorded = || {
        database.query_row("SELECT count(message) FROM posts", [], |row| row.get(0)) == Ok(count)
    };
    until("the posts are recorded", recorded).await;
}

#[tokio::test]
async fn the_post_leads_to_the_daily_and_is_edited_with_its_finishers() {
    let mut discord = Discord::with_bot().await;
    assert!(
        discord
            .player(1)
            .run("admin setup")
            .await
            .content
            .contains("Today's post is out.")
    );
    let (post, mut player) = (discord.daily_posts().remove(0), discord.player(2));
    assert!(post.content.starts_with("## Daily #62 · Easy") && post.grid().is_empty());
    let cover = player.tap_on(&post, "killer:show").await;
    assert!(cover.only_for == Some(2) && cover.grid().is_empty());
    player.tap_on(&cover, "start").await;
    discord.travel_to("2026-12-21 12:05").await;
    let puzzle =
        String::from_utf8(discord.operate(&["daily", "--date", "2026-12-21"]).stdout).unwrap();
    player.place(&nonet("solve", &puzzle)).await;
    until("the post is edited", || {
        discord.daily_posts()[0]
            .content
            .contains("Fastest today: \u{2068}p2")
    })
    .await;
    assert_eq!(discord.daily_posts()[0].attachments.len(), 1);
    assert!(
        player
            .run("leaderboard")
            .await
            .content
            .contains("**1** · \u{2068}p2\u{2069} — 1 day")
    );

    discord.travel_to("2026-12-22 00:00").await;
    until("the next post is out", || discord.daily_posts().len() == 2).await;
    let content = &discord.daily_posts()[1].content;
    assert!(
        content.contains("Fastest yesterday: \u{2068}p2") && content.contains("Longest streaks"),
        "{content}"
    );
}

#[tokio::test]
async fn a_crash_between_sending_and_recording_repeats_nothing_however_long_the_bot_is_down() {
    for back_at in ["2026-12-21 13:01", "2026-12-21 19:00"] {
        let mut discord = before_the_hour().await;
        discord.network.spoil_next("POST /channels", Fault::Hang);
        discord.travel_to("2026-12-21 13:00").await;
        until("the post is out", || discord.daily_posts().len() == 1).await;
        discord.travel_to(back_at).await;
        until_recorded(&discord, 1).await;
        assert_eq!(discord.daily_posts().len(), 1);
    }
}

#[tokio::test]
async fn a_429_or_500_is_tried_again() {
    for fault in [
        Fault::Refuse(429, 0),
        Fault::Refuse(500, 0),
        Fault::FailAfterwards,
    ] {
        let mut discord = before_the_hour().await;
        discord.network.spoil_next("POST /channels", fault);
        discord.travel_to("2026-12-21 13:00").await;
        until("the attempt has failed", || {
            discord.log().contains("will be tried again")
        })
        .await;
        discord.travel_to("2026-12-21 13:10").await;
        until_recorded(&discord, 1).await;
        assert_eq!(discord.daily_posts().len(), 1, "{fault:?}");
    }
}

#[tokio::test]
async fn a_deleted_channel_stops_one_server_of_many() {
    let mut discord = Discord::with_bot().await;
    discord.set_up_posts(1001..=1030, 13).await;
    discord
        .network
        .spoil_next("POST /channels/1007/", Fault::Refuse(404, 10003));
    discord.travel_to("2026-12-21 13:00").await;
    until_recorded(&discord, 29).await;
    assert_eq!(
        (
            discord.daily_posts().len(),
            discord.network.calls("POST /channels").len()
        ),
        (29, 30)
    );
    assert!(
        discord
            .log()
            .contains("daily posts to server 1007 are stopped")
    );
}

#[tokio::test]
async fn setup_names_what_is_missing() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.player(1);
    for (bit, name) in [
        (10, "View Channel"),
        (11, "Send Messages"),
        (15, "Attach Files"),
    ] {
        admin.place.bot_permissions = HERE.bot_permissions.map(|held| held & !(1 << bit));
        let answer = admin
            .run_with("admin setup", json!({"hour": 23}))
            .await
            .content;
        assert!(
            answer.contains(&format!("lacks **{name}** in <#200>")),
            "{answer}"
        );
    }
    for (code, cause) in [
        (50001, "lacks **View Channel**"),
        (50013, "**Send Messages** or **Attach Files**"),
        (10003, "no longer exists"),
    ] {
        discord
            .network
            .spoil_next("POST /channels/7/", Fault::Refuse(403, code));
        let answer = admin
            .run_with("admin setup", json!({"channel": 7, "hour": 0}))
            .await
            .content;
        assert!(
            answer.contains(cause) && answer.contains("Posts are off"),
            "{answer}"
        );
    }
    assert!(
        admin
            .run_with("admin setup", json!({"timezone": "Mars"}))
            .await
            .content
            .contains("no time zone called")
    );
}

#[tokio::test]
async fn a_channel_that_never_answers_holds_up_no_other() {
    let discord = Discord::with_bot().await;
    discord
        .network
        .spoil_next("PATCH /channels/7/", Fault::Hang);
    for channel in [7, 8] {
        let mut racers =
            [2, 3].map(|id| discord.player_in(Place::in_server(1, channel), channel * 10 + id));
        let lobby = racers[0]
            .run_with("race", json!({"variant": "Classic"}))
            .await;
        racers[1].tap_on(&lobby, "join").await;
        let lobby = racers[0].tap_on(&lobby, "start").await;
        let grid = racers[0].tap_on(&lobby, "open").await.grid();
        racers[0].place(&nonet("solve", &grid)).await;
        until("the lobby is edited", || {
            discord.sandbox.world().messages[&lobby.id]
                .content
                .contains("**1**")
        })
        .await;
    }
    assert!(
        !discord.log().contains("could not edit"),
        "the second edit waited for the first to time out"
    );
}

#[tokio::test]
async fn a_block_by_discords_proxy_turns_no_posts_off() {
    for fault in [
        Fault::Block,
        Fault::Refuse(403, 40333),
        Fault::Refuse(404, 0),
    ] {
        let mut discord = before_the_hour().await;
        discord.network.spoil_next("POST /channels", fault);

        discord.travel_to("2026-12-21 13:00").await;
        discord.until_logged("will be tried again").await;

        discord.travel_to("2026-12-21 13:10").await;
        discord.until_posts(1).await;
    }
}

#[tokio::test]
async fn setup_posts_todays_again_only_if_it_was_lost() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.player(1);
    admin.run("admin setup").await;
    admin.run("admin setup").await;
    assert_eq!(discord.daily_posts().len(), 1);

    let lost = discord.daily_posts()[0].clone();
    discord.sandbox.world().messages.remove(&lost.id);

    assert!(
        admin
            .run("admin setup")
            .await
            .content
            .contains("Today's post is out.")
    );
    let again = discord.daily_posts().remove(0);
    assert_eq!(again.content, lost.content);
    assert_ne!(again.nonce, lost.nonce, "Discord would drop it as a repeat");
}

#[tokio::test]
async fn setup_knows_what_each_kind_of_channel_needs() {
    let discord = Discord::with_bot().await;
    let cases = [
        (11, "lacks **Send Messages in Threads** in"),
        (2, "lacks **Connect** in"),
        (15, "takes no plain messages"),
    ];

    for (channel_kind, complaint) in cases {
        let mut admin = discord.player_in(
            Place {
                channel_kind,
                ..HERE
            },
            1,
        );
        let answer = admin
            .run_with("admin setup", json!({"hour": 23}))
            .await
            .content;
        assert!(answer.contains(complaint), "{answer}");
    }
}

#[tokio::test]
async fn setup_says_when_the_commands_are_installed_without_the_bot() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.player(1);
    let answer = admin
        .run_with("admin setup", json!({"hour": 23}))
        .await
        .content;
    assert!(!answer.contains("not a member"), "{answer}");

    admin.place = Place::in_server(7, 7);
    let answer = admin
        .run_with("admin setup", json!({"hour": 23}))
        .await
        .content;
    assert!(
        answer.contains("not a member") && answer.contains("scope=bot"),
        "{answer}"
    );
}
