//! Choosing what goes on paper.

use std::collections::HashSet;

use super::casual::unseen_puzzles;
use super::dealing::solution_of;
use super::turn::Turn;
use super::{App, Origin, Request, Result};
use crate::generate::bank::BankId;
use crate::puzzle::{Level, Variant};
use crate::render::{Paper, PerPage, Printout, Sheet};
use crate::store::SavedGame;

#[derive(Clone, Copy, Debug)]
pub struct PrintOrder {
    pub variant: Variant,
    pub level: Level,
    pub per_page: PerPage,
    pub pages: u8,
    pub paper: Paper,
    pub solutions: bool,
}

#[derive(Clone, Debug)]
pub struct Printed {
    pub title: String,
    pub puzzles: usize,
    pub has_solutions: bool,
    pub pdf: Vec<u8>,
}

impl PrintOrder {
    pub const MOST_PAGES: u8 = 5;

    /// Prints puzzles that are not among the bank's lines in `had`, and says which.
    pub fn print(&self, had: &HashSet<usize>) -> (Printed, Vec<BankId>) {
        let Self {
            variant,
            level,
            per_page,
            pages,
            paper,
            solutions,
        } = *self;
        let count = per_page.count() * usize::from(pages.clamp(1, Self::MOST_PAGES));
        let puzzles = unseen_puzzles(variant, level, had, count);
        let ids = puzzles.iter().filter_map(|&(id, _)| id).collect();
        let sheets = puzzles.into_iter().zip(1..).map(|((id, puzzle), number)| {
            let caption = id.map_or(format!("Fresh puzzle {number}"), |id| id.to_string());
            Sheet {
                caption,
                solution: solution_of(&puzzle),
                puzzle,
            }
        });
        let printout = Printout {
            title: title(variant, level),
            paper,
            sheets: sheets.collect(),
        };
        let pdf = printout.pdf(per_page, solutions);
        (
            Printed {
                title: printout.title,
                puzzles: count,
                has_solutions: solutions,
                pdf,
            },
            ids,
        )
    }
}

impl App {
    pub fn print(&self, request: &Request, order: &PrintOrder) -> Result<Printed> {
        super::expect_level(order.variant, order.level)?;
        self.allowances.spend(request)?;
        let had = self
            .store
            .read(|db| db.had(request.player, order.variant, order.level))?;
        let (printed, ids) = order.print(&had);
        self.turn(request, |turn| {
            let mut spent = ids.into_iter().filter(|_| order.solutions);
            turn.commit(|db| Ok(spent.try_for_each(|id| db.mark_had(request.player, id, true))?))
        })?;
        Ok(printed)
    }
}

impl Turn<'_> {
    /// The clean grid; or the answer sheet, once the solution is showing.
    pub(super) fn print_game(&self, saved: &SavedGame) -> Result<Printed> {
        let game = &saved.game;
        let has_solutions = self.shows_solution(saved)?;
        let caption = match &saved.origin {
            Origin::Bank(id) | Origin::Replay(id) => id.to_string(),
            Origin::Daily(day, _) => format!("Daily {day}"),
            Origin::Practice(technique) => format!("Practice: {}", technique.name()),
            Origin::Fresh | Origin::Race(_) | Origin::Imported => String::new(),
        };
        let sheets = vec![Sheet {
            caption,
            puzzle: game.puzzle().clone(),
            solution: *game.solution(),
        }];
        let printout = Printout {
            title: title(saved.variant(), saved.level),
            paper: Paper::default(),
            sheets,
        };
        let pdf = if has_solutions {
            printout.answer_sheet()
        } else {
            printout.pdf(PerPage::One, false)
        };
        Ok(Printed {
            title: printout.title,
            puzzles: 1,
            has_solutions,
            pdf,
        })
    }
}

fn title(variant: Variant, level: Level) -> String {
    format!("{level} {variant} Sudoku")
}
