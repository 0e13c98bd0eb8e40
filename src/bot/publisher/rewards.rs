//! Giving and taking reward roles, a member at a time. A refusal stops the reward.

use crate::app::{HolderChange, MemberAnswer, RewardRound};
use crate::bot::rest::{RestError, code, guild_id, role_id, user_id};
use crate::bot::{Bot, BotError, queries, roles};
use crate::model::{Holding, PlayerId, RewardId, StopCause};
use crate::text::say;

/// Why a round has ended early.
#[derive(Debug, thiserror::Error)]
enum Setback {
    #[error("{0:?}")]
    Stop(StopCause),
    /// The reward falls due again by itself.
    #[error(transparent)]
    Passing(RestError),
    #[error(transparent)]
    Own(#[from] BotError),
}

impl From<RestError> for Setback {
    fn from(error: RestError) -> Self {
        Self::Stop(match error.code() {
            _ if !error.is_firm() => return Self::Passing(error),
            Some(code::MISSING_PERMISSION | code::MISSING_ACCESS) => StopCause::MissingPermission,
            Some(code::NEEDS_TWO_FACTOR) => StopCause::NeedsTwoFactor,
            Some(code::UNKNOWN_ROLE) => StopCause::RoleGone,
            _ => StopCause::Refused,
        })
    }
}

/// Makes changes until just those who have earned the role have it from Nonet.
pub async fn settle_reward(bot: &Bot, id: RewardId) -> Result<(), BotError> {
    match make_rounds(bot, id).await {
        Ok(()) => Ok(()),
        Err(Setback::Own(error)) => Err(error),
        Err(Setback::Passing(error)) => {
            tracing::warn!(
                "a reward of server {} will be tried again: {error}",
                id.server
            );
            Ok(())
        }
        Err(Setback::Stop(cause)) => {
            tracing::warn!("a reward of server {} is stopped: {cause:?}", id.server);

            let now = bot.clock.now();
            bot.in_background(move |app| app.stop_reward(id, cause, now))
                .await
        }
    }
}

async fn make_rounds(bot: &Bot, id: RewardId) -> Result<(), Setback> {
    loop {
        let now = bot.clock.now();
        let Some(round) = bot
            .in_background(move |app| app.begin_reward_round(id, now))
            .await?
        else {
            return Ok(());
        };

        if round.changes.is_empty() {
            return Ok(bot
                .in_background(move |app| app.finish_reward_rounds(&round, now))
                .await?);
        }

        make_changes(bot, &round).await?;
    }
}

async fn make_changes(bot: &Bot, round: &RewardRound) -> Result<(), Setback> {
    let id = round.id;

    if round
        .changes
        .iter()
        .any(|it| !matches!(it, HolderChange::Take(_)))
    {
        require_harmless(bot, id).await?;
    }

    for &change in &round.changes {
        match change {
            HolderChange::Give(player) => give(bot, id, player, Holding::HadAlready).await?,
            HolderChange::GiveAgain(player) => give(bot, id, player, Holding::Given).await?,
            HolderChange::Take(player) => take(bot, id, player).await?,
        }
    }

    Ok(())
}

/// A role can be edited after it was made a reward, so it is looked at again before it is given.
async fn require_harmless(bot: &Bot, id: RewardId) -> Result<(), Setback> {
    let all = paced(
        bot,
        queries::roles(&bot.discord.channels, guild_id(id.server)),
    )
    .await?;

    match all.iter().find(|role| role.id == role_id(id.role)) {
        None => Err(Setback::Stop(StopCause::RoleGone)),
        Some(role) if roles::is_powerful(role) => Err(Setback::Stop(StopCause::RoleTooPowerful)),
        Some(_) => Ok(()),
    }
}

/// `if_held` is how the member has come by the role, should they turn out to have it.
async fn give(bot: &Bot, id: RewardId, player: PlayerId, if_held: Holding) -> Result<(), Setback> {
    let http = &bot.discord.channels;
    let server = guild_id(id.server);
    let user = user_id(player);
    let role = role_id(id.role);

    let member = match paced(bot, queries::member(http, server, user)).await {
        Err(error) if has_left(error) => return forget_member(bot, id, player).await,
        outcome => outcome?,
    };
    if member.roles.contains(&role) {
        return note(bot, id, player, Some(if_held)).await;
    }

    // If the bot dies during the call, this is how it knows that the role may be from it.
    note(bot, id, player, Some(Holding::Giving)).await?;

    let reason = say!(bot.language_in(id.server), "reward-audit-reason");
    match paced(bot, http.add_member_role(server, user, role, Some(&reason))).await {
        Ok(()) => note(bot, id, player, Some(Holding::Given)).await,
        Err(error) if has_left(error) => forget_member(bot, id, player).await,
        Err(error) => {
            if error.had_no_effect() {
                note(bot, id, player, None).await?;
            }

            Err(error.into())
        }
    }
}

async fn take(bot: &Bot, id: RewardId, player: PlayerId) -> Result<(), Setback> {
    let server = guild_id(id.server);
    let user = user_id(player);
    let role = role_id(id.role);

    let reason = say!(bot.language_in(id.server), "reward-audit-reason");
    let taking = bot
        .discord
        .channels
        .remove_member_role(server, user, role, Some(&reason));

    match paced(bot, taking).await {
        Err(error) if !has_left(error) => Err(error.into()),
        _ => note(bot, id, player, None).await,
    }
}

async fn paced<T>(
    bot: &Bot,
    call: impl Future<Output = serenity::Result<T>>,
) -> Result<T, RestError> {
    bot.role_pace.wait().await;
    bot.pace.wait().await;

    Ok(call.await?)
}

fn has_left(error: RestError) -> bool {
    error.code() == Some(code::UNKNOWN_MEMBER)
}

async fn note(
    bot: &Bot,
    id: RewardId,
    player: PlayerId,
    holding: Option<Holding>,
) -> Result<(), Setback> {
    Ok(bot
        .in_background(move |app| app.note_role_holder(id, player, holding))
        .await?)
}

/// Takes somebody who has left off the server's boards, so that they earn nothing more there.
async fn forget_member(bot: &Bot, id: RewardId, player: PlayerId) -> Result<(), Setback> {
    let now = bot.clock.now();
    bot.in_background(move |app| {
        app.finish_member_question(id.server, player, &MemberAnswer::Left, now)
    })
    .await?;

    note(bot, id, player, None).await
}
