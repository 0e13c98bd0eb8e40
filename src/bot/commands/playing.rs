//! The commands that open a game and play it.

use super::serving::{CommandResult, Context, say, serve};
use crate::app::PlayOptions;
use crate::bot::grid_doors::Door;
use crate::bot::messages;
use crate::calendar::Day;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{Consent, Opening, Visibility};

/// Play today's puzzle, the same in every server
#[poise::command(slash_command)]
pub async fn daily(
    context: Context<'_>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "An earlier daily, which counts for no streak, board or stats"]
    #[min = 1]
    number: Option<i32>,
) -> CommandResult {
    let variant = variant.unwrap_or_default();

    serve(context, Lane::Quick, move |app, request| match number {
        Some(number) => app.open(
            request,
            &Opening::Archive(variant, Day(number), Consent::NotAsked),
            None,
        ),
        None => app.daily(request, variant),
    })
    .await
}

/// Deal a new puzzle, or with no options go back to your game
#[poise::command(slash_command)]
pub async fn play(
    context: Context<'_>,
    #[description = "As last time, unless you choose"] variant: Option<Variant>,
    #[description = "As last time, unless you choose; Extreme is for Classic only"] level: Option<
        Level,
    >,
    #[description = "One particular puzzle, such as K2-0042"]
    #[max_length = 20]
    id: Option<String>,
    #[description = "Let the channel watch"] public: Option<bool>,
) -> CommandResult {
    let options = PlayOptions {
        variant,
        level,
        id,
        visibility: public.map(Visibility::public_if),
    };

    serve(context, Lane::Quick, move |app, request| {
        app.play(request, &options)
    })
    .await
}

/// Type moves, such as 475 for a 5 in row 4, column 7
#[poise::command(slash_command)]
pub async fn place(
    context: Context<'_>,
    #[description = "475 places a digit, 470 erases it, 47+125 adds notes; separate moves with spaces"]
    moves: String,
) -> CommandResult {
    serve(context, Lane::Quick, move |app, request| {
        let outcome = app.place(request, &moves);
        messages::placed(outcome, &moves)
    })
    .await
}

/// Play on a grid that you can touch, in Discord or in your browser
#[poise::command(slash_command)]
pub async fn grid(
    context: Context<'_>,
    #[description = "Get a link, even where the grid could open inside Discord"] browser: Option<
        bool,
    >,
) -> CommandResult {
    let doors = context.data().discord.grid_doors.clone();
    let door = if browser == Some(true) {
        Door::Link
    } else {
        Door::Nearest
    };

    serve(context, Lane::Quick, move |app, request| {
        doors.open(app, request, door, None)
    })
    .await
}

/// The rules, the keypad, typed moves and solving tips
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> CommandResult {
    say(context, messages::help(None)).await
}
