//! Routes what arrives on the gateway. Buttons go by `custom_id` alone, so they outlive a restart.

use std::convert::Infallible;
use std::future::ready;
use std::sync::Arc;

use poise::{Framework, FrameworkError, FrameworkOptions};
use serenity::all::{
    ActionRowComponent, ComponentInteraction, ComponentInteractionDataKind, FullEvent, Interaction,
    ModalInteraction,
};

use super::custom_id::Control;
use super::responder::{Incoming, installed_in};
use super::{Bot, Failure, Lane, commands, messages};
use crate::app::{self, App, MessageId, Opening, Request, ServerId};

pub fn framework(bot: Arc<Bot>) -> Framework<Arc<Bot>, Infallible> {
    let options = FrameworkOptions {
        commands: commands::all(),
        event_handler: |framework, event| {
            Box::pin(async move {
                route(framework.user_data, event).await;
                Ok(())
            })
        },
        on_error: |error| Box::pin(apologise(error)),
        initialize_owners: false,
        ..FrameworkOptions::default()
    };
    // Were this to fail, poise would stay connected and ignore every event.
    Framework::new(options, |_, _, _| Box::pin(ready(Ok(bot))))
}

async fn route(bot: &Bot, event: &FullEvent) {
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            pressed(bot, press).await
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => submitted(bot, form).await,
        // With `unavailable` set it is an outage, and the server will be back.
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            let server = ServerId(incomplete.id.get());
            match bot.work(Lane::Background, move |app| app.forget_server(server)).await {
                Ok(()) => tracing::info!("removed from server {server}, whose settings are deleted"),
                Err(failure) => failure.log(),
            }
        }
        FullEvent::Ready { data_about_bot } => {
            tracing::info!(
                "ready as {}, in {} servers",
                data_about_bot.user.name,
                data_about_bot.guilds.len()
            );
        }
        FullEvent::ShardStageUpdate { event } => tracing::info!("shard {} is {}", event.shard_id, event.new),
        _ => {}
    }
}

async fn pressed(bot: &Bot, press: &ComponentInteraction) {
    let control = Control::parse(&press.data.custom_id);
    let incoming = Incoming {
        id: press.id,
        token: &press.token,
        user: &press.user,
        member: press.member.as_ref(),
        server: installed_in(press.guild_id, &press.authorizing_integration_owners),
        source: Some(&press.message),
        replaces_source: control.as_ref().is_some_and(replaces_its_message),
    };
    let Some(control) = control else { return bot.respond(&incoming, ready(Err(Failure::Unknown))).await };
    let choice = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    let lane = if matches!(control, Control::Open(Opening::Import, _)) { Lane::Slow } else { Lane::Quick };
    let message = MessageId(press.message.id.get());
    bot.serve(&incoming, lane, move |app, request| {
        operate(app, request, control, message, choice.as_deref())
    })
    .await;
}

/// A finish card, a lesson or a board that merely points to something else stays in the chat.
fn replaces_its_message(control: &Control) -> bool {
    match control {
        Control::Open(opening, leaving) => leaving.is_some() || matches!(opening, Opening::Daily(..)),
        Control::Learn(_) => false,
        _ => true,
    }
}

pub(super) fn operate(
    app: &App,
    request: &Request,
    control: Control,
    message: MessageId,
    choice: Option<&str>,
) -> app::Result<messages::Answer> {
    Ok(match control {
        Control::Board(key, tap) => app.tap(request, key, &tap)?.into(),
        Control::Open(opening, leaving) => app.open(request, &opening, leaving)?.into(),
        Control::Daily(variant) => app.daily(request, variant)?.into(),
        Control::Lobby(race, key) => {
            messages::lobby(&app.press_in_lobby(request, race, message, key)?).into()
        }
        Control::Learn(technique) => messages::lesson(app.learn(request, technique)?).into(),
        Control::HelpTopics => messages::help(choice).into(),
        Control::DeleteData => app.delete_personal_data(request).map(|()| messages::data_deleted())?.into(),
        Control::KeepData => messages::data_kept().into(),
    })
}

async fn submitted(bot: &Bot, form: &ModalInteraction) {
    let incoming = Incoming {
        id: form.id,
        token: &form.token,
        user: &form.user,
        member: form.member.as_ref(),
        // A form does not say whether the bot is in its server.
        server: None,
        source: form.message.as_deref(),
        replaces_source: true,
    };
    let typed = form.data.components.iter().flat_map(|row| &row.components).find_map(|field| match field {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    match (Control::parse(&form.data.custom_id), typed) {
        (Some(Control::Board(key, _)), Some(moves)) => {
            bot.serve(&incoming, Lane::Quick, move |app, request| {
                messages::placed(app.place(request, Some(key.game), &moves), &moves)
            })
            .await;
        }
        _ => bot.respond(&incoming, ready(Err(Failure::Unknown))).await,
    }
}

/// poise's own handler would show the player a raw error, or nothing.
async fn apologise(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, interaction, failure) = match &error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.user_data, *interaction, Failure::Unknown)
        }
        _ => {
            let Some(poise::Context::Application(context)) = error.ctx() else { return };
            let is_bug = matches!(error, FrameworkError::CommandPanic { .. });
            (context.data(), context.interaction, if is_bug { Failure::Bug } else { Failure::Unknown })
        }
    };
    // An autocomplete cannot be answered with a message.
    if interaction.data.autocomplete().is_none() {
        bot.respond(&commands::incoming(interaction), ready(Err(failure))).await;
    }
}
