//! Each server's latest daily post: whether it went out, and when it needs an edit.

use jiff::{SignedDuration, Timestamp};

use super::values::{At, at};
use super::{ChannelId, Db, MessageId, PlayerId, Result, ServerId};
use crate::calendar::Day;

/// The least time between two edits of a post.
const EDIT_GAP: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub server: ServerId,
    pub day: Day,
    pub channel: ChannelId,
    /// Unset until Discord is known to have taken it.
    pub message: Option<MessageId>,
    /// When it was first attempted; once it is out, when it was last written.
    pub written_at: Timestamp,
    /// Counts what has happened to its content, so that a change during an edit is not missed.
    pub changes: u32,
}

impl Db<'_> {
    pub fn post(&self, server: ServerId) -> Result<Option<Post>> {
        self.one("SELECT * FROM posts WHERE server = ?", [server], |row| {
            Ok(Post {
                server,
                day: row.get("day")?,
                channel: row.get("channel")?,
                message: row.get("message")?,
                written_at: at(row, "written_at")?,
                changes: row.get("changes")?,
            })
        })
    }

    /// Records an attempt, before anything is sent.
    pub fn add_post(&self, post: &Post) -> Result<()> {
        let values = (post.server, post.day, post.channel, At(post.written_at));
        self.execute(
            "REPLACE INTO posts (server, day, channel, written_at) VALUES (?, ?, ?, ?)",
            values,
        )
        .map(drop)
    }

    /// Forgets an attempt that Discord is known to have refused.
    pub fn delete_unsent_post(&self, server: ServerId) -> Result<()> {
        self.execute(
            "DELETE FROM posts WHERE server = ? AND message IS NULL",
            [server],
        )
        .map(drop)
    }

    /// Records that `message` shows the post as it was at `post.changes`.
    pub fn mark_post_written(&self, post: &Post, message: MessageId, now: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE posts SET message = ?, written_at = ?, refresh_at = iif(changes = ?, NULL, ?)
                WHERE server = ? AND day = ?",
            (
                message,
                At(now),
                post.changes,
                At(now + EDIT_GAP),
                post.server,
                post.day,
            ),
        )
        .map(drop)
    }

    /// Keeps an edit from being tried again too soon, should this one fail.
    pub fn postpone_post_edit(&self, server: ServerId, now: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE posts SET refresh_at = ? WHERE server = ?",
            (At(now + EDIT_GAP), server),
        )
        .map(drop)
    }

    /// Has the posts of the player's servers edited.
    pub fn outdate_posts_of(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let servers = self.all(
            "SELECT server FROM members WHERE player = ?",
            [player],
            |row| row.get(0),
        )?;
        servers
            .into_iter()
            .try_for_each(|server| self.outdate_post(server, now))
    }

    /// A post whose day is over everywhere is left as it is.
    pub fn outdate_post(&self, server: ServerId, now: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE posts SET changes = changes + 1, refresh_at = coalesce(refresh_at, written_at + ?)
                WHERE server = ? AND day >= ?",
            (EDIT_GAP.as_millis() as i64, server, Day::oldest_open(now)),
        )
        .map(drop)
    }

    pub fn servers_due_a_post(&self, now: Timestamp) -> Result<Vec<ServerId>> {
        let sql = "SELECT server FROM servers WHERE next_post_at <= ? ORDER BY next_post_at";
        self.all(sql, [At(now)], |row| row.get(0))
    }

    pub fn servers_due_an_edit(&self, now: Timestamp) -> Result<Vec<ServerId>> {
        let sql = "SELECT server FROM posts WHERE refresh_at <= ? AND message NOT NULL ORDER BY refresh_at";
        self.all(sql, [At(now)], |row| row.get(0))
    }
}
