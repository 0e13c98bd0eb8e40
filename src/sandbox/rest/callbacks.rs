//! A bot's first answer to an interaction, which must come once and in time.

use super::super::json::list;
use super::super::model::{BotAnswers, Interaction};
use super::super::protocol::{callback_type, interaction_type};
use super::super::rules;
use super::super::world::World;
use super::body::Body;
use super::messages;
use super::refusal::Refusal;

/// Carries out a callback, and passes its outcome to the user who is waiting.
pub fn acknowledge(world: &mut World, token: &str, mut body: Body) -> Result<(), Refusal> {
    let callback = body.json["type"].as_u64().unwrap_or_default();
    let interaction = awaiting_answer(world, token)?;
    if !can_answer(callback, interaction) {
        let reason = format!("callback {callback} cannot answer this interaction");
        return Err(Refusal::Invalid(reason));
    }

    // What the callback carries is one level down.
    body.json = body.json["data"].take();

    let blank = messages::blank_answer(interaction, &body);
    let user = interaction.user;
    let place = interaction.place;
    let mut original = interaction.source;
    let mut outcome = BotAnswers {
        callback: Some(callback),
        ..BotAnswers::default()
    };

    match callback {
        callback_type::NEW_MESSAGE => {
            let message = messages::create(world, blank, body)?;
            original = Some(message.id);
            outcome.message = Some(message.clone());
        }
        callback_type::DEFERRED_MESSAGE => {
            original = Some(messages::create_loading(world, blank));
        }
        callback_type::UPDATE if let Some(source) = original => {
            outcome.message = Some(messages::edit(world, source, body)?.clone());
        }
        callback_type::SUGGESTIONS => {
            let choices = list(&body.json["choices"]);
            rules::check_choices(choices).map_err(Refusal::Invalid)?;
            outcome.suggestions = Some(choices.to_vec());
        }
        callback_type::FORM => {
            rules::check_form(&body.json).map_err(Refusal::Invalid)?;
            outcome.form = Some(body.json);
        }
        callback_type::LAUNCH_ACTIVITY => world
            .launch_activity(user, place)
            .map_err(Refusal::Invalid)?,
        // A deferred update changes nothing yet.
        _ => {}
    }

    if let Some(interaction) = world.interactions.get_mut(token) {
        interaction.original = original;
        interaction.outcome.send_replace(outcome);
    }

    Ok(())
}

/// Finds the interaction, if it can still be given its first answer.
fn awaiting_answer<'w>(world: &'w World, token: &str) -> Result<&'w Interaction, Refusal> {
    let Some(interaction) = world.interactions.get(token) else {
        return Err(Refusal::UnknownInteraction);
    };

    if interaction.is_acknowledged() {
        return Err(Refusal::AlreadyAcknowledged);
    }
    if interaction.is_past_deadline() {
        return Err(Refusal::UnknownInteraction);
    }

    Ok(interaction)
}

/// Whether Discord takes this type of callback for this interaction.
fn can_answer(callback: u64, interaction: &Interaction) -> bool {
    use interaction_type::{AUTOCOMPLETE, COMMAND, COMPONENT, FORM};

    match callback {
        callback_type::NEW_MESSAGE | callback_type::DEFERRED_MESSAGE => {
            matches!(interaction.kind, COMMAND | COMPONENT | FORM)
        }
        callback_type::UPDATE | callback_type::DEFERRED_UPDATE => interaction.source.is_some(),
        callback_type::SUGGESTIONS => interaction.kind == AUTOCOMPLETE,
        callback_type::FORM | callback_type::LAUNCH_ACTIVITY => {
            matches!(interaction.kind, COMMAND | COMPONENT)
        }
        _ => false,
    }
}
