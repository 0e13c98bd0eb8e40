//! What a front end is told: plain data, with no picture and no sentence in it.
//!
//! A view holds only what its player may see. It has no solution unless that is being shown, and a
//! paused game's has no clue, cage or digit.

mod board;
mod daily;
mod finish;
mod grid;
mod identity;
mod lesson;
mod opening;
mod printout;
mod profile;
mod race;
mod rankings;
mod screen;

pub use board::{BoardView, FormError, HintView, Notice, Panel, Question, Stakes, TaskMet};
pub use daily::{DailyCover, DailyPost, PostSection};
pub use finish::{Export, Finish, SharedResult, Streak};
pub use grid::{GridView, StepView};
pub use identity::{BoardKey, Title, Visibility};
pub use lesson::{Course, LessonView, ReviewView};
pub use opening::Opening;
pub use printout::{Contents, Paper, PerPage, Printout, Sheet, SheetName};
pub use profile::{StatsView, Theme};
pub use race::{Lobby, RacePhase, RacerRow};
pub use rankings::{Figure, Leaderboard, Ranking, Standing};
pub use screen::Screen;

// These are stored just as they are shown. Front ends take them from here, and never import
// `store`.
pub use crate::store::{
    ApplicationId, Change, ChannelId, GameId, InteractionId, MessageId, MoveId, Origin, PlayerId,
    Post, PostId, RaceId, Server, ServerId, Slot, Visitor,
};
