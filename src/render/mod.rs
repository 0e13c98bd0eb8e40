//! Pictures. One board layout is drawn on a [`surface::Surface`], which is a PNG or a page of a PDF.

mod board;
mod cages;
mod canvas;
mod cards;
mod font;
mod layout;
mod notes;
mod palette;
mod pdf;
mod scene;
mod sheets;
mod surface;
#[cfg(test)]
mod tests;

pub use cards::{StatsCard, banner, pause_cover};
pub use palette::Theme;
pub use scene::Scene;
pub use sheets::{Paper, PerPage, Printout, Sheet};

/// A PNG, and what it shows in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    pub alt_text: String,
}

impl Scene<'_> {
    pub fn picture(&self, theme: Theme) -> Picture {
        let palette = theme.palette();
        let mut canvas = canvas::Canvas::new(layout::SIDE, layout::SIDE, palette.page);
        board::draw(&mut canvas, self, palette);
        board::draw_labels(&mut canvas, self, palette);
        Picture {
            png: canvas.into_png(),
            alt_text: self.describe(),
        }
    }
}
