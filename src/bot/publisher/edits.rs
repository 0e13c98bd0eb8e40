//! Keeping posts and lobbies up to date. They are edited through their channel, since tokens expire.

use serenity::all::{self as discord, Builder};

use crate::app::{ChannelId, DailyPost, MessageId, PostId, RaceId, ServerId};
use crate::bot::messages::{self, Reply};
use crate::bot::rest::{RestError, channel_id, once_with_timeout};
use crate::bot::{Bot, Failure};

impl Bot {
    pub(super) async fn edit_post(&self, id: PostId) -> Result<(), Failure> {
        let now = self.clock.now();
        let post = self
            .in_background(move |app| app.begin_post_edit(id, now))
            .await?;
        let Some(post) = post else { return Ok(()) };
        let Some(message) = post.record.message else {
            return Ok(());
        };

        let outcome = self
            .edit(post.record.channel, message, &messages::daily_post(&post))
            .await;

        if is_over_with(outcome) {
            let now = self.clock.now();
            self.in_background(move |app| app.finish_post_edit(&post.record, message, now))
                .await?;
        }
        Ok(())
    }

    pub(super) async fn edit_lobby(&self, race: RaceId) -> Result<(), Failure> {
        let now = self.clock.now();
        let refresh = self
            .in_background(move |app| app.begin_lobby_edit(race, now))
            .await?;
        let Some(refresh) = refresh else {
            return Ok(());
        };

        let outcome = self
            .edit(
                refresh.channel,
                refresh.message,
                &messages::lobby(&refresh.lobby),
            )
            .await;

        if is_over_with(outcome) {
            self.in_background(move |app| app.finish_lobby_edit(&refresh))
                .await?;
        }
        Ok(())
    }

    /// Makes today's post due again if it has been lost. `channel` is where posts now go.
    pub(in crate::bot) async fn forget_post_if_lost(
        &self,
        server: ServerId,
        channel: Option<ChannelId>,
    ) -> Result<(), Failure> {
        let now = self.clock.now();
        let post = self
            .in_background(move |app| app.todays_post(server, now))
            .await?;

        if let Some(post) = post
            && self.is_lost(&post, channel).await
        {
            self.in_background(move |app| app.forget_post(&post.record, now))
                .await?;
        }
        Ok(())
    }

    /// Finds out by editing the post, which unlike reading it needs no further permission.
    async fn is_lost(&self, post: &DailyPost, current_channel: Option<ChannelId>) -> bool {
        let channel = post.record.channel;
        let Some(message) = post.record.message else {
            return false;
        };
        let Err(error) = self
            .edit(channel, message, &messages::daily_post(post))
            .await
        else {
            return false;
        };

        // In a channel that is merely closed to the bot, the post is still there to be seen.
        let has_moved = current_channel != Some(channel);
        error.is_message_gone() || (error.is_channel_lost() && has_moved)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        reply: &Reply,
    ) -> Result<(), RestError> {
        let place = (
            channel_id(channel),
            discord::MessageId::new(message.0.max(1)),
            None,
        );

        once_with_timeout(reply.as_post_edit().execute(&self.http, place))
            .await
            .map(drop)
            .inspect_err(|error| {
                tracing::warn!("could not edit message {message} in channel {channel}: {error}")
            })
    }
}

/// Whether an edit was made, or trying it again would not help.
fn is_over_with(outcome: Result<(), RestError>) -> bool {
    outcome.err().is_none_or(RestError::is_lasting)
}
