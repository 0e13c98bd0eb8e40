//! The welcome to a server, the form that it leads to, and the suggestions that a player gets once.

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::Reply;
use super::reply::{button, main_button};
use crate::bot::custom_id::Control;
use crate::model::{Language, Server, Suggestion};
use crate::puzzle::{Level, Variant};
use crate::text::say;
use crate::view::{Opening, Visibility};

pub const ZONE_FIELD: &str = "timezone";
pub const HOUR_FIELD: &str = "hour";

/// The form suggests the morning, when a post is seen sooner than one at midnight.
const SUGGESTED_HOUR: u8 = 9;
const LONGEST_ANSWER: u16 = 100;

pub fn welcome(language: Language) -> Reply {
    let play = main_button(
        say!(language, "button-play-todays-mini"),
        Control::Daily(Variant::Mini),
    );

    Reply::public(say!(language, "welcome")).with_buttons([play, setup_button(language)])
}

pub fn suggestion(language: Language, suggestion: Suggestion) -> Reply {
    match suggestion {
        Suggestion::DailyPost(_) => Reply::private(say!(language, "suggest-daily-post"))
            .with_buttons([setup_button(language)]),

        Suggestion::MiniKiller => {
            let opening = Opening::Casual {
                variant: Variant::MiniKiller,
                level: Level::Easy,
                visibility: Visibility::Private,
            };
            let label = say!(language, "button-try-a-mini-killer");

            Reply::private(say!(language, "suggest-mini-killer"))
                .with_buttons([button(label, Control::Open(opening, None))])
        }
    }
}

pub fn setup_button(language: Language) -> CreateButton {
    button(say!(language, "button-post-the-daily-here"), Control::SetUp)
}

/// A server that has been set up before finds its settings filled in.
pub fn setup_form(language: Language, server: &Server) -> CreateModal {
    let field = |label, id| {
        CreateInputText::new(InputTextStyle::Short, label, id).max_length(LONGEST_ANSWER)
    };

    let zone = field(say!(language, "setup-form-zone"), ZONE_FIELD)
        .placeholder(say!(language, "setup-form-zone-examples"));
    let hour = field(say!(language, "setup-form-hour"), HOUR_FIELD);

    let fields = match server.channel {
        Some(_) => [
            zone.value(server.zone.name()),
            hour.value(server.hour.to_string()),
        ],
        None => [zone, hour.value(SUGGESTED_HOUR.to_string())],
    };

    CreateModal::new(
        Control::SetUp.to_string(),
        say!(language, "button-post-the-daily-here"),
    )
    .components(fields.map(CreateActionRow::InputText).into())
}
