//! The direct message that reminds a player of the daily.

use strum::IntoEnumIterator;

use super::reply::{button, main_button};
use super::{Reply, text};
use crate::bot::custom_id::Control;
use crate::puzzle::Variant;
use crate::view::DueReminder;

pub fn reminder(due: DueReminder) -> Reply {
    let news = format!(
        "**Daily {} · {}** is waiting for you.",
        due.day,
        due.day.level()
    );
    let warning = due
        .is_last
        .then(|| text::small("This is the last reminder, unless you start a daily."));

    let play = |variant| main_button(format!("Play {variant}"), Control::RemindedDaily(variant));
    let stop = button("Stop reminders", Control::StopReminder);

    Reply::public(text::lines([Some(news), warning]))
        .with_buttons(Variant::iter().map(play).chain([stop]))
}

pub fn reminder_stopped() -> Reply {
    Reply::private("Your reminder is off. `/settings reminder` turns it on again.")
}
