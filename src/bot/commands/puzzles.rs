//! The commands that take puzzles out of Nonet.

use super::serving::{CommandResult, Context, serve, serve_file};
use crate::app::PrintOrder;
use crate::bot::messages;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{Paper, PerPage};

#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "poise takes each option as an argument"
)]
pub async fn print(
    context: Context<'_>,
    variant: Option<Variant>,
    level: Option<Level>,
    per_page: Option<PerPage>,
    #[min = 1]
    #[max = 5]
    pages: Option<u8>,
    paper: Option<Paper>,
    solutions: Option<bool>,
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
        Ok(messages::printed(request.language, &printout))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn export(context: Context<'_>) -> CommandResult {
    serve(context, Lane::Quick, |app, request| {
        let export = app.export(request)?;
        Ok(messages::export(request.language, &export))
    })
    .await
}
