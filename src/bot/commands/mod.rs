//! The slash commands. Each reads its options and hands over to a use case.

mod admin;
mod choices;
mod community;
mod personal;
mod playing;
mod puzzles;

use std::convert::Infallible;
use std::future::ready;
use std::sync::Arc;

use serenity::all::{
    CommandInteraction, CommandType, CreateCommand, EntryPointHandlerType, InstallationContext,
    InteractionContext,
};

use super::Bot;
use super::incoming::{Deferral, Incoming, Placement, installed_in};
use super::messages::Answer;
use super::queries::Application;
use crate::app::{self, App, Request};
use crate::runtime::Lane;

/// Discord shows no more than this many choices under an option that is being typed.
const MOST_SUGGESTIONS: usize = 25;

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
/// A command answers its own failures, so poise never sees one.
type Done = Result<(), Infallible>;

/// Every command is offered everywhere. Those that need the bot in a server say so elsewhere.
pub fn all() -> Vec<poise::Command<Arc<Bot>, Infallible>> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let commands = [
        playing::daily(),
        playing::play(),
        playing::place(),
        playing::hint(),
        personal::stats(),
        community::leaderboard(),
        community::race(),
        puzzles::learn(),
        puzzles::print(),
        puzzles::import(),
        puzzles::export(),
        personal::settings(),
        playing::help(),
        personal::privacy(),
        admin::admin(),
    ];
    let offered_everywhere = |mut command: poise::Command<_, _>| {
        command.install_context = Some(vec![InstallationContext::Guild, InstallationContext::User]);
        command.interaction_context = Some(vec![Guild, BotDm, PrivateChannel]);
        command
    };
    commands.into_iter().map(offered_everywhere).collect()
}

/// The list that replaces the application's commands at each start.
pub fn registrations(application: &Application) -> Vec<CreateCommand> {
    let mut registrations = poise::builtins::create_application_commands(&all());

    // Enabling Activities adds this command, and Discord then refuses any list that leaves it out.
    if application.has_activities() {
        let entry_point = CreateCommand::new("launch")
            .description("Open Nonet as an Activity")
            .kind(CommandType::PrimaryEntryPoint)
            .handler(EntryPointHandlerType::DiscordLaunchActivity);
        registrations.push(entry_point);
    }

    registrations
}

pub fn incoming(interaction: &CommandInteraction) -> Incoming<'_> {
    Incoming {
        id: interaction.id,
        token: &interaction.token,
        user: &interaction.user,
        member: interaction.member.as_deref(),
        server: installed_in(
            interaction.guild_id,
            &interaction.authorizing_integration_owners,
        ),
        source: None,
        placement: Placement::NewMessage,
        deferral: Deferral::IfSlow,
    }
}

async fn serve<A: Into<Answer>>(
    context: Context<'_>,
    lane: Lane,
    job: impl FnOnce(&App, &Request) -> app::Result<A> + Send + 'static,
) -> Done {
    context
        .data()
        .serve(&incoming(context.interaction), lane, job)
        .await;
    Ok(())
}

/// Serves a slow job whose answer is a file.
async fn serve_file<A: Into<Answer>>(
    context: Context<'_>,
    job: impl FnOnce(&App, &Request) -> app::Result<A> + Send + 'static,
) -> Done {
    let incoming = Incoming {
        deferral: Deferral::AtOnce,
        ..incoming(context.interaction)
    };

    context.data().serve(&incoming, Lane::Slow, job).await;
    Ok(())
}

async fn say(context: Context<'_>, answer: impl Into<Answer>) -> Done {
    context
        .data()
        .respond(&incoming(context.interaction), ready(Ok(answer.into())))
        .await;
    Ok(())
}
