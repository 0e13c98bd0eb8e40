use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::{Context, Done, MOST_SUGGESTIONS, say, serve, serve_file};
use crate::app::{self, PrintOrder};
use crate::bot::messages;
use crate::logic::Technique;
use crate::puzzle::{Level, Variant};
use crate::render::{Paper, PerPage};
use crate::runtime::Lane;

/// Learn a solving technique on a real position, then practise it
#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[description = "Type part of a name, a level, or Killer"]
    #[autocomplete = "suggest_techniques"]
    #[max_length = 100]
    technique: String,
) -> Done {
    let exact = Technique::from_id(&technique.trim().to_lowercase());
    match exact.or_else(|| matching(&technique).next()) {
        Some(found) => {
            serve(context, Lane::Quick, move |app, request| {
                app.learn(request, found).map(messages::lesson)
            })
            .await
        }
        None => say(context, messages::no_such_lesson(&technique)).await,
    }
}

async fn suggest_techniques(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let choices = matching(typed).map(|technique| {
        AutocompleteChoice::new(messages::lesson_label(technique), technique.id())
    });
    CreateAutocompleteResponse::new().set_choices(choices.take(MOST_SUGGESTIONS).collect())
}

/// The lessons whose labels hold `typed`, whatever its case, spaces and hyphens.
fn matching(typed: &str) -> impl Iterator<Item = Technique> {
    let bare = |text: &str| {
        text.to_lowercase()
            .replace(|symbol: char| !symbol.is_alphanumeric(), "")
    };
    let typed = bare(typed);
    app::lessons().filter(move |&technique| {
        bare(&messages::lesson_label(technique)).contains(&typed)
            || bare(technique.id()).contains(&typed)
    })
}

/// Get puzzles as a PDF to print
#[poise::command(slash_command)]
pub async fn print(
    context: Context<'_>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "Easy, unless you choose; Extreme is for Classic only"] level: Option<Level>,
    #[description = "Puzzles on each page; 1, unless you choose"] per_page: Option<PerPage>,
    #[description = "Pages of puzzles; 1, unless you choose"]
    #[min = 1]
    #[max = 5]
    pages: Option<u8>,
    #[description = "A4, unless you choose"] paper: Option<Paper>,
    #[description = "Add the solutions, on further pages"] solutions: Option<bool>,
) -> Done {
    let order = PrintOrder {
        variant: variant.unwrap_or_default(),
        level: level.unwrap_or_default(),
        per_page: per_page.unwrap_or_default(),
        pages: pages.unwrap_or(1),
        paper: paper.unwrap_or_default(),
        solutions: solutions.unwrap_or(false),
    };
    serve_file(context, move |app, request| {
        app.print(request, &order).map(messages::printed)
    })
    .await
}

/// Play a puzzle from elsewhere, unranked
#[poise::command(slash_command)]
pub async fn import(
    context: Context<'_>,
    #[description = "81 cells, a Killer as text, or an f-puzzles, SudokuPad or SudokuWiki link"]
    puzzle: String,
) -> Done {
    serve(context, Lane::Slow, move |app, request| {
        app.import(request, &puzzle)
    })
    .await
}

/// Get your current puzzle as text and as a SudokuPad link, with your progress
#[poise::command(slash_command)]
pub async fn export(context: Context<'_>) -> Done {
    serve(context, Lane::Quick, |app, request| {
        app.export(request).map(|export| messages::export(&export))
    })
    .await
}
