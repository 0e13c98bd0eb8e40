//! The commands that teach.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::serving::{CommandResult, Context, language_in, reply, serve, suggest};
use crate::app::App;
use crate::bot::messages;
use crate::logic::Technique;
use crate::runtime::Lane;
use crate::text::{lesson_label, matching_lessons};

#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>, nudge: Option<bool>) -> CommandResult {
    let use_case = if nudge == Some(true) {
        App::nudge
    } else {
        App::hint
    };

    serve(context, Lane::Quick, use_case).await
}

#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[autocomplete = "suggest_techniques"]
    #[max_length = 100]
    technique: Option<String>,
) -> CommandResult {
    let Some(typed) = technique else {
        return serve(context, Lane::Quick, |app, request| {
            app.course(request)
                .map(|course| messages::course(request.language, &course))
        })
        .await;
    };

    let Some(&found) = matching_lessons(language_in(context), &typed).first() else {
        return reply(context, |language| {
            messages::no_such_lesson(language, &typed)
        })
        .await;
    };

    serve(context, Lane::Quick, move |app, request| {
        let lesson = app.learn(request, found)?;
        Ok(messages::lesson(request.language, &lesson))
    })
    .await
}

async fn suggest_techniques(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = language_in(context);

    let techniques = if typed.trim().is_empty() {
        Technique::course().collect()
    } else {
        matching_lessons(language, typed)
    };

    let choice =
        |technique| AutocompleteChoice::new(lesson_label(language, technique), technique.id());
    suggest(techniques.into_iter().map(choice))
}
