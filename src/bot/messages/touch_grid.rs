//! The answers to `/grid`.

use serenity::all::CreateButton;

use super::Reply;

pub fn grid_link(link: &str) -> Reply {
    let text = "Your game, on a grid that you can touch. The link is yours alone: it works once, \
                within ten minutes, and that browser then stays signed in.";

    Reply::private(text)
        .with_buttons([CreateButton::new_link(link).label("Open the touch grid")])
        .aside()
}

pub fn grid_is_off() -> Reply {
    Reply::private(
        "This host has not turned the touch grid on. `/play` and `/daily` work here in chat.",
    )
    .aside()
}
