//! The direct message that reminds a player of the daily.

use super::reply::{button, main_button};
use super::{Reply, markup};
use crate::bot::custom_id::Control;
use crate::model::Language;
use crate::puzzle::Variant;
use crate::text::say;
use crate::view::DueReminder;

pub fn reminder(language: Language, due: DueReminder) -> Reply {
    let news = say!(language, "reminder", day = due.day, streak = due.streak);
    let warning = due
        .is_last
        .then(|| markup::small(say!(language, "reminder-last")));

    let play = |variant| {
        main_button(
            say!(language, "button-play-variant", variant),
            Control::RemindedDaily(variant),
        )
    };
    let stop = button(
        say!(language, "button-stop-reminders"),
        Control::StopReminder,
    );

    Reply::public(markup::lines([Some(news), warning]))
        .with_buttons(Variant::DAILIES.into_iter().map(play).chain([stop]))
}

pub fn reminder_stopped(language: Language) -> Reply {
    Reply::private(say!(language, "reminder-stopped"))
}
