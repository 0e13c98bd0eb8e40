//! Answers to a server's admins.

use serenity::all::Permissions;

use super::{Reply, status, text};
use crate::bot::rest::{RestError, code};
use crate::explain::words;
use crate::model::{ChannelId, PostFailure, PostPart, Server};

/// The permissions that a post can need, as Discord's settings name them.
const PERMISSION_NAMES: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "**View Channel**"),
    (Permissions::CONNECT, "**Connect**"),
    (Permissions::SEND_MESSAGES, "**Send Messages**"),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        "**Send Messages in Threads**",
    ),
    (Permissions::ATTACH_FILES, "**Attach Files**"),
];

/// How things stand after `/admin setup`.
pub struct SetupReport {
    pub schedule: Server,
    /// What came of today's post, if it was due.
    pub outcome: Option<Result<(), RestError>>,
    pub failures: Vec<PostFailure>,
    /// What a post needs in this kind of channel.
    pub needed: Permissions,
    /// What the bot may do there. It is unset where Discord does not tell.
    pub held: Option<Permissions>,
    /// Set if the bot is not a member of the server.
    pub invite_link: Option<String>,
}

pub fn set_up(report: &SetupReport) -> Reply {
    let schedule = &report.schedule;
    let channel = schedule.channel.map_or("its channel".into(), mention);

    let settings = format!(
        "The daily goes to {channel} at {:02}:00, `{}` time.",
        schedule.hour,
        schedule.zone.name()
    );

    let next = match schedule.next_post_at {
        Some(at) => format!(
            "The next post is due <t:{}:F>, {}.",
            at.as_second(),
            text::relative(at)
        ),
        None => "Posts are off until that is mended and you run `/admin setup` again.".into(),
    };

    let of_extras = report
        .failures
        .iter()
        .filter(|it| it.part != PostPart::Message);
    let troubles: Vec<_> = of_extras.map(status::failure).collect();

    let lacks_history = report.held.is_some_and(|held| !held.read_message_history());
    let advice = lacks_history.then(|| {
        text::small("Without Read Message History, a crash of the bot could repeat a post.")
    });

    Reply::private(text::lines([
        Some(settings),
        (schedule.role.is_some() || schedule.has_threads).then(|| status::extras(schedule)),
        absence(report),
        news(report, &channel),
        (!troubles.is_empty()).then(|| troubles.join("\n")),
        Some(next),
        advice,
    ]))
}

/// A post that got through shows that the bot is a member, whatever the gateway has said so far.
fn absence(report: &SetupReport) -> Option<String> {
    let link = report.invite_link.as_ref()?;
    if report.outcome == Some(Ok(())) {
        return None;
    }

    Some(format!(
        "⚠ Nonet's commands are installed here, but its bot is not a member of this server, \
         so it cannot post. [Add the bot](<{link}>)."
    ))
}

/// What happened to today's post, or what stands in the way of the next.
fn news(report: &SetupReport, channel: &str) -> Option<String> {
    let missing = report.held.map(|held| report.needed - held);

    match (report.outcome, missing) {
        (Some(Ok(())), _) => Some("Today's post is out.".into()),
        (_, Some(missing)) if !missing.is_empty() => {
            Some(lacks(&words::and(names(missing)), channel))
        }
        (Some(Err(error)), _) => Some(refusal(error, report.needed, channel)),
        (None, None) => Some(format!(
            "Nonet will need {} there.",
            words::and(names(report.needed))
        )),
        (None, Some(_)) => None,
    }
}

fn refusal(error: RestError, needed: Permissions, channel: &str) -> String {
    let to_enter = Permissions::VIEW_CHANNEL | Permissions::CONNECT;

    match error.code() {
        Some(code::UNKNOWN_CHANNEL) => {
            "⚠ That channel no longer exists. Choose another with `channel`.".into()
        }
        Some(code::THREAD_LOCKED) => {
            "⚠ That thread is locked. Unlock it, or choose a channel with `channel`.".into()
        }
        Some(code::NOT_A_TEXT_CHANNEL) => no_plain_messages(channel),
        Some(code::MISSING_ACCESS) => lacks(&words::or(names(needed & to_enter)), channel),
        Some(code::MISSING_PERMISSION) => format!(
            "{} Run `/admin setup` in that channel to learn which.",
            lacks(&words::or(names(needed - to_enter)), channel)
        ),
        _ => "Discord did not take today's post, so Nonet will try again shortly.".into(),
    }
}

/// The answer to choosing a forum or the like.
pub fn takes_no_posts(channel: ChannelId) -> Reply {
    Reply::private(format!(
        "{} Nothing has changed.",
        no_plain_messages(&mention(channel))
    ))
}

fn no_plain_messages(channel: &str) -> String {
    format!("⚠ {channel} takes no plain messages. Choose a text channel with `channel`.")
}

fn lacks(permissions: &str, channel: &str) -> String {
    format!("⚠ Nonet lacks {permissions} in {channel}.")
}

fn names(permissions: Permissions) -> impl Iterator<Item = &'static str> {
    PERMISSION_NAMES
        .into_iter()
        .filter(move |&(flag, _)| permissions.contains(flag))
        .map(|(_, name)| name)
}

fn mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn posts_off() -> Reply {
    Reply::private(
        "Daily posts are off. The time zone stays, `/daily` still works, \
         and `/admin setup` turns them on.",
    )
}

pub fn no_ping_for_everyone() -> Reply {
    Reply::private(
        "Nonet never pings everyone. Choose a role that members can join. Nothing has changed.",
    )
}
