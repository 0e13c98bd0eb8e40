//! How a PDF is divided into pages.

use crate::model::Language;
use crate::render::pdf;
use crate::samples;
use crate::view::{Contents, Paper, PerPage, Printout};

/// The pages of a printout of 18 puzzles, six to a page of Letter.
fn count_pages(contents: Contents, has_reference: bool) -> usize {
    let printout = Printout {
        paper: Paper::Letter,
        per_page: PerPage::Six,
        has_reference,
        ..samples::printout(18, contents)
    };

    let bytes = pdf(Language::ENGLISH, &printout);
    String::from_utf8_lossy(&bytes)
        .matches("/MediaBox [0 0 612 792]")
        .count()
}

#[test]
fn solutions_follow_the_puzzles_twelve_to_a_page() {
    assert_eq!(count_pages(Contents::Puzzles, false), 3);
    assert_eq!(count_pages(Contents::PuzzlesAndSolutions, false), 5);
}

#[test]
fn the_reference_is_one_more_page() {
    assert_eq!(count_pages(Contents::Puzzles, true), 4);
}
