//! Ids, and how Nonet's types stand in columns.

use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::calendar::{Day, Zone};
use crate::game::Outcome;
use crate::logic::Technique;
use crate::puzzle::{Grid, Level, Puzzle, Variant};

/// Each entry gives a type, the value that its column holds, and the way back.
macro_rules! columns {
    ($($type:ty: $write:expr, $stored:ty, $read:expr;)*) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let write: fn(&Self) -> $stored = $write;
                Ok(write(self).into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let read: fn($stored) -> Option<Self> = $read;
                read(FromSql::column_result(value)?).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
}

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u64);

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        columns! { $id: |id| id.0.cast_signed(), i64, |number| Some($id(number.cast_unsigned())); }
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
    ServerId
);

/// A moment, in a column.
pub(super) struct At(pub Timestamp);
/// A duration, in a column.
pub(super) struct Span(pub Duration);

columns! {
    At: |at| at.0.as_millisecond(), i64, |ms| Timestamp::from_millisecond(ms).ok().map(At);
    Span: |span| span.0.as_millis() as i64, i64, |ms| Some(Span(Duration::from_millis(ms.try_into().ok()?)));
    Day: |day| day.0, i32, |number| Some(Day(number));
    // A zone that the IANA drops must not lock a server out.
    Zone: |zone| zone.name().into(), String, |name| Some(Zone::named(&name).unwrap_or_default());
    Variant: |variant| variant.id().into(), String, |id| id.parse().ok();
    Level: |level| level.id().into(), String, |id| id.parse().ok();
    Technique: |technique| technique.id().into(), String, |id| Technique::from_id(&id);
    Outcome: |outcome| outcome.id().into(), String, |id| id.parse().ok();
    Puzzle: Puzzle::to_string, String, |text| text.parse().ok();
    Grid: Grid::to_string, String, |text| Grid::parse(&text);
}

pub(super) fn at(row: &rusqlite::Row, column: &str) -> rusqlite::Result<Timestamp> {
    row.get(column).map(|At(moment)| moment)
}

pub(super) fn maybe_at(row: &rusqlite::Row, column: &str) -> rusqlite::Result<Option<Timestamp>> {
    Ok(row.get::<_, Option<At>>(column)?.map(|At(moment)| moment))
}
