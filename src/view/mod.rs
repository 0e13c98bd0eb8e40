//! What a front end is told: plain data, with no picture and no sentence in it.
//!
//! A view holds only what its player may see. It has no solution unless that is being shown, and a
//! paused game's has no clue, cage or digit.

mod board;
mod contest;
mod coop;
mod daily;
mod draft;
mod finish;
mod grid;
mod guide;
mod home;
mod identity;
mod lesson;
mod limit;
mod opening;
mod printout;
mod profile;
mod rankings;
mod screen;
mod status;

pub use board::{
    BoardView, FormError, HintView, Notice, Panel, Question, Stakes, TaskMet, TimerReading,
};
pub use contest::{
    ChallengeCover, ChallengeView, ContestPhase, ContestView, Lobby, RacerRow, RacerState,
};
pub use coop::{Contribution, CoopView};
pub use daily::{ArchiveOffer, DailyCover, DailyPost, DueReminder, Finishers, OfferCause};
pub use draft::{Draft, DraftView, Finding, Purpose};
pub use finish::{Export, Finish, ReminderOffer, Sequel, SharedResult, Streak};
pub use grid::{GridView, StepView};
pub use guide::{Guide, Lead};
pub use home::{DailyState, Home, Outlook};
pub use identity::{BoardKey, Title, Visibility};
pub use lesson::{Course, LessonView, ReviewView};
pub use limit::Limit;
pub use opening::{Consent, Opening};
pub use printout::{Contents, Paper, PerPage, Printout, Sheet, SheetName};
pub use profile::{DayMark, Settings, StatsView, Theme};
pub use rankings::{Figure, Leaderboard, LeaderboardPage, Placing, Ranking, Standing};
pub use screen::Screen;
pub use status::{InspectedFinish, ServerStatus};
