//! Reward roles over the wire: what is given and taken, and what stops that.

use serde_json::json;

use crate::support::sandbox::protocol::permission;
use crate::support::{Discord, Fault, HERE, PUZZLERS, assert_contains, until};

const BOT_ROLE: u64 = 5;
const MODERATORS: u64 = 6;

const GIVING: &str = "PUT /guilds";

async fn reward_any_streak(discord: &Discord) {
    let options = json!({"role": PUZZLERS, "streak": 1});

    discord.admin().run_with("admin reward", options).await;
}

async fn win_daily(discord: &Discord, id: u64) {
    discord.player(id).win_classic_daily().await;
}

fn holders(discord: &Discord) -> Vec<u64> {
    let world = discord.sandbox.world();

    world.roles.given.iter().map(|&(_, user, _)| user).collect()
}

async fn until_holders_are(discord: &Discord, expected: &[u64]) {
    until("the role has its holders", || holders(discord) == expected).await;
}

async fn until_stopped(discord: &Discord) -> String {
    until("the reward stops", || {
        discord.count_rows("rewards WHERE stop_cause NOT NULL") == 1
    })
    .await;

    discord.admin().run("admin status").await.content
}

#[tokio::test]
async fn a_role_is_taken_only_from_those_whom_nonet_gave_it() {
    let mut discord = Discord::with_bot().await;
    let by_hand = (HERE.server.unwrap(), 2, PUZZLERS);
    discord.sandbox.world().roles.given.insert(by_hand);

    win_daily(&discord, 2).await;
    win_daily(&discord, 3).await;
    reward_any_streak(&discord).await;
    until_holders_are(&discord, &[2, 3]).await;

    discord.travel_to("2026-12-23 00:00").await;
    until("the streaks have lapsed", || {
        discord.count_rows("role_holders") == 0
    })
    .await;

    assert_eq!(holders(&discord), [2]);
}

#[tokio::test]
async fn a_role_that_was_given_as_the_bot_died_is_not_given_twice_and_is_taken_back() {
    let mut discord = Discord::with_bot().await;
    discord.network.spoil_next(GIVING, Fault::Hang);
    win_daily(&discord, 2).await;
    reward_any_streak(&discord).await;
    until_holders_are(&discord, &[2]).await;

    discord.travel_to("2026-12-21 12:05").await;
    until("the role is known", || {
        discord.count_rows("role_holders WHERE holding = 'given'") == 1
    })
    .await;
    assert_eq!(discord.network.calls(GIVING).len(), 1);

    let off = json!({"role": PUZZLERS, "off": true});
    discord.admin().run_with("admin reward", off).await;
    until_holders_are(&discord, &[]).await;
}

#[tokio::test]
async fn a_refusal_stops_the_reward_after_one_call_until_it_is_set_again() {
    let mut discord = Discord::with_bot().await;
    let set_own_permissions = |discord: &Discord, permissions| {
        discord
            .sandbox
            .world()
            .roles
            .all
            .get_mut(&BOT_ROLE)
            .unwrap()
            .permissions = permissions;
    };

    set_own_permissions(&discord, 0);
    win_daily(&discord, 2).await;
    win_daily(&discord, 3).await;
    reward_any_streak(&discord).await;
    assert_contains(&until_stopped(&discord).await, "Manage Roles");

    discord.travel_to("2026-12-21 13:00").await;
    set_own_permissions(&discord, permission::MANAGE_ROLES);
    reward_any_streak(&discord).await;

    until_holders_are(&discord, &[2, 3]).await;
    assert_eq!(discord.network.calls(GIVING).len(), 3);
}

#[tokio::test]
async fn a_role_that_has_gained_power_is_given_to_nobody() {
    let discord = Discord::with_bot().await;
    reward_any_streak(&discord).await;

    discord
        .sandbox
        .world()
        .roles
        .all
        .get_mut(&PUZZLERS)
        .unwrap()
        .permissions = permission::MANAGE_SERVER;
    win_daily(&discord, 2).await;

    assert_contains(&until_stopped(&discord).await, "moderate or manage");
    assert_eq!(discord.network.calls(GIVING), []);
}

#[tokio::test]
async fn a_member_who_has_left_and_a_passing_fault_stop_nothing() {
    let mut discord = Discord::with_bot().await;
    win_daily(&discord, 2).await;
    win_daily(&discord, 3).await;
    discord.sandbox.world().departed.insert(2);
    discord.network.spoil_next(GIVING, Fault::Block);

    reward_any_streak(&discord).await;
    discord.until_logged("will be tried again").await;

    discord.travel_to("2026-12-21 12:05").await;
    until_holders_are(&discord, &[3]).await;
}

#[tokio::test]
async fn an_unfit_role_and_a_caller_who_may_not_manage_roles_are_refused() {
    let discord = Discord::with_bot().await;
    let ask = async |role| {
        let options = json!({"role": role, "champion": true});
        discord
            .admin()
            .run_with("admin reward", options)
            .await
            .content
    };

    assert_contains(&ask(HERE.server.unwrap()).await, "Everyone has");
    assert_contains(&ask(BOT_ROLE).await, "belongs to a bot");
    assert_contains(&ask(MODERATORS).await, "moderate or manage");

    discord
        .sandbox
        .world()
        .roles
        .all
        .get_mut(&MODERATORS)
        .unwrap()
        .permissions = 0;
    assert_contains(&ask(PUZZLERS).await, "Manage Roles");

    assert_eq!(discord.count_rows("rewards"), 0);
}
