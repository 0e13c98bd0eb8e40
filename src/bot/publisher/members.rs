//! Asking Discord whether a player who has not been seen lately is still in a server.

use crate::app::MemberAnswer;
use crate::bot::rest::{RestError, code, guild_id, user_id};
use crate::bot::{Bot, BotError, messages, queries};
use crate::model::{PlayerId, ServerId};

pub async fn ask_about(bot: &Bot, server: ServerId, player: PlayerId) -> Result<(), BotError> {
    let now = bot.clock.now();
    bot.in_background(move |app| app.begin_member_question(server, player, now))
        .await?;

    // Discord tells a bot nothing of a server that has only its commands.
    if !bot.membership.includes(server) {
        return Ok(());
    }

    let asking = queries::member(&bot.discord.channels, guild_id(server), user_id(player));
    let answer = match asking.await.map_err(RestError::from) {
        Ok(member) => MemberAnswer::StillThere {
            name: name_of(&member).into(),
        },
        Err(error) if error.code() == Some(code::UNKNOWN_MEMBER) => MemberAnswer::Left,
        Err(error) => {
            tracing::warn!("could not ask about a member of server {server}: {error}");
            return Ok(());
        }
    };

    bot.in_background(move |app| app.finish_member_question(server, player, &answer, now))
        .await
}

fn name_of(member: &queries::FetchedMember) -> &str {
    let chosen = [member.nick.as_deref(), member.user.global_name.as_deref()];

    messages::first_visible(chosen, &member.user.username)
}
