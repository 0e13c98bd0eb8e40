//! The answers to `/grid`.

use serenity::all::CreateButton;

use super::Reply;

pub fn grid_link(link: &str) -> Reply {
    with_link("Your game, on a grid that you can touch.", link)
}

/// Until Discord has verified an Activity, it opens for hardly anyone.
pub fn link_beside_activity(link: &str) -> Reply {
    with_link(
        "If the grid does not open inside Discord, open it in your browser.",
        link,
    )
}

fn with_link(lead: &str, link: &str) -> Reply {
    let terms = "The link is yours alone: it works once, within ten minutes, and that browser then \
                 stays signed in.";

    Reply::private(format!("{lead} {terms}"))
        .with_buttons([CreateButton::new_link(link).label("Open the touch grid")])
        .aside()
}

pub fn grid_is_off() -> Reply {
    Reply::private(
        "This host has not turned the touch grid on. `/play` and `/daily` work here in chat.",
    )
    .aside()
}
