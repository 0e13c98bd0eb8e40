//! What last went wrong with each part of a server's daily post, for its admins to see.

use super::values::{StoredTime, at};
use super::{Db, Result};
use crate::model::{PostFailure, PostPart, ServerId};

impl Db<'_> {
    pub fn post_failures(&self, server: ServerId) -> Result<Vec<PostFailure>> {
        let sql = "SELECT * FROM post_failures WHERE server = ?";

        self.all(sql, [server], |row| {
            Ok(PostFailure {
                part: row
                    .get_ref("part")?
                    .as_str()?
                    .parse()
                    .unwrap_or(PostPart::Message),
                code: row.get("code")?,
                at: at(row, "failed_at")?,
            })
        })
    }

    pub fn add_post_failure(&self, server: ServerId, failure: &PostFailure) -> Result<()> {
        self.execute(
            "REPLACE INTO post_failures (server, part, code, failed_at)
                SELECT server, ?, ?, ? FROM servers WHERE server = ?",
            (
                <&str>::from(failure.part),
                failure.code,
                StoredTime(failure.at),
                server,
            ),
        )?;
        Ok(())
    }

    /// Forgets how the ping and the thread last failed. A failure of the message itself stays.
    pub fn clear_failures_of_extras(&self, server: ServerId) -> Result<()> {
        self.execute(
            "DELETE FROM post_failures WHERE server = ? AND part != 'message'",
            [server],
        )?;
        Ok(())
    }
}
