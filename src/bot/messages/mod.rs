//! Views as Discord messages. All of the bot's wording and markup is here.
//!
//! Each function takes a view, draws its picture if it has one, and returns a [`Reply`]. None of
//! them sends anything.

mod admin;
mod answer;
mod board;
mod daily;
mod failures;
mod finish;
mod help;
mod leaderboard;
mod lobby;
mod personal;
mod puzzles;
mod reply;
mod teaching;
#[cfg(test)]
mod tests;
mod text;
mod touch_grid;
mod user_text;

pub use admin::{SetupReport, posts_off, set_up, takes_no_posts, voided};
pub use answer::{Answer, placed};
pub use daily::{daily_post, new_daily_post, post_heading};
pub use failures::failure;
pub use help::help;
pub use leaderboard::leaderboard;
pub use lobby::{lobby, race_needs_view_channel};
pub use personal::{
    data_deleted, data_kept, deletion_question, personal_data, settings, stats, stats_heading,
};
pub use puzzles::{export, printed};
pub use reply::Reply;
pub use teaching::{course, lesson, no_such_lesson};
pub use touch_grid::{grid_is_off, grid_link};
pub use user_text::visible_name;
