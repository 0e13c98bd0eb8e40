//! The pictures that hold no grid.

use std::time::Duration;

use super::canvas::Canvas;
use super::font::Font;
use super::font::Weight::{Bold, Medium, SemiBold};
use super::layout::SIDE;
use super::palette::Palette;
use super::surface::{Rect, Surface};
use super::{Picture, Theme};
use crate::puzzle::{Level, Variant};
use crate::stats::{Summary, clock};

/// A wide card with a small line, a headline and another small line.
pub fn banner([above, headline, below]: [&str; 3], theme: Theme) -> Picture {
    const TEXT_LEFT: i32 = 396;
    let palette = theme.palette();
    let mut canvas = Canvas::new(SIDE, 384, palette.page);
    emblem(&mut canvas, (48, 45), palette);
    canvas.text(above, (TEXT_LEFT, 108), Font(SemiBold, 42), palette.player);
    canvas.text(
        headline,
        (TEXT_LEFT - 3, 228),
        Font(Bold, 102),
        palette.given,
    );
    canvas.text(below, (TEXT_LEFT, 309), Font(Medium, 42), palette.label);
    Picture {
        png: canvas.into_png(),
        alt_text: format!("{above}. {headline}. {below}."),
    }
}

/// As large as a board, so that the keys do not jump when it takes one's place.
pub fn pause_cover(elapsed: Duration, theme: Theme) -> Picture {
    let palette = theme.palette();
    let mut canvas = Canvas::new(SIDE, SIDE, palette.page);
    emblem(&mut canvas, (SIDE / 2 - 147, 240), palette);
    canvas.text_centred("Paused", (SIDE / 2, 660), Font(Bold, 102), palette.given);
    canvas.text_centred(
        &clock(elapsed),
        (SIDE / 2, 780),
        Font(Medium, 63),
        palette.label,
    );
    Picture {
        png: canvas.into_png(),
        alt_text: format!("Paused at {}. The grid is hidden.", clock(elapsed)),
    }
}

/// Nine tiles, 294 pixels square in all.
fn emblem(canvas: &mut Canvas, (left, top): (i32, i32), palette: &Palette) {
    const TINTS: [usize; 9] = [0, 0, 1, 2, 0, 1, 2, 3, 3];
    for (tint, index) in TINTS.map(|tint| palette.tints[tint]).into_iter().zip(0..) {
        let tile = Rect::new(left + index % 3 * 102, top + index / 3 * 102, 90, 90);
        if index == 4 {
            canvas.fill_rounded(tile, 18, palette.selection);
            canvas.text_centred("9", tile.centre(), Font(Bold, 63), palette.inverse);
        } else {
            canvas.fill_rounded(tile, 18, tint.fill);
            canvas.frame(tile, 18, 3, tint.dash);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatsCard {
    pub variant: Variant,
    pub levels: Vec<(Level, Summary)>,
    pub daily_streak: u32,
    pub best_daily_streak: u32,
}

impl StatsCard {
    const LEFT: i32 = 42;
    const RIGHT: i32 = SIDE - Self::LEFT;
    const TABLE_TOP: i32 = 405;
    const ROW: i32 = 96;
    /// Each column's heading, and where it ends.
    const COLUMNS: [(&str, i32); 4] = [
        ("Won", 432),
        ("Streak", 666),
        ("Best", 840),
        ("Average", Self::RIGHT),
    ];

    pub fn picture(&self, theme: Theme) -> Picture {
        let palette = theme.palette();
        let height = Self::TABLE_TOP + Self::ROW * self.levels.len() as i32 + 36;
        let mut canvas = Canvas::new(SIDE, height, palette.page);
        canvas.text(
            &format!("{} Sudoku", self.variant),
            (Self::LEFT, 90),
            Font(Bold, 57),
            palette.given,
        );
        self.draw_tiles(&mut canvas, palette);
        for (title, right) in Self::COLUMNS {
            canvas.text_ending(
                title,
                (right, Self::TABLE_TOP - 12),
                Font(SemiBold, 33),
                palette.label,
            );
        }
        for ((level, summary), row) in self.levels.iter().zip(0..) {
            Self::draw_row(
                &mut canvas,
                Self::TABLE_TOP + Self::ROW * row,
                *level,
                summary,
                palette,
            );
        }
        Picture {
            png: canvas.into_png(),
            alt_text: self.describe(),
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, palette: &Palette) {
        let total = |count: fn(&Summary) -> u32| {
            self.levels
                .iter()
                .map(|(_, summary)| count(summary))
                .sum::<u32>()
        };
        let (played, won) = (
            total(|summary| summary.played),
            total(|summary| summary.won),
        );
        let tiles = [
            (played.to_string(), "Played"),
            (
                (100 * won)
                    .checked_div(played)
                    .map_or("-".into(), |share| format!("{share}%")),
                "Won",
            ),
            (self.daily_streak.to_string(), "Daily streak"),
            (self.best_daily_streak.to_string(), "Best daily"),
        ];
        for (((figure, caption), tint), index) in tiles.into_iter().zip(palette.tints).zip(0..) {
            let tile = Rect::new(Self::LEFT + 246 * index, 129, 228, 186);
            canvas.fill_rounded(tile, 24, tint.fill);
            canvas.text_centred(
                &figure,
                (tile.centre().0, tile.top + 69),
                Font(Bold, 72),
                palette.given,
            );
            canvas.text_centred(
                caption,
                (tile.centre().0, tile.top + 141),
                Font(Medium, 33),
                palette.note,
            );
        }
    }

    /// The rule under a row doubles as a bar of the share won.
    fn draw_row(canvas: &mut Canvas, top: i32, level: Level, summary: &Summary, palette: &Palette) {
        let (baseline, plain, strong) = (top + 57, Font(Medium, 36), Font(Bold, 36));
        canvas.text(
            &level.to_string(),
            (Self::LEFT, baseline),
            Font(SemiBold, 39),
            palette.given,
        );
        let bar = Rect {
            left: Self::LEFT,
            top: top + 81,
            right: Self::RIGHT,
            bottom: top + 87,
        };
        let won =
            i64::from(bar.width()) * i64::from(summary.won) / i64::from(summary.played.max(1));
        canvas.fill(bar, palette.thin_line);
        canvas.fill(
            Rect {
                right: bar.left + won as i32,
                ..bar
            },
            palette.selection,
        );
        let time = |time: Option<Duration>| time.map_or("-".into(), clock);
        let figures = [
            (
                format!("{} of {}", summary.won, summary.played),
                plain,
                palette.note,
            ),
            (
                format!("{} (top {})", summary.streak, summary.best_streak),
                plain,
                palette.note,
            ),
            (time(summary.best_time), strong, palette.given),
            (time(summary.average_time()), plain, palette.note),
        ];
        for ((figure, font, colour), (_, right)) in figures.into_iter().zip(Self::COLUMNS) {
            canvas.text_ending(&figure, (right, baseline), font, colour);
        }
    }

    /// Scripts rely on the form of these lines.
    fn describe(&self) -> String {
        let time = |time: Option<Duration>| time.map_or("none".into(), clock);
        let mut lines = vec![format!("{} Sudoku stats", self.variant)];
        lines.extend(self.levels.iter().map(|(level, summary @ Summary { played, won, streak, best_streak, .. })| {
            let (best, average) = (time(summary.best_time), time(summary.average_time()));
            format!(
                "{level}: played {played}, won {won}, streak {streak}, best streak {best_streak}, best time {best}, \
                 average time {average}"
            )
        }));
        lines.push(format!("Daily streak: {}", self.daily_streak));
        lines.push(format!("Best daily run: {}", self.best_daily_streak));
        lines.join("\n")
    }
}
