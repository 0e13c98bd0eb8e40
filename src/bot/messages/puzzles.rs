//! Lessons, PDFs and exports.

use super::reply::{button, main_button};
use super::{Reply, text, user_text};
use crate::bot::custom_id::Control;
use crate::explain::{self, Lesson, words};
use crate::generate::practice;
use crate::logic::Technique;
use crate::render;
use crate::view::{Contents, Export, LessonView, Opening, Printout};

/// Such as `X-Wing (Expert Classic)`.
pub fn lesson_label(technique: Technique) -> String {
    let (variant, level) = practice::taught_at(technique);

    format!("{} ({level} {variant})", technique.name())
}

pub fn lesson(view: &LessonView) -> Reply {
    let label = lesson_label(view.technique);
    let Lesson {
        idea,
        how_to_spot,
        gain,
    } = explain::lesson(view.technique);
    let content = format!(
        "### {label}\n{idea}\n**How to spot it.** {how_to_spot}\n**What it gains.** {gain}"
    );

    let example = explain::reason(&view.example.step, &view.example.position());

    let practice = Control::Open(Opening::Practice(view.technique), None);
    let mut buttons = vec![main_button("Practise it", practice)];
    if let Some(next) = view.next {
        buttons.push(button(
            format!("Next: {}", next.name()),
            Control::Learn(next),
        ));
    }

    Reply::private(content)
        .with_text(&format!("**In this picture.** {example}"))
        .with_buttons(buttons)
        .with_picture("lesson", render::step_picture(&view.example, view.theme))
}

pub fn no_such_lesson(typed: &str) -> Reply {
    let typed = user_text::quoted(typed);

    Reply::private(format!(
        "There is no lesson on {typed}. Type part of a name, and pick one from the list."
    ))
}

pub fn printed(printout: &Printout) -> Reply {
    let title = render::pdf_title(printout);
    let count = printout.sheets.len();
    let solutions = match (printout.contents, count) {
        (Contents::Puzzles, _) => "",
        (_, 1) => ", with its solution",
        _ => ", with solutions",
    };

    let content = format!("**{title}**: {}{solutions}.", words::count(count, "puzzle"));
    let file_name = format!("{}.pdf", title.to_lowercase().replace(' ', "-"));

    Reply::private(content)
        .with_file(&file_name, render::pdf(printout))
        .aside()
}

pub fn export(export: &Export) -> Reply {
    let title = text::title(&export.title);
    let puzzle = &export.puzzle;
    let mut content =
        format!("**{title}**\nThe puzzle, which `/import` reads:\n```\n{puzzle}\n```");

    if !export.progress.is_empty() {
        let moves = export.progress.join(" ");
        content += &format!("\nYour progress, which `/place` reads:\n```\n{moves}\n```");
    }

    // The angle brackets keep Discord from showing a preview of the page.
    let link = format!("[Open it in SudokuPad](<{}>)", export.sudokupad_link);
    Reply::private(content).with_text(&link)
}
