//! Inter, compiled in. Each glyph is rasterised once for each size.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ab_glyph::{Font as _, FontRef};

use super::surface::Rect;

/// Eight levels of anti-aliasing look like full colour, and keep a board within a 256-colour palette.
pub const OPAQUE: u8 = 7;
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    SemiBold,
    Bold,
}

/// A weight, and a size in pixels to the em.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(pub Weight, pub i32);

pub struct Glyph {
    /// Relative to the left end of the baseline.
    pub bounds: Rect,
    /// Row by row, from 0 to [`OPAQUE`].
    pub coverage: Vec<u8>,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Medium, Self::SemiBold, Self::Bold];

    pub const fn file(self) -> &'static [u8] {
        match self {
            Self::Medium => include_bytes!("../../assets/fonts/Inter-Medium.otf"),
            Self::SemiBold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-Bold.otf"),
        }
    }

    fn face(self) -> &'static FontRef<'static> {
        static FACES: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| {
                FontRef::try_from_slice(weight.file()).expect("the bundled fonts are valid")
            })
        });
        &FACES[self as usize]
    }

    pub fn glyph_id(self, symbol: char) -> u16 {
        self.face().glyph_id(symbol).0
    }

    /// In ems.
    pub fn advance(self, symbol: char) -> f32 {
        self.face().h_advance_unscaled(self.face().glyph_id(symbol)) / self.units_per_em()
    }

    fn units_per_em(self) -> f32 {
        self.face().units_per_em().unwrap_or(1000.0)
    }
}

impl Font {
    pub fn advance(self, symbol: char) -> f32 {
        self.0.advance(symbol) * self.1 as f32
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars()
            .map(|symbol| self.advance(symbol))
            .sum::<f32>()
            .round() as i32
    }

    pub fn cap_height(self) -> i32 {
        (CAP_HEIGHT * self.1 as f32).round() as i32
    }

    pub fn glyph(self, symbol: char) -> Arc<Glyph> {
        type Cache = HashMap<(Font, char), Arc<Glyph>>;
        static CACHE: LazyLock<RwLock<Cache>> = LazyLock::new(RwLock::default);
        let cached = CACHE
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&(self, symbol))
            .cloned();
        cached.unwrap_or_else(|| {
            let glyph = Arc::new(self.rasterise(symbol));
            CACHE
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .insert((self, symbol), Arc::clone(&glyph));
            glyph
        })
    }

    fn rasterise(self, symbol: char) -> Glyph {
        let Self(weight, size) = self;
        // ab_glyph scales by the height of a line, not by the em.
        let scale = size as f32 * weight.face().height_unscaled() / weight.units_per_em();
        let Some(outline) = weight
            .face()
            .outline_glyph(weight.face().glyph_id(symbol).with_scale(scale))
        else {
            return Glyph {
                bounds: Rect::new(0, 0, 0, 0),
                coverage: Vec::new(),
            };
        };
        let area = outline.px_bounds();
        let bounds = Rect::new(
            area.min.x as i32,
            area.min.y as i32,
            area.width() as i32,
            area.height() as i32,
        );
        let mut coverage = vec![0; (bounds.width() * bounds.height()) as usize];
        outline.draw(|x, y, covered| {
            coverage[(y * bounds.width() as u32 + x) as usize] = level(covered)
        });
        Glyph { bounds, coverage }
    }
}

/// Rounds a coverage from 0 to 1 to one of the eight levels.
pub fn level(coverage: f32) -> u8 {
    (coverage.clamp(0.0, 1.0) * f32::from(OPAQUE)).round() as u8
}
