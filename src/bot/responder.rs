//! Getting an answer back to Discord: in time, in the right place, and exactly one.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{
    self as discord, Builder, CreateInteractionResponse, CreateInteractionResponseMessage,
    InteractionId,
};
use tokio::time::timeout;

use super::incoming::{Deferral, Incoming};
use super::messages::{self, Answer, Audience, Reply};
use super::rest::{RestError, with_retries, with_retries_if_throttled};
use super::{Bot, Failure};
use crate::app::{self, App, MessageId, Problem, Request};
use crate::runtime::{Lane, WorkError};

/// Discord waits three seconds for a first answer.
const DEFER_AFTER: Duration = Duration::from_secs(1);

impl Bot {
    /// Answers with the outcome of one use case.
    pub(super) async fn serve<A: Into<Answer>>(
        &self,
        incoming: &Incoming<'_>,
        lane: Lane,
        job: impl FnOnce(&App, &Request) -> app::Result<A> + Send + 'static,
    ) {
        let request = incoming.request(self.clock.now());
        let work = self.work_for(request.player, lane, move |app| {
            job(app, &request).map(Into::into)
        });

        self.respond(incoming, work).await;
    }

    /// Answers with whatever `work` comes to, deferring first if it takes long.
    pub(super) async fn respond(
        &self,
        incoming: &Incoming<'_>,
        work: impl Future<Output = Result<Answer, Failure>>,
    ) {
        let Some(_claim) = self.admission.claim(incoming.id) else {
            return;
        };

        let delivery = match self.admission.slot() {
            Some(_slot) => self.work_and_deliver(incoming, work).await,
            None => self.turn_away(incoming).await,
        };
        log_if_undelivered(delivery);
    }

    /// Answers an interaction of which nothing is known but its id and token.
    pub(super) async fn apologise_for_unreadable(&self, id: InteractionId, token: &str) {
        let apology = messages::failure(&Failure::Unreadable);
        let call = || apology.as_new_message().execute(&self.answers, (id, token));

        log_if_undelivered(with_retries(call).await);
    }

    async fn turn_away(&self, incoming: &Incoming<'_>) -> Result<(), RestError> {
        let busy = Failure::from(self.workers.turn_away());

        match self.admission.refusal() {
            Some(_refusal) => self.answer_now(incoming, &messages::failure(&busy)).await,
            None => Ok(()),
        }
    }

    async fn work_and_deliver(
        &self,
        incoming: &Incoming<'_>,
        work: impl Future<Output = Result<Answer, Failure>>,
    ) -> Result<(), RestError> {
        let mut work = pin!(work);

        if incoming.deferral == Deferral::IfSlow
            && let Ok(outcome) = timeout(DEFER_AFTER, &mut work).await
        {
            return match answer_to(outcome) {
                None => Ok(()),
                Some(Answer::Message(reply)) => self.answer_now(incoming, &reply).await,
                Some(Answer::Form(form)) => {
                    self.call_back(incoming, || CreateInteractionResponse::Modal(form.clone()))
                        .await
                }
            };
        }

        let (outcome, deferred) = tokio::join!(work, self.defer(incoming));
        let reply = match answer_to(outcome) {
            None => return Ok(()),
            Some(Answer::Message(reply)) => reply,
            // A form cannot follow a deferral.
            Some(Answer::Form(_)) => messages::failure(&WorkError::Busy.into()),
        };

        self.answer_late(&deferred?, &reply).await
    }

    /// Tells Discord that an answer will follow. Returns the interaction as it then stands.
    async fn defer<'a>(&self, incoming: &Incoming<'a>) -> Result<Incoming<'a>, RestError> {
        if incoming.source.is_some() {
            match self
                .call_back(incoming, || CreateInteractionResponse::Acknowledge)
                .await
            {
                Err(error) if error.is_message_gone() => {}
                Err(error) if !error.is_already_answered() => return Err(error),
                _ => return Ok(*incoming),
            }
        }

        let placeholder = CreateInteractionResponseMessage::new().ephemeral(true);
        match self
            .call_back(incoming, || {
                CreateInteractionResponse::Defer(placeholder.clone())
            })
            .await
        {
            Err(error) if !error.is_already_answered() => Err(error),
            _ => Ok(incoming.without_source()),
        }
    }

    async fn answer_now(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        if incoming.is_replaced_by(reply) {
            match self.call_back(incoming, || reply.as_update()).await {
                // A newer board has removed this one since it was tapped.
                Err(error) if error.is_message_gone() => {
                    return self.answer_anew(incoming, reply).await;
                }
                outcome => outcome?,
            }

            self.note_redrawn(incoming, reply);
            return Ok(());
        }

        self.call_back(incoming, || reply.as_new_message()).await?;
        self.note_new_message(incoming, reply, None).await;
        Ok(())
    }

    /// Answers in a new message, after an update has failed. That may have used up the callback.
    async fn answer_anew(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        match self.call_back(incoming, || reply.as_new_message()).await {
            Err(error) if error.is_already_answered() => {
                return self.follow_up(incoming, reply).await;
            }
            outcome => outcome?,
        }

        self.note_new_message(incoming, reply, None).await;
        Ok(())
    }

    async fn answer_late(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        if incoming.is_replaced_by(reply) {
            match self.edit_original(incoming, reply).await {
                Err(error) if error.is_message_gone() => {
                    return self.follow_up(incoming, reply).await;
                }
                outcome => outcome?,
            }

            self.note_redrawn(incoming, reply);
            return Ok(());
        }

        let has_placeholder = incoming.source.is_none();
        if has_placeholder && reply.audience == Audience::Player {
            self.edit_original(incoming, reply).await?;
            self.note_new_message(incoming, reply, None).await;
            return Ok(());
        }

        // The placeholder is private, and until it is filled in it would swallow a public follow-up.
        if has_placeholder {
            self.edit_original(incoming, &Reply::private("Here it is."))
                .await?;
        }
        self.follow_up(incoming, reply).await
    }

    async fn call_back(
        &self,
        incoming: &Incoming<'_>,
        response: impl Fn() -> CreateInteractionResponse,
    ) -> Result<(), RestError> {
        with_retries(|| response().execute(&self.answers, (incoming.id, incoming.token))).await
    }

    async fn edit_original(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        with_retries(|| {
            reply
                .as_response_edit()
                .execute(&self.answers, incoming.token)
        })
        .await?;
        Ok(())
    }

    async fn follow_up(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        let call = || {
            reply
                .as_follow_up()
                .execute(&self.answers, (None, incoming.token))
        };
        let message = with_retries_if_throttled(call).await?;

        self.note_new_message(incoming, reply, Some(message.id))
            .await;
        Ok(())
    }

    /// Remembers a board that was redrawn in place, so that a later board can remove it.
    fn note_redrawn(&self, incoming: &Incoming<'_>, reply: &Reply) {
        if let Some(shown) = reply.shown {
            self.last_boards
                .replace(incoming.player(), shown, Some(incoming.token));
        }
    }

    /// Does what follows from a new message, which is either `follow_up` or the token's original.
    async fn note_new_message(
        &self,
        incoming: &Incoming<'_>,
        reply: &Reply,
        follow_up: Option<discord::MessageId>,
    ) {
        if let Some(shown) = reply.shown {
            // A token deletes only its original message.
            let token = follow_up.is_none().then_some(incoming.token);

            if let Some(obsolete) = self.last_boards.replace(incoming.player(), shown, token) {
                // The player may have dismissed it already, and a board that stays does no harm.
                let _ = self
                    .answers
                    .delete_original_interaction_response(&obsolete)
                    .await;
            }
        }

        if let Some(race) = reply.opened_lobby
            && let Some(message) = self.new_message_id(incoming, follow_up).await
        {
            let noting = self.in_background(move |app| app.note_lobby_message(race, message));
            noting.await.unwrap_or_else(|failure| failure.log());
        }
    }

    /// Discord's answer to a callback does not say which message it made, so that has to be asked.
    async fn new_message_id(
        &self,
        incoming: &Incoming<'_>,
        follow_up: Option<discord::MessageId>,
    ) -> Option<MessageId> {
        if let Some(message) = follow_up {
            return Some(MessageId(message.get()));
        }

        match with_retries(|| {
            self.answers
                .get_original_interaction_response(incoming.token)
        })
        .await
        {
            Ok(message) => Some(MessageId(message.id.get())),
            Err(error) => {
                tracing::warn!("could not find a new lobby's message: {error}");
                None
            }
        }
    }
}

/// What to tell the player, which is nothing if an earlier delivery of the interaction has told them.
fn answer_to(outcome: Result<Answer, Failure>) -> Option<Answer> {
    match outcome {
        Ok(answer) => Some(answer),
        Err(Failure::Problem(Problem::Repeated)) => None,
        Err(failure) => {
            failure.log();
            Some(messages::failure(&failure).into())
        }
    }
}

fn log_if_undelivered(delivery: Result<(), RestError>) {
    // "Already answered" means that an earlier try, or an earlier delivery's answer, got through.
    if let Err(error) = delivery
        && !error.is_already_answered()
    {
        tracing::warn!("could not answer an interaction: {error}");
    }
}
