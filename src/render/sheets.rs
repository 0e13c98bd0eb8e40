//! Puzzles laid out on pages, as in a puzzle book.

use super::font::{Font, Weight};
use super::layout::GRID;
use super::palette::PAPER;
use super::pdf::{self, Page};
use super::surface::{Rect, Surface};
use super::{Scene, board};
use crate::puzzle::{Grid, Puzzle};

const MARGIN: i32 = 42;
const SOLUTIONS: (i32, i32) = (3, 4);

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    const fn points(self) -> (i32, i32) {
        match self {
            Self::A4 => (595, 842),
            Self::Letter => (612, 792),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum PerPage {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "6")]
    Six,
}

impl PerPage {
    pub const fn count(self) -> usize {
        let (columns, rows) = self.columns_and_rows();
        (columns * rows) as usize
    }

    const fn columns_and_rows(self) -> (i32, i32) {
        [(1, 1), (1, 2), (2, 2), (2, 3)][self as usize]
    }
}

/// One puzzle to print.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Its id, in ASCII.
    pub caption: String,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

#[derive(Clone, Debug)]
pub struct Printout {
    pub title: String,
    pub paper: Paper,
    pub sheets: Vec<Sheet>,
}

impl Printout {
    pub fn pdf(&self, per_page: PerPage, with_solutions: bool) -> Vec<u8> {
        let mut pages = self.pages(per_page.columns_and_rows(), false);
        if with_solutions {
            pages.extend(self.pages(SOLUTIONS, true));
        }
        self.bind(pages)
    }

    /// The solutions alone, each on its own page.
    pub fn answer_sheet(&self) -> Vec<u8> {
        self.bind(self.pages(PerPage::One.columns_and_rows(), true))
    }

    fn bind(&self, mut pages: Vec<Page>) -> Vec<u8> {
        let ((width, height), font) = (self.paper.points(), Font(Weight::Medium, 8));
        for (page, number) in pages.iter_mut().zip(1..) {
            page.text("Nonet", (MARGIN, height - 26), font, PAPER.label);
            page.text_ending(
                &format!("{number}"),
                (width - MARGIN, height - 26),
                font,
                PAPER.label,
            );
        }
        pdf::document(&self.title, pages)
    }

    fn pages(&self, (columns, rows): (i32, i32), solved: bool) -> Vec<Page> {
        const CAPTION: i32 = 18;
        const GAP: i32 = 18;
        let (width, height) = self.paper.points();
        let body = Rect {
            left: MARGIN,
            top: MARGIN + 40,
            right: width - MARGIN,
            bottom: height - MARGIN,
        };
        let (slot_width, slot_height) = ((body.width() + GAP) / columns, body.height() / rows);
        let side = (slot_width - GAP).min(slot_height - CAPTION - GAP / 3);
        // Spare height goes mostly below, where it serves for jottings.
        let indent = (
            (slot_width - GAP - side) / 2,
            (slot_height - CAPTION - side) / 4,
        );
        let page_of = |sheets: &[Sheet]| {
            let mut page = self.headed_page(&sheets[0].puzzle, solved);
            for (sheet, slot) in sheets.iter().zip(0..) {
                let left = body.left + slot % columns * slot_width + indent.0;
                let top = body.top + slot / columns * slot_height + indent.1 + CAPTION;
                page.text(
                    &sheet.caption,
                    (left, top - 5),
                    Font(Weight::SemiBold, 9),
                    PAPER.given,
                );
                // At twelve to a page, cages would only clutter the digits.
                let uncaged = Puzzle::classic(*sheet.puzzle.givens());
                let puzzle = if (columns, rows) == SOLUTIONS {
                    &uncaged
                } else {
                    &sheet.puzzle
                };
                let scene = Scene::plain(
                    puzzle,
                    if solved {
                        &sheet.solution
                    } else {
                        puzzle.givens()
                    },
                );
                page.fit(GRID, Rect::new(left, top, side, side), |page| {
                    board::draw(page, &scene, &PAPER)
                });
            }
            page
        };
        self.sheets
            .chunks((columns * rows) as usize)
            .map(page_of)
            .collect()
    }

    fn headed_page(&self, example: &Puzzle, solved: bool) -> Page {
        let mut page = Page::new(self.paper.points());
        let subtitle = match (solved, example.cages()) {
            (true, _) => "Solutions",
            (false, []) => "Fill every row, column and box with the digits 1 to 9.",
            (false, _) => {
                "Fill every row, column and box with 1 to 9. A cage adds up to its number, and repeats no digit."
            }
        };
        page.text(
            &self.title,
            (MARGIN, MARGIN + 14),
            Font(Weight::Bold, 19),
            PAPER.given,
        );
        page.text(
            subtitle,
            (MARGIN, MARGIN + 30),
            Font(Weight::Medium, 10),
            PAPER.label,
        );
        page
    }
}
