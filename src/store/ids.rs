//! A type for each kind of id, so that one cannot be passed for another.
//!
//! Games, posts, races and sessions go by their rows. Everything else goes by its id on Discord.

use std::fmt;

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u64);

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        // SQLite's integers are signed, so an id is stored as its bits.
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()?.cast_unsigned()))
            }
        }
    )*};
}

ids!(
    ApplicationId,
    ChannelId,
    GameId,
    InteractionId,
    MessageId,
    PlayerId,
    PostId,
    RaceId,
    RoleId,
    ServerId,
    SessionId
);
