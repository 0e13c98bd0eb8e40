//! Getting an answer back to Discord: in time, in the right place, and exactly one.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, Builder, CreateInteractionResponse,
    CreateInteractionResponseMessage, GuildId, InteractionId, Member, Message, MessageFlags, User,
};

use super::messages::{self, Answer, Audience, Reply};
use super::rest::{RestError, persist, persist_if_throttled};
use super::{Bot, Failure, Lane};
use crate::app::{self, App, PlayerId, Problem, Request, ServerId};

/// Discord waits three seconds for a first answer.
const DEFER_AFTER: Duration = Duration::from_secs(1);

/// An interaction that is owed an answer.
pub struct Incoming<'a> {
    pub id: InteractionId,
    pub token: &'a str,
    pub user: &'a User,
    pub member: Option<&'a Member>,
    /// Set only where the bot itself is in the server.
    pub server: Option<GuildId>,
    /// The message whose button was pressed.
    pub source: Option<&'a Message>,
    pub placement: Placement,
}

/// Where an answer goes. An aside, and a private answer to a public message, always go in a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    NewMessage,
    /// In place of the source, unless that would hide a public answer.
    Successor,
    /// In place of the source, even where Discord has made a public board private.
    Redraw,
}

/// Under a user install, an interaction names a server that the bot is not in.
pub fn installed_in(
    server: Option<GuildId>,
    owners: &AuthorizingIntegrationOwners,
) -> Option<GuildId> {
    server.filter(|_| {
        owners
            .0
            .iter()
            .any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
    })
}

impl Incoming<'_> {
    fn is_replaced_by(&self, reply: &Reply) -> bool {
        let Some(source) = self.source.filter(|_| !reply.is_aside) else {
            return false;
        };
        let is_private = source
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        match self.placement {
            Placement::NewMessage => false,
            Placement::Successor => is_private == (reply.audience == Audience::Player),
            Placement::Redraw => is_private || reply.audience == Audience::Channel,
        }
    }
}

impl Bot {
    pub(super) fn request(&self, incoming: &Incoming) -> Request {
        let nickname = incoming.member.and_then(|member| member.nick.as_deref());
        Request {
            id: app::InteractionId(incoming.id.get()),
            player: PlayerId(incoming.user.id.get()),
            name: nickname.unwrap_or(incoming.user.display_name()).into(),
            server: incoming.server.map(|server| ServerId(server.get())),
            now: self.clock.now(),
        }
    }

    /// Answers with the outcome of one use case.
    pub(super) async fn serve<A: Into<Answer>>(
        &self,
        incoming: &Incoming<'_>,
        lane: Lane,
        job: impl FnOnce(&App, &Request) -> app::Result<A> + Send + 'static,
    ) {
        let request = self.request(incoming);
        self.respond(
            incoming,
            self.work(lane, move |app| job(app, &request).map(Into::into)),
        )
        .await;
    }

    /// Answers with whatever `work` comes to, deferring first if it takes long.
    pub(super) async fn respond(
        &self,
        incoming: &Incoming<'_>,
        work: impl Future<Output = Result<Answer, Failure>>,
    ) {
        let Some(_claim) = self.workers.claim(incoming.id) else {
            return;
        };
        let delivery = match self.workers.seat() {
            Some(_seat) => self.work_and_deliver(incoming, work).await,
            None => match self.workers.refusal() {
                Some(_refusal) => {
                    self.answer_now(incoming, messages::failure(&Failure::Busy).into())
                        .await
                }
                None => return,
            },
        };
        match delivery {
            // An earlier try, or the answer to an earlier delivery of the interaction, got through.
            Err(error) if error.code() == Some(RestError::ALREADY_ANSWERED) => {}
            Err(error) => tracing::warn!("could not answer an interaction: {error}"),
            Ok(()) => {}
        }
    }

    async fn work_and_deliver(
        &self,
        incoming: &Incoming<'_>,
        work: impl Future<Output = Result<Answer, Failure>>,
    ) -> Result<(), RestError> {
        let mut work = pin!(work);
        let (outcome, deferral) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(outcome) => (outcome, None),
            Err(_) => tokio::join!(work, async { Some(self.defer(incoming).await) }),
        };
        let answer = match outcome {
            Err(Failure::Problem(Problem::Repeated)) => return Ok(()),
            outcome => outcome
                .inspect_err(Failure::log)
                .unwrap_or_else(|failure| messages::failure(&failure).into()),
        };
        match (deferral, answer) {
            (None, answer) => self.answer_now(incoming, answer).await,
            (Some(Err(error)), _) if error.code() != Some(RestError::ALREADY_ANSWERED) => {
                Err(error)
            }
            (Some(_), Answer::Message(reply)) => self.answer_late(incoming, &reply).await,
            // A form cannot follow a deferral.
            (Some(_), Answer::Form(_)) => {
                self.answer_late(incoming, &messages::failure(&Failure::Busy))
                    .await
            }
        }
    }

    async fn defer(&self, incoming: &Incoming<'_>) -> Result<(), RestError> {
        let placeholder = || CreateInteractionResponseMessage::new().ephemeral(true);
        self.call_back(incoming, || match incoming.source {
            Some(_) => CreateInteractionResponse::Acknowledge,
            None => CreateInteractionResponse::Defer(placeholder()),
        })
        .await
    }

    async fn answer_now(&self, incoming: &Incoming<'_>, answer: Answer) -> Result<(), RestError> {
        let reply = match answer {
            Answer::Form(form) => {
                return self
                    .call_back(incoming, || CreateInteractionResponse::Modal(form.clone()))
                    .await;
            }
            Answer::Message(reply) => reply,
        };
        let in_place = incoming.is_replaced_by(&reply);
        self.call_back(incoming, || reply.as_callback(in_place))
            .await?;
        self.supersede(incoming, &reply, Some(incoming.token), in_place)
            .await;
        Ok(())
    }

    async fn answer_late(&self, incoming: &Incoming<'_>, reply: &Reply) -> Result<(), RestError> {
        let (http, token) = (&self.answers, incoming.token);
        let (in_place, has_placeholder) =
            (incoming.is_replaced_by(reply), incoming.source.is_none());
        if in_place || (has_placeholder && reply.audience == Audience::Player) {
            persist(|| reply.as_response_edit().execute(http, token)).await?;
            self.supersede(incoming, reply, Some(token), in_place).await;
            return Ok(());
        }
        if has_placeholder {
            // It is private, and until it is filled in it would swallow the public follow-up.
            persist(|| {
                Reply::private("Here it is.")
                    .as_response_edit()
                    .execute(http, token)
            })
            .await?;
        }
        persist_if_throttled(|| reply.as_follow_up().execute(http, (None, token))).await?;
        self.supersede(incoming, reply, None, false).await;
        Ok(())
    }

    async fn call_back(
        &self,
        incoming: &Incoming<'_>,
        response: impl Fn() -> CreateInteractionResponse,
    ) -> Result<(), RestError> {
        persist(|| response().execute(&self.answers, (incoming.id, incoming.token))).await
    }

    /// Removes the board that a new message has made obsolete.
    async fn supersede(
        &self,
        incoming: &Incoming<'_>,
        reply: &Reply,
        token: Option<&str>,
        in_place: bool,
    ) {
        let Some(shown) = reply.shown else { return };
        let previous = self
            .last_boards
            .replace(PlayerId(incoming.user.id.get()), shown, token);
        if let Some(previous) = previous.filter(|_| !in_place) {
            // The player may have dismissed it already, and a board that stays does no harm.
            let _ = self
                .answers
                .delete_original_interaction_response(&previous)
                .await;
        }
    }
}
