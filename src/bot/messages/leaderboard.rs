//! A server's leaderboards.

use serenity::all::CreateButton;

use super::reply::button;
use super::{Reply, markup, user_text};
use crate::bot::custom_id::Control;
use crate::model::Language;
use crate::text::{clock, month_of, say};
use crate::view::{Figure, Leaderboard, LeaderboardPage, Ranking, Standing};

pub fn leaderboard(language: Language, board: &Leaderboard) -> Reply {
    let mut lines = vec![format!("### {}", heading(language, board))];
    lines.extend(board.rows.iter().map(|row| standing(language, row)));

    if board.rows.is_empty() {
        lines.push(say!(language, "board-empty"));
    }
    if let Some(own) = &board.own {
        lines.push(format!("⋮\n{}", standing(language, own)));
    }
    if board.is_excluded {
        lines.push(say!(language, "ruling-excluded"));
    }
    if board.page.ranking == Ranking::Month {
        lines.push(markup::small(say!(language, "board-points")));
    }

    Reply::new(board.page.visibility, lines.join("\n")).with_buttons(page_buttons(language, board))
}

fn heading(language: Language, board: &Leaderboard) -> String {
    let variant = board.page.variant;
    let today = board.today;

    match board.page.ranking {
        Ranking::Streak => say!(language, "board-streaks", variant),
        Ranking::Today => say!(language, "board-today", variant, day = today),
        Ranking::Yesterday => say!(language, "board-yesterday", variant, day = today.previous()),
        Ranking::Wins => say!(language, "board-wins", variant),
        Ranking::Month => say!(language, "board-month", variant, month = month_of(today)),
    }
}

fn page_buttons(language: Language, board: &Leaderboard) -> Vec<CreateButton> {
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
        previous.map(|index| turn_to(say!(language, "button-previous"), index)),
        next.map(|index| turn_to(say!(language, "button-next"), index)),
    ];
    buttons.into_iter().flatten().collect()
}

pub fn figure(language: Language, figure: Figure) -> String {
    match figure {
        Figure::Days(count) => say!(language, "figure-days", count),
        Figure::Time(time) => clock(time),
        Figure::Wins(count) => say!(language, "figure-wins", count),
        Figure::Points(count) => say!(language, "figure-points", count),
    }
}

/// The place is in bold, since `1.` would start a list, which Discord renumbers over ties.
pub fn ranked_row(language: Language, place: usize, name: &str, figure: &str) -> String {
    format!(
        "**{place}** · {} — {figure}",
        user_text::name(language, name)
    )
}

fn standing(language: Language, standing: &Standing) -> String {
    ranked_row(
        language,
        standing.place,
        &standing.name,
        &figure(language, standing.figure),
    )
}
