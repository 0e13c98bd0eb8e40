//! Lessons, PDFs and exports.

use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::app::{Export, LessonView, Opening, Printed};
use crate::bot::custom_id::Control;
use crate::explain::{Lesson, words};
use crate::generate::practice;
use crate::logic::Technique;

/// Such as `X-Wing (Expert Classic)`.
pub fn lesson_label(technique: Technique) -> String {
    let (variant, level) = practice::home(technique);
    format!("{} ({level} {variant})", technique.name())
}

pub fn lesson(
    LessonView {
        technique,
        lesson,
        example,
        next,
        picture,
    }: LessonView,
) -> Reply {
    let Lesson {
        idea,
        how_to_spot,
        gain,
    } = lesson;
    let buttons = [
        Some(main_button(
            "Practise it",
            Control::Open(Opening::Practice(technique), None),
        )),
        next.map(|next| button(format!("Next: {}", next.name()), Control::Learn(next))),
    ];
    Reply::private(format!(
        "### {}\n{idea}\n**How to spot it.** {how_to_spot}\n**What it gains.** {gain}",
        lesson_label(technique)
    ))
    .with_text(&format!("**In this picture.** {example}"))
    .with_buttons(buttons.into_iter().flatten())
    .with_picture("lesson", picture)
}

pub fn no_such_lesson(typed: &str) -> Reply {
    Reply::private(format!(
        "There is no lesson on {}. Type part of a name, and pick one from the list.",
        user_text::quoted(typed)
    ))
}

pub fn printed(
    Printed {
        title,
        puzzles,
        has_solutions,
        pdf,
    }: Printed,
) -> Reply {
    let solutions = match (has_solutions, puzzles) {
        (false, _) => "",
        (true, 1) => ", with its solution",
        (true, _) => ", with solutions",
    };
    let file_name = format!("{}.pdf", title.to_lowercase().replace(' ', "-"));
    Reply::private(format!(
        "**{title}**: {}{solutions}.",
        words::count(puzzles, "puzzle")
    ))
    .aside()
    .with_file(&file_name, pdf)
}

pub fn export(
    Export {
        title,
        puzzle,
        link,
        progress,
    }: &Export,
) -> Reply {
    let content = text::lines([
        Some(format!(
            "**{}**\nThe puzzle, which `/import` reads:\n```\n{puzzle}\n```",
            text::title(title)
        )),
        (!progress.is_empty()).then(|| {
            format!(
                "Your progress, which `/place` reads:\n```\n{}\n```",
                progress.join(" ")
            )
        }),
    ]);
    Reply::private(content).with_text(&format!("[Open it in SudokuPad](<{link}>)"))
}
