//! Views as Discord messages. All of the bot's wording and markup is here.

mod admin;
mod board;
mod community;
mod daily;
mod failures;
mod finish;
mod help;
mod keys;
mod personal;
mod puzzles;
mod reply;
mod text;
mod user_text;

pub use admin::{SetupReport, posts_off, set_up, takes_no_posts, voided};
pub use community::{leaderboard, lobby, race_needs_view_channel};
pub use daily::{daily_post, post_heading};
pub use failures::{failure, placed};
pub use help::help;
pub use personal::{data_deleted, data_kept, deletion_question, personal_data, settings, stats};
pub use puzzles::{export, lesson, lesson_label, no_such_lesson, printed};
pub use reply::{Audience, Reply};
pub use user_text::visible_name;

use serenity::all::CreateModal;

use crate::app::Screen;

#[derive(Clone, Debug)]
pub enum Answer {
    Message(Reply),
    Form(CreateModal),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self::Message(reply)
    }
}

impl From<Screen> for Answer {
    fn from(screen: Screen) -> Self {
        Self::Message(match screen {
            Screen::Form(key) => return Self::Form(keys::form(key)),
            Screen::Board(view) => board::board(*view),
            Screen::Finish(view, picture) => finish::card(&view, picture),
            Screen::Shared(result) => finish::shared(&result),
            Screen::Cover(cover) => daily::cover(cover),
            Screen::Printed(pdf) => printed(pdf),
        })
    }
}
