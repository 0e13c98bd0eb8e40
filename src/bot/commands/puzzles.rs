//! The commands that teach, and those that take puzzles in and out of Nonet.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::serving::{Context, Done, say, serve, serve_file, suggest};
use crate::app::{self, PrintOrder};
use crate::bot::messages;
use crate::logic::Technique;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{Paper, PerPage};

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
    let Some(found) = exact.or_else(|| matching(&technique).next()) else {
        return say(context, messages::no_such_lesson(&technique)).await;
    };

    serve(context, Lane::Quick, move |app, request| {
        let lesson = app.learn(request, found)?;
        Ok(messages::lesson(&lesson))
    })
    .await
}

async fn suggest_techniques(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let choice =
        |technique| AutocompleteChoice::new(messages::lesson_label(technique), technique.id());

    suggest(matching(typed).map(choice))
}

/// The lessons whose labels or ids hold `typed`, whatever its case, spaces and hyphens.
fn matching(typed: &str) -> impl Iterator<Item = Technique> {
    let typed = letters_and_digits(typed);

    app::lessons().filter(move |&technique| {
        let label = letters_and_digits(&messages::lesson_label(technique));
        let id = letters_and_digits(technique.id());

        label.contains(&typed) || id.contains(&typed)
    })
}

fn letters_and_digits(text: &str) -> String {
    text.to_lowercase()
        .replace(|symbol: char| !symbol.is_alphanumeric(), "")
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
        let printout = app.print(request, &order)?;
        Ok(messages::printed(&printout))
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
        let export = app.export(request)?;
        Ok(messages::export(&export))
    })
    .await
}
