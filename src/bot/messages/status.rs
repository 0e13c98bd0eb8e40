//! The answers to a server's moderators: its status, and what came of a ruling.

use serenity::all::Permissions;

use super::{Reply, text, user_text};
use crate::app::{ExclusionOutcome, VoidOutcome};
use crate::bot::rest::code;
use crate::calendar::Day;
use crate::explain::words;
use crate::model::{PostFailure, PostPart, RulingList, Server};
use crate::view::ServerStatus;

/// `held` is what the bot may now do in the post's channel, as far as that is known.
pub fn status(status: &ServerStatus, held: Permissions) -> Reply {
    let mut lines = vec!["### Nonet in this server".into()];
    lines.extend(settings(&status.settings));

    let is_mended = |failure: &&PostFailure| match failure.part {
        PostPart::Message => false,
        PostPart::Ping => status.settings.role.is_none() || held.mention_everyone(),
        PostPart::Thread => !status.settings.has_threads,
    };
    let failures: Vec<_> = status
        .failures
        .iter()
        .filter(|it| !is_mended(it))
        .map(failure)
        .collect();

    if failures.is_empty() {
        lines.push("Nothing has gone wrong with a post.".into());
    }
    lines.extend(failures);

    Reply::private(lines.join("\n")).with_text(&rulings(&status.rulings))
}

fn settings(server: &Server) -> Vec<String> {
    let zone = format!(
        "Each daily opens at midnight, `{}` time.",
        server.zone.name()
    );

    let Some((channel, next)) = server.channel.zip(server.next_post_at) else {
        return vec![
            zone,
            "Daily posts are off. `/admin setup` turns them on.".into(),
        ];
    };
    let schedule = format!(
        "It is posted in <#{channel}> at {:02}:00. The next post is due {}.",
        server.hour,
        text::relative(next)
    );

    vec![zone, schedule, extras(server)]
}

/// Such as `Each post pings @role, and gets a thread.`
pub fn extras(server: &Server) -> String {
    let pinged = server.role.map_or("nobody".into(), text::role);
    let thread = if server.has_threads { "a" } else { "no" };

    format!("Each post pings {pinged}, and gets {thread} thread.")
}

pub fn failure(failure: &PostFailure) -> String {
    let code = failure.code.map(|code| code as isize);
    let lacks_permission = matches!(code, Some(code::MISSING_ACCESS | code::MISSING_PERMISSION));

    let what = match failure.part {
        PostPart::Ping => {
            "The role was not pinged. Let anyone mention it, or give Nonet **Mention Everyone**"
        }
        PostPart::Thread if lacks_permission => {
            "The post got no thread, since Nonet lacks **Create Public Threads**"
        }
        PostPart::Thread => "Discord did not open the post's thread",
        PostPart::Message if lacks_permission => {
            "A post was refused for want of a permission, which `/admin setup` in its channel names"
        }
        PostPart::Message if code == Some(code::UNKNOWN_CHANNEL) => "A post's channel was gone",
        PostPart::Message => "Discord did not take a post",
    };

    format!("⚠ {what} ({}).", text::relative(failure.at))
}

/// Each name has a line of its own, so that a long list can be split between embeds.
fn rulings(rulings: &RulingList) -> String {
    let mut excluded: Vec<String> = rulings
        .excluded
        .iter()
        .map(|name| user_text::name(name))
        .collect();
    if rulings.excluded_unnamed > 0 {
        excluded.push(format!(
            "{} with deleted data",
            words::count(rulings.excluded_unnamed, "player")
        ));
    }

    let voided = rulings.voids.iter().map(|(day, name)| {
        let name = name
            .as_deref()
            .map_or("A former member".into(), user_text::name);
        format!("{name}, daily {day}")
    });

    let list = |label: &str, items: Vec<String>| match items.as_slice() {
        [] => format!("**{label}:** nobody"),
        _ => format!("**{label}:**\n• {}", items.join("\n• ")),
    };
    format!(
        "{}\n{}",
        list("Excluded", excluded),
        list("Voided", voided.collect())
    )
}

pub fn voided(name: &str, day: Day, voiding: VoidOutcome) -> Reply {
    let name = user_text::name(name);

    Reply::private(match voiding {
        VoidOutcome::Voided => format!(
            "{name} is off this server's boards for daily {day}. Name them again to put \
             them back."
        ),
        VoidOutcome::Restored => {
            format!("{name} is back on this server's boards for daily {day}.")
        }
        VoidOutcome::NoFinish => {
            format!("{name} has not finished daily {day}, so there is nothing to void.")
        }
    })
}

pub fn excluded(name: &str, excluding: ExclusionOutcome) -> Reply {
    let name = user_text::name(name);

    Reply::private(match excluding {
        ExclusionOutcome::Excluded => format!(
            "{name} is off all of this server's boards, posts and race places, and can still play. Name them \
             again to put them back."
        ),
        ExclusionOutcome::Readmitted => {
            format!("{name} is back on this server's boards and posts.")
        }
    })
}
