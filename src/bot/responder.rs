//! Seeing to it that each interaction gets exactly one answer, and gets it in time.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{Builder, InteractionId};
use tokio::time::{Instant, timeout};
use tracing::Instrument;

use super::admission::TurnedAway;
use super::courier::Courier;
use super::incoming::{Deferral, Incoming};
use super::messages::{self, Answer, IntoAnswer};
use super::rest::{RestError, with_retries};
use super::{Bot, BotError, sharing, suggestions};
use crate::app::{self, App, AppError, Request};
use crate::model::Language;
use crate::runtime::{Backlog, Lane, METRICS, Trouble, WorkError};

/// Discord waits three seconds for a first answer.
const DEFER_AFTER: Duration = Duration::from_secs(1);

/// Answers with the outcome of one use case.
///
/// Its view is worded and drawn on the same worker thread, after the player's lock is released.
pub async fn serve<A: IntoAnswer>(
    bot: &Bot,
    incoming: Incoming<'_>,
    lane: Lane,
    job: impl FnOnce(&App, &Request) -> app::Result<A> + Send + 'static,
) {
    let request = incoming.request(bot.clock.now());
    let work = bot.work_for(request.player, lane, move |app| {
        job(app, &request).map(|outcome| outcome.answer_to(&request))
    });

    respond(bot, incoming, work).await;
}

/// Answers with whatever `work` comes to, deferring first if it takes long.
pub async fn respond(
    bot: &Bot,
    incoming: Incoming<'_>,
    work: impl Future<Output = Result<Answer, BotError>>,
) {
    let Some(_claim) = bot.admission.claim(incoming.id) else {
        return;
    };

    METRICS.interactions.inc();
    let Some(_slot) = bot.admission.slot() else {
        return bot.admission.refuse(TurnedAway {
            id: incoming.id,
            token: incoming.token.into(),
            language: incoming.languages.private,
            arrived: Instant::now(),
        });
    };

    let _counted = METRICS.join(Backlog::Interactions);
    let _timer = METRICS.interaction_seconds.start_timer();

    // This is large, and in a box it takes no room in the tasks that are turned away.
    let answering = Box::pin(async {
        log_if_undelivered(work_and_deliver(Courier { bot, incoming }, work).await);
    });
    answering.instrument(incoming.span()).await;
}

/// Answers with an error that needed no work to find.
pub async fn refuse(bot: &Bot, incoming: Incoming<'_>, error: BotError) {
    respond(bot, incoming, async { Err(error) }).await;
}

/// Answers an interaction of which nothing is known but its id and token.
pub async fn apologise(
    bot: &Bot,
    (id, token): (InteractionId, &str),
    language: Language,
    error: &BotError,
) {
    let apology = messages::failure(language, error);
    let call = || {
        apology
            .as_new_message(&bot.discord.links)
            .execute(&bot.discord.answers, (id, token))
    };

    log_if_undelivered(with_retries(call).await);
}

async fn work_and_deliver(
    courier: Courier<'_>,
    work: impl Future<Output = Result<Answer, BotError>>,
) -> Result<(), RestError> {
    let language = courier.incoming.languages.private;
    let mut work = pin!(work);

    if courier.incoming.deferral == Deferral::IfSlow
        && let Ok(outcome) = timeout(DEFER_AFTER, &mut work).await
    {
        return match answer_to(language, outcome) {
            None => Ok(()),
            Some(Answer::Message(reply)) => {
                let delivery = courier.answer_now(&reply).await;
                sharing::settle_callback(courier, &reply, delivery).await;
                delivery?;

                suggestions::follow(courier, reply.suggestion).await
            }
            Some(Answer::Form(form)) => courier.open_form(&form).await,
            Some(Answer::Launch { link }) => courier.launch_activity(&link).await,
        };
    }

    let (outcome, deferred) = tokio::join!(work, courier.defer());
    let reply = match answer_to(language, outcome) {
        None => return Ok(()),
        // Discord lets neither a launch nor a form follow a deferral.
        Some(Answer::Message(reply) | Answer::Launch { link: reply }) => reply,
        Some(Answer::Form(_)) => messages::failure(language, &WorkError::counted_busy().into()),
    };

    let delivery = match deferred {
        Ok(courier) => courier.answer_late(&reply).await,
        Err(error) => Err(error),
    };
    if deferred.is_err() || delivery.is_err_and(RestError::had_no_effect) {
        sharing::release(courier.bot, &reply).await;
    }

    delivery?;

    suggestions::follow(courier, reply.suggestion).await
}

/// What to tell the player, which is nothing if an earlier delivery of the interaction has told
/// them.
fn answer_to(language: Language, outcome: Result<Answer, BotError>) -> Option<Answer> {
    match outcome {
        Ok(answer) => Some(answer),
        Err(BotError::App(AppError::Repeated)) => None,
        Err(error) => {
            error.log();
            Some(messages::failure(language, &error).into())
        }
    }
}

fn log_if_undelivered(delivery: Result<(), RestError>) {
    // "Already answered" means that an earlier try, or an earlier delivery's answer, got through.
    if let Err(error) = delivery
        && !error.is_already_answered()
    {
        METRICS.count(Trouble::Undelivered);
        tracing::warn!("could not answer an interaction: {error}");
    }
}
