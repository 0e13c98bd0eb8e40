//! A server's leaderboards.

use super::{Reply, user_text};
use crate::explain::words;
use crate::view::{Figure, Leaderboard, Ranking, Standing};

pub fn leaderboard(board: &Leaderboard) -> Reply {
    let Leaderboard { variant, day, .. } = board;
    let (heading, nobody) = match board.ranking {
        Ranking::Streak => (
            format!("{variant} daily streaks"),
            "Nobody here has a streak yet.",
        ),
        Ranking::Today => (
            format!("Fastest at {variant} daily {day}"),
            "Nobody here has a time yet.",
        ),
        Ranking::Wins => (
            format!("{variant} dailies won"),
            "Nobody here has won one yet.",
        ),
    };

    let mut lines = vec![format!("### {heading}")];
    lines.extend(board.top.iter().map(standing));

    if board.top.is_empty() {
        lines.push(format!("{nobody} Be the first, with `/daily`."));
    }
    if let Some(own) = &board.own {
        lines.push(format!("⋮\n{}", standing(own)));
    }

    Reply::public(lines.join("\n"))
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Days(days) => words::count(days, "day"),
        Figure::Time(time) => words::clock(time),
        Figure::Wins(wins) => words::count(wins, "win"),
    }
}

/// The place is in bold, since `1.` would start a list, which Discord renumbers over ties.
pub fn ranked_row(place: usize, name: &str, figure: &str) -> String {
    format!("**{place}** · {} — {figure}", user_text::name(name))
}

fn standing(standing: &Standing) -> String {
    ranked_row(standing.place, &standing.name, &figure(standing.figure))
}
