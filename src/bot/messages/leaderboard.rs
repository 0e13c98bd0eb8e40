//! A server's leaderboards.

use serenity::all::CreateButton;

use super::reply::button;
use super::{Reply, text, user_text};
use crate::bot::custom_id::Control;
use crate::explain::{play, words};
use crate::view::{Figure, Leaderboard, LeaderboardPage, Ranking, Standing};

pub fn leaderboard(board: &Leaderboard) -> Reply {
    let mut lines = vec![format!("### {}", heading(board))];
    lines.extend(board.rows.iter().map(standing));

    if board.rows.is_empty() {
        lines.push("Nobody here is on this board yet. `/daily` opens today's puzzle.".into());
    }
    if let Some(own) = &board.own {
        lines.push(format!("⋮\n{}", standing(own)));
    }
    if board.is_excluded {
        lines.push(play::EXCLUDED.into());
    }
    if board.page.ranking == Ranking::Month {
        lines.push(text::small(
            "A win earns three points, and a finish with help one.",
        ));
    }

    Reply::new(board.page.visibility, lines.join("\n")).with_buttons(page_buttons(board))
}

fn heading(board: &Leaderboard) -> String {
    let variant = board.page.variant;
    let today = board.today;

    match board.page.ranking {
        Ranking::Streak => format!("{variant} daily streaks"),
        Ranking::Today => format!("Fastest at {variant} daily {today}"),
        Ranking::Yesterday => format!("Fastest yesterday, at {variant} daily {}", today.previous()),
        Ranking::Wins => format!("{variant} dailies won"),
        Ranking::Month => format!("{variant} points in {}", today.month_name()),
    }
}

fn page_buttons(board: &Leaderboard) -> Vec<CreateButton> {
    let turn_to = |label, index| {
        button(
            label,
            Control::Leaderboard(LeaderboardPage {
                index,
                ..board.page
            }),
        )
    };

    let previous = board.page.index.checked_sub(1);
    let next = Some(board.page.index + 1).filter(|&index| index < board.page_count);

    let buttons = [
        previous.map(|index| turn_to("Previous", index)),
        next.map(|index| turn_to("Next", index)),
    ];
    buttons.into_iter().flatten().collect()
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Days(days) => words::count(days, "day"),
        Figure::Time(time) => words::clock(time),
        Figure::Wins(wins) => words::count(wins, "win"),
        Figure::Points(points) => words::count(points, "point"),
    }
}

/// The place is in bold, since `1.` would start a list, which Discord renumbers over ties.
pub fn ranked_row(place: usize, name: &str, figure: &str) -> String {
    format!("**{place}** · {} — {figure}", user_text::name(name))
}

fn standing(standing: &Standing) -> String {
    ranked_row(standing.place, &standing.name, &figure(standing.figure))
}
