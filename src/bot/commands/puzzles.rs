//! The commands that take puzzles in and out of Nonet.

use super::serving::{CommandResult, Context, serve, serve_file};
use crate::app::PrintOrder;
use crate::bot::messages;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{Paper, PerPage};

/// Get puzzles as a PDF to print
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "poise takes each option as an argument"
)]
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
    #[description = "Add a page with the cages that have one set, and the 45 rule"]
    reference: Option<bool>,
) -> CommandResult {
    let order = PrintOrder {
        variant: variant.unwrap_or_default(),
        level: level.unwrap_or_default(),
        per_page: per_page.unwrap_or_default(),
        pages: pages.unwrap_or(1),
        paper: paper.unwrap_or_default(),
        solutions: solutions.unwrap_or(false),
        reference: reference.unwrap_or(false),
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
) -> CommandResult {
    serve(context, Lane::Slow, move |app, request| {
        app.import(request, &puzzle)
    })
    .await
}

/// Get your current puzzle as text and as a SudokuPad link, with your progress
#[poise::command(slash_command)]
pub async fn export(context: Context<'_>) -> CommandResult {
    serve(context, Lane::Quick, |app, request| {
        let export = app.export(request)?;
        Ok(messages::export(&export))
    })
    .await
}
