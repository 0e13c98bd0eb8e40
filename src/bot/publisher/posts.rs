//! Sending a daily post just once, whatever goes wrong on the way.

use jiff::{SignedDuration, Timestamp};
use serenity::all::{self as discord, Builder, Nonce};

use crate::app::{App, DailyPost, Delivery, MessageId, ServerId, StoreError};
use crate::bot::messages::{self, Reply};
use crate::bot::rest::{RestError, channel_id, once_with_timeout};
use crate::bot::{Bot, Failure, queries};

/// Discord drops a repeat of a post with the same nonce for "a few minutes".
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(2);

/// What came of a daily post that was due.
pub type PostOutcome = Result<(), RestError>;

impl Bot {
    /// Sends the server's daily post, if it is due.
    pub(in crate::bot) async fn post(
        &self,
        server: ServerId,
    ) -> Result<Option<PostOutcome>, Failure> {
        let now = self.clock.now();
        let prepared = self.in_background(move |app| prepare(app, server, now));
        let Some((post, reply)) = prepared.await? else {
            return Ok(None);
        };

        let sent = self.send_once(&post, &reply).await;
        let delivery = match sent {
            Ok(message) => Delivery::Sent(MessageId(message.get())),
            Err(error) if error.is_channel_lost() => {
                tracing::warn!("daily posts to server {server} are stopped: {error}");
                Delivery::ChannelLost
            }
            Err(error) => {
                tracing::warn!("the daily post to server {server} will be tried again: {error}");
                return Ok(Some(Err(error)));
            }
        };

        let now = self.clock.now();
        self.in_background(move |app| app.finish_post(&post.record, delivery, now))
            .await?;

        Ok(Some(sent.map(drop)))
    }

    /// An earlier attempt may have got through. For a while the nonce covers that; after that, only
    /// the channel can tell.
    async fn send_once(
        &self,
        post: &DailyPost,
        reply: &Reply,
    ) -> Result<discord::MessageId, RestError> {
        let record = &post.record;

        let since_first_attempt = self.clock.now().duration_since(record.written_at);
        if since_first_attempt.abs() > NONCE_LIFE {
            if let Some(earlier) = self.find_in_channel(post).await? {
                return Ok(earlier);
            }
            self.publisher.wait_for_pace().await;
        }

        let message = reply
            .as_post()
            .nonce(Nonce::String(record.nonce.clone()))
            .enforce_nonce(true);
        let sending = message.execute(&self.http, (channel_id(record.channel), None));

        Ok(once_with_timeout(sending).await?.id)
    }

    async fn find_in_channel(
        &self,
        post: &DailyPost,
    ) -> Result<Option<discord::MessageId>, RestError> {
        let record = &post.record;

        // The minute allows for a difference between Discord's clock and the host's.
        let earliest = record.written_at.min(self.clock.now()) - SignedDuration::from_mins(1);
        let reading = queries::messages_after(
            &self.http,
            channel_id(record.channel),
            first_id_at(earliest),
        );

        let history = match once_with_timeout(reading).await {
            Ok(history) => history,
            // The bot may be allowed to post where it may not read the history.
            Err(error) if error.is_channel_lost() => return Ok(None),
            Err(error) => return Err(error),
        };

        let heading = messages::post_heading(record.day);
        let earlier = history
            .iter()
            .find(|sent| sent.author.id == self.user && sent.content.starts_with(&heading));

        Ok(earlier.map(|sent| sent.id))
    }
}

fn prepare(
    app: &App,
    server: ServerId,
    now: Timestamp,
) -> Result<Option<(DailyPost, Reply)>, StoreError> {
    let Some(post) = app.begin_post(server, now)? else {
        return Ok(None);
    };

    let reply = messages::daily_post(&post).with_picture("daily", post.banner());
    Ok(Some((post, reply)))
}

/// A Discord id holds the milliseconds since 2015, above its lowest 22 bits.
fn first_id_at(moment: Timestamp) -> discord::MessageId {
    const EPOCH_MS: i64 = 1_420_070_400_000;

    let since_epoch = (moment.as_millisecond() - EPOCH_MS).max(1).unsigned_abs();
    discord::MessageId::new(since_epoch << 22)
}
