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
use super::incoming::{Deferral, Incoming, Placement, installed_in};
use super::{Bot, Failure, commands, messages};
use crate::app::{self, App, MessageId, Opening, Request, Tap};
use crate::runtime::{Lane, WorkError};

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
    // poise sees to the commands.
    match event {
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(press),
        } => pressed(bot, press).await,
        FullEvent::InteractionCreate {
            interaction: Interaction::Modal(form),
        } => submitted(bot, form).await,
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
        placement: control.as_ref().map_or(Placement::NewMessage, placement),
        deferral: Deferral::IfSlow,
    };
    let Some(control) = control else {
        return bot.respond(&incoming, ready(Err(Failure::Unknown))).await;
    };
    let choice = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    let lane = if matches!(control, Control::Open(Opening::Import(_), _)) {
        Lane::Slow
    } else {
        Lane::Quick
    };
    let message = MessageId(press.message.id.get());
    let is_deletion = control == Control::DeleteData;
    bot.serve(&incoming, lane, move |app, request| {
        operate(app, request, control, message, choice.as_deref())
    })
    .await;

    if is_deletion {
        bot.deletions.notify_one();
    }
}

/// A finish card, a lesson or a board that merely points to something else stays in the chat.
fn placement(control: &Control) -> Placement {
    match control {
        Control::Open(Opening::Daily(..), _) | Control::Open(_, Some(_)) => Placement::Successor,
        Control::Open(..) | Control::Learn(_) | Control::Board(_, Tap::Another) => {
            Placement::NewMessage
        }
        Control::Board(..) => Placement::Redraw,
        _ => Placement::Successor,
    }
}

fn operate(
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
        Control::DeleteData => app
            .delete_personal_data(request)
            .map(|()| messages::data_deleted())?
            .into(),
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
        placement: Placement::Redraw,
        deferral: Deferral::IfSlow,
    };
    let typed = form
        .data
        .components
        .iter()
        .flat_map(|row| &row.components)
        .find_map(|field| match field {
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
        FrameworkError::UnknownInteraction {
            framework,
            interaction,
            ..
        } => (framework.user_data, *interaction, Failure::Unknown),
        _ => {
            let Some(poise::Context::Application(context)) = error.ctx() else {
                return;
            };
            let is_bug = matches!(error, FrameworkError::CommandPanic { .. });
            (
                context.data(),
                context.interaction,
                if is_bug {
                    WorkError::Panicked.into()
                } else {
                    Failure::Unknown
                },
            )
        }
    };
    // An autocomplete cannot be answered with a message.
    if interaction.data.autocomplete().is_none() {
        bot.respond(&commands::incoming(interaction), ready(Err(failure)))
            .await;
    }
}
