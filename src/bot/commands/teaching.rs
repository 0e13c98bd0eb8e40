//! The commands that teach.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::serving::{CommandResult, Context, say, serve, suggest};
use crate::app::App;
use crate::bot::messages;
use crate::explain::{lesson_label, matching_lessons};
use crate::logic::Technique;
use crate::runtime::Lane;

/// Explain the next step; use it again to apply that step
#[poise::command(slash_command)]
pub async fn hint(
    context: Context<'_>,
    #[description = "Only say where to look, and for what"] nudge: Option<bool>,
) -> CommandResult {
    let use_case = if nudge == Some(true) {
        App::nudge
    } else {
        App::hint
    };

    serve(context, Lane::Quick, use_case).await
}

/// Learn a solving technique on a real position, then practise it
#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[description = "Type part of a name, a level, or Killer; leave it out for the whole course"]
    #[autocomplete = "suggest_techniques"]
    #[max_length = 100]
    technique: Option<String>,
) -> CommandResult {
    let Some(typed) = technique else {
        return serve(context, Lane::Quick, |app, request| {
            app.course(request).map(|course| messages::course(&course))
        })
        .await;
    };

    let Some(&found) = matching_lessons(&typed).first() else {
        return say(context, messages::no_such_lesson(&typed)).await;
    };

    serve(context, Lane::Quick, move |app, request| {
        let lesson = app.learn(request, found)?;
        Ok(messages::lesson(&lesson))
    })
    .await
}

async fn suggest_techniques(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let techniques = if typed.trim().is_empty() {
        Technique::course().collect()
    } else {
        matching_lessons(typed)
    };

    let choice = |technique| AutocompleteChoice::new(lesson_label(technique), technique.id());
    suggest(techniques.into_iter().map(choice))
}
