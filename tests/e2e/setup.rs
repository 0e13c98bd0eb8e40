//! `/admin setup` tells an admin exactly what stands between their channel and its daily post.

use serde_json::json;

use crate::support::sandbox::ChatLocation;
use crate::support::sandbox::protocol::permission;
use crate::support::{Discord, Fault, Player, assert_contains, assert_lacks, error_code};

const VOICE_CHANNEL: u8 = 2;
const PUBLIC_THREAD: u8 = 11;
const FORUM: u8 = 15;

/// Sets up a post that is not due until tonight, so that the bot sends nothing yet.
async fn set_up_for_tonight(admin: &mut Player) -> String {
    let answer = admin.run_with("admin setup", json!({"hour": 23})).await;

    answer.content
}

#[tokio::test]
async fn a_missing_permission_is_named() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();
    let channel = admin.place.channel;
    let cases = [
        (permission::VIEW_CHANNEL, "View Channel"),
        (permission::SEND_MESSAGES, "Send Messages"),
        (permission::ATTACH_FILES, "Attach Files"),
    ];

    for (missing, name) in cases {
        admin.place.bot_permissions = Some(permission::ORDINARY & !missing);

        let answer = set_up_for_tonight(&mut admin).await;

        assert_contains(&answer, &format!("lacks **{name}** in <#{channel}>"));
    }
}

#[tokio::test]
async fn a_permission_that_a_chosen_channel_denies_is_named_before_any_post() {
    let discord = Discord::with_bot().await;
    discord
        .sandbox
        .world()
        .denied
        .insert(7, permission::ATTACH_FILES);

    let not_due_yet = json!({"channel": 7, "hour": 20});
    let answer = discord.admin().run_with("admin setup", not_due_yet).await;

    assert_contains(&answer.content, "lacks **Attach Files** in <#7>");
}

#[tokio::test]
async fn a_refused_first_post_is_explained_and_turns_posts_off() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();
    let cases = [
        (error_code::MISSING_ACCESS, "lacks **View Channel**"),
        (
            error_code::MISSING_PERMISSIONS,
            "**Send Messages** or **Attach Files**",
        ),
        (error_code::UNKNOWN_CHANNEL, "no longer exists"),
    ];

    for (code, cause) in cases {
        let refusal = Fault::forbidden(code);
        discord.network.spoil_next("POST /channels/7/", refusal);

        let due_already = json!({"channel": 7, "hour": 0});
        let answer = admin.run_with("admin setup", due_already).await;

        assert_contains(&answer.content, cause);
        assert_contains(&answer.content, "Posts are off");
    }
}

#[tokio::test]
async fn an_unknown_time_zone_is_refused() {
    let discord = Discord::with_bot().await;
    let options = json!({"timezone": "Mars"});

    let answer = discord.admin().run_with("admin setup", options).await;

    assert_contains(&answer.content, "no time zone called");
}

#[tokio::test]
async fn each_kind_of_channel_has_its_own_needs() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();
    let cases = [
        (PUBLIC_THREAD, "lacks **Send Messages in Threads** in"),
        (VOICE_CHANNEL, "lacks **Connect** in"),
        (FORUM, "takes no plain messages"),
    ];

    for (kind, complaint) in cases {
        admin.place.channel_kind = kind;

        let answer = set_up_for_tonight(&mut admin).await;

        assert_contains(&answer, complaint);
    }
}

#[tokio::test]
async fn a_server_that_has_the_commands_without_the_bot_is_given_an_invite() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();

    let with_bot = set_up_for_tonight(&mut admin).await;
    admin.place = ChatLocation::in_server(7, 7);
    let without_bot = set_up_for_tonight(&mut admin).await;

    assert_lacks(&with_bot, "not a member");
    assert_contains(&without_bot, "not a member");
    assert_contains(&without_bot, "scope=bot");
}

#[tokio::test]
async fn todays_post_is_sent_again_only_if_it_was_lost() {
    let discord = Discord::with_bot().await;
    let mut admin = discord.admin();

    admin.run("admin setup").await;
    admin.run("admin setup").await;

    assert_eq!(discord.daily_posts().len(), 1);

    let lost = discord.daily_posts().remove(0);
    discord.sandbox.world().messages.remove(&lost.id);
    let answer = admin.run("admin setup").await;

    let again = discord.daily_posts().remove(0);
    assert_contains(&answer.content, "Today's post is out.");
    assert_eq!(again.content, lost.content);
    assert_ne!(again.nonce, lost.nonce, "Discord would drop it as a repeat");
}
