//! Answers to a server's admins.

use serenity::all::Permissions;

use super::{Reply, text};
use crate::app::Server;
use crate::bot::publisher::{NEEDED_TO_POST, PostOutcome};
use crate::bot::rest::RestError;
use crate::calendar::Day;
use crate::explain::words;

const NAMES: [(Permissions, &str); 3] = [
    (Permissions::VIEW_CHANNEL, "**View Channel**"),
    (Permissions::SEND_MESSAGES, "**Send Messages**"),
    (Permissions::ATTACH_FILES, "**Attach Files**"),
];

/// `outcome` is that of today's post, if it was due. `held` is unset where Discord does not tell.
pub fn set_up(schedule: &Server, outcome: Option<PostOutcome>, held: Option<Permissions>) -> Reply {
    let channel = schedule
        .channel
        .map_or("its channel".into(), |channel| format!("<#{channel}>"));
    let lacks = |what: &str| format!("⚠ Nonet lacks {what} in {channel}.");
    let named = |permissions: Permissions| {
        NAMES
            .iter()
            .filter(move |(flag, _)| permissions.contains(*flag))
            .map(|(_, name)| name)
    };
    let news = match (outcome, held.map(|held| NEEDED_TO_POST - held)) {
        (Some(Ok(())), _) => Some("Today's post is out.".into()),
        (_, Some(missing)) if !missing.is_empty() => Some(lacks(&words::and(named(missing)))),
        (Some(Err(error)), _) => Some(match error.code() {
            Some(RestError::UNKNOWN_CHANNEL) => {
                "⚠ That channel no longer exists. Choose another with `channel`.".into()
            }
            Some(RestError::MISSING_ACCESS) => lacks(NAMES[0].1),
            _ if error.is_barred() => format!(
                "{} Run `/admin setup` in that channel to learn which.",
                lacks(&words::or(named(!Permissions::VIEW_CHANNEL)))
            ),
            _ => "Discord did not take today's post, so Nonet will try again shortly.".into(),
        }),
        (None, None) => Some(format!(
            "Nonet will need {} there.",
            words::and(named(Permissions::all()))
        )),
        (None, Some(_)) => None,
    };
    let next = match schedule.next_post_at {
        Some(at) => format!(
            "The next post is due <t:{}:F>, {}.",
            at.as_second(),
            text::relative(at)
        ),
        None => "Posts are off until that is mended and you run `/admin setup` again.".into(),
    };
    let settings = format!(
        "The daily goes to {channel} at {:02}:00, `{}` time.",
        schedule.hour,
        schedule.zone.name()
    );
    let is_forgetful = held.is_some_and(|held| !held.read_message_history());
    let advice = is_forgetful
        .then(|| "-# Without Read Message History, a crash of the bot could repeat a post.".into());
    Reply::private(text::lines([Some(settings), news, Some(next), advice]))
}

pub fn posts_off() -> Reply {
    Reply::private(
        "Daily posts are off. The time zone stays, `/daily` still works, and `/admin setup` turns them on.",
    )
}

pub fn voided(name: &str, day: Day, is_void: bool) -> Reply {
    Reply::private(if is_void {
        format!(
            "{} is off this server's times for daily {day}. Name them again to put them back.",
            text::name(name)
        )
    } else {
        format!(
            "{} is back on this server's times for daily {day}.",
            text::name(name)
        )
    })
}
