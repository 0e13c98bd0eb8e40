use serenity::all::{
    self as discord, AutocompleteChoice, CreateAutocompleteResponse, Permissions, User,
};

use super::{Context, Done, incoming};
use crate::app::{ChannelId, PlayerId, Problem, Request, ServerId, Setup};
use crate::bot::messages::{self, Reply};
use crate::bot::{Failure, Lane};
use crate::calendar::Zone;

/// Run Nonet in this server
#[poise::command(
    slash_command,
    subcommands("setup", "off", "void"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn admin(_: Context<'_>) -> Done {
    Ok(())
}

/// Turn on the daily post; options that you leave out keep their values
#[poise::command(slash_command)]
async fn setup(
    context: Context<'_>,
    #[description = "Where to post; at first, here"]
    #[channel_types("Text", "News")]
    channel: Option<discord::ChannelId>,
    #[description = "Decides when each day's puzzle opens in this server; at first, UTC"]
    #[autocomplete = "suggest_zones"]
    #[max_length = 100]
    timezone: Option<String>,
    #[description = "The local hour of the post; at first, 0"]
    #[min = 0]
    #[max = 23]
    hour: Option<u8>,
) -> Done {
    let (bot, here) = (
        context.data(),
        ChannelId(context.interaction.channel_id.get()),
    );
    let setup = Setup {
        channel: channel.map(|channel| ChannelId(channel.get())),
        zone: timezone,
        hour,
    };
    as_admin(context, async |request, server| {
        bot.work(Lane::Quick, move |app| app.set_up(&request, &setup, here))
            .await?;
        let outcome = bot.post(server).await?;
        let schedule = bot
            .work(Lane::Background, move |app| app.post_schedule(server))
            .await?;
        // Discord tells the bot its permissions only for the channel of the command.
        let held = context
            .interaction
            .app_permissions
            .filter(|_| schedule.channel == Some(here));
        Ok(messages::set_up(&schedule, outcome, held))
    })
    .await
}

async fn suggest_zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = Zone::suggestions(typed).into_iter().take(25);
    CreateAutocompleteResponse::new().set_choices(
        names
            .map(|name| AutocompleteChoice::new(name.clone(), name))
            .collect(),
    )
}

/// Stop the daily post; the time zone stays
#[poise::command(slash_command)]
async fn off(context: Context<'_>) -> Done {
    as_admin(context, async |request, _| {
        context
            .data()
            .work(Lane::Quick, move |app| app.stop_posts(&request))
            .await?;
        Ok(messages::posts_off())
    })
    .await
}

/// Take a player off today's times in this server, or put them back
#[poise::command(slash_command)]
async fn void(context: Context<'_>, #[description = "Whose time to void"] player: User) -> Done {
    let id = PlayerId(player.id.get());
    as_admin(context, async |request, _| {
        let (day, is_void) = context
            .data()
            .work(Lane::Quick, move |app| app.toggle_void(&request, id))
            .await?;
        Ok(messages::voided(player.display_name(), day, is_void))
    })
    .await
}

/// A server can show these commands to anyone, so the permission is checked here too.
async fn as_admin<Work>(context: Context<'_>, work: impl FnOnce(Request, ServerId) -> Work) -> Done
where
    Work: Future<Output = Result<Reply, Failure>>,
{
    let (bot, incoming) = (context.data(), incoming(context.interaction));
    let request = bot.request(&incoming);
    let held = incoming
        .member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    let checked = async {
        let server = request.server.ok_or(Problem::NeedsServer)?;
        if !held.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR) {
            return Err(Failure::NotAdmin);
        }
        Ok(work(request, server).await?.into())
    };
    bot.respond(&incoming, checked).await;
    Ok(())
}
