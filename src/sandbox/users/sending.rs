//! Sends a user's act to the bot, and waits for its answer.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::timeout;

use super::super::ids;
use super::super::model::{BotAnswers, ChatLocation, Interaction, Message, User};
use super::super::world::World;
use super::act::Act;
use super::event;

/// How long a user waits for an answer that was deferred.
const LONGEST_DEFERRAL: Duration = Duration::from_secs(20);

#[derive(Serialize)]
struct InteractionEvent {
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Box<RawValue>>,
    #[serde(flatten)]
    other_fields: Value,
}

impl World {
    /// Tells the bot of an act. It returns the event too, which a test may deliver a second time.
    pub fn send(
        &mut self,
        user: &User,
        place: ChatLocation,
        act: &Act,
    ) -> Result<(String, Sent), String> {
        let details = event::details(self, user, act)?;
        let message = details.source.map(Message::to_wire_text);

        let mut fields = event::context(self, user, place);
        fields["type"] = json!(details.kind);
        fields["data"] = details.data;

        let (outcome, answers) = watch::channel(BotAnswers::default());
        let interaction = Interaction {
            kind: details.kind,
            user: user.id,
            place,
            cause: details.cause,
            source: details.source.map(|source| source.id),
            sent_at: Instant::now(),
            original: None,
            outcome,
        };

        self.names.insert(user.id, user.name.clone());
        fields["id"] = json!(self.next_id().to_string());
        fields["token"] = json!(self.remember(interaction));

        let event = InteractionEvent {
            message,
            other_fields: fields,
        };
        let event = serde_json::to_string(&event).expect("JSON always serialises");

        let session = self.gateway.session_for(place.server);
        session.dispatch("INTERACTION_CREATE", &event);

        Ok((event, Sent { answers }))
    }

    /// Keeps an interaction under a new token, and returns that token.
    fn remember(&mut self, interaction: Interaction) -> String {
        // Forgetting only when the map is about to grow keeps the average cost constant.
        let is_full = self.interactions.len() == self.interactions.capacity();
        if is_full {
            self.interactions.retain(|_, old| !old.has_expired());
        }

        let token = ids::secret();
        self.interactions.insert(token.clone(), interaction);

        token
    }
}

/// An interaction that is on its way. Dropping this does not call it back.
pub struct Sent {
    answers: watch::Receiver<BotAnswers>,
}

impl Sent {
    /// Waits for the bot's first answer and, if that is a deferral, for the real one.
    pub async fn outcome(mut self) -> Result<BotAnswers, String> {
        self.wait_until(BotAnswers::is_acknowledged, Interaction::DEADLINE)
            .await?;
        self.wait_until(|outcome| !outcome.is_deferred(), LONGEST_DEFERRAL)
            .await?;

        Ok(self.answers.borrow().clone())
    }

    async fn wait_until(
        &mut self,
        condition: impl FnMut(&BotAnswers) -> bool,
        limit: Duration,
    ) -> Result<(), String> {
        match timeout(limit, self.answers.wait_for(condition)).await {
            Ok(Ok(_)) => Ok(()),
            _ => Err("The application did not respond.".into()),
        }
    }
}
