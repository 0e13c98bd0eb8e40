//! PDFs and exports.

use super::Reply;
use crate::explain::play;
use crate::explain::words;
use crate::render;
use crate::view::{Contents, Export, Printout};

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
    let title = play::title(&export.title);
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
