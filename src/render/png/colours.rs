//! The table of colours that a theme's pixels are indices into.
//!
//! Every picture of a theme has the same table, so that they can share strips. It holds the theme's
//! own colours, and the blends that the edges of its glyphs make. Any other blend takes the nearest.
//!
//! A PNG stores the differences between indices. So each ground is followed by the shades of the
//! digits and dashes on it, always in the same order. A digit then makes the same few differences
//! on every ground, and those compress well.

use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;

use super::masks::OPAQUE;
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::view::Theme;

/// An index is one byte.
const MOST_COLOURS: usize = 256;

/// For one ink: by the index beneath and then by the coverage, the index of the blend.
pub type Blends = [[u8; OPAQUE as usize + 1]; MOST_COLOURS];

pub struct Colours {
    /// The first is the background.
    table: Vec<Colour>,
    /// Where each colour first stands in the table.
    indices: HashMap<Colour, usize>,
    /// By the index of the ink. Few colours ever serve as one, so each is worked out on first use.
    blends: Vec<OnceLock<Box<Blends>>>,
}

impl Colours {
    pub fn of(theme: Theme) -> &'static Self {
        static LIGHT: LazyLock<Colours> = LazyLock::new(|| Colours::new(Theme::Light));
        static DARK: LazyLock<Colours> = LazyLock::new(|| Colours::new(Theme::Dark));

        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    fn new(theme: Theme) -> Self {
        let palette = Palette::of(theme);

        let mut table = Vec::new();

        for ground in palette.grounds() {
            table.push(ground);

            for ink in palette.inks_of_digits() {
                table.extend((1..=OPAQUE).map(|coverage| mix(ink, ground, coverage)));
            }

            let tint = palette.tints.iter().find(|tint| tint.fill == ground);
            table.extend(tint.map(|tint| tint.dash));
        }

        let edges = palette
            .inks_on_grounds()
            .flat_map(|(ink, ground)| (1..OPAQUE).map(move |coverage| mix(ink, ground, coverage)));

        for colour in palette.colours().chain(edges) {
            if !table.contains(&colour) && table.len() < MOST_COLOURS {
                table.push(colour);
            }
        }

        // Of two entries for one colour a map keeps the later, so the table goes in backwards.
        let indices = table.iter().copied().zip(0..table.len()).rev().collect();

        Self {
            indices,
            blends: vec![OnceLock::new(); table.len()],
            table,
        }
    }

    pub fn table(&self) -> &[Colour] {
        &self.table
    }

    pub fn background(&self) -> Colour {
        self.table[0]
    }

    /// The index of the colour, or of the nearest that there is.
    pub fn index_of(&self, colour: Colour) -> u8 {
        match self.indices.get(&colour) {
            Some(&index) => index as u8,
            None => self.nearest(colour, 0),
        }
    }

    /// Of several entries that are as near, this takes the first from `start` on.
    fn nearest(&self, colour: Colour, start: usize) -> u8 {
        let indices = (start..self.table.len()).chain(0..start);
        let index = indices.min_by_key(|&index| distance(self.table[index], colour));

        index.unwrap_or_default() as u8
    }

    /// What each colour becomes under the one whose index is `ink`.
    pub fn blends_with(&self, ink: u8) -> &Blends {
        let ink = usize::from(ink);

        self.blends[ink].get_or_init(|| {
            let mut blends = Box::new([[0; _]; _]);

            for (index, &beneath) in self.table.iter().enumerate() {
                for (blend, coverage) in blends[index].iter_mut().zip(0..=OPAQUE) {
                    *blend = self.nearest(mix(self.table[ink], beneath, coverage), index);
                }
            }

            blends
        })
    }
}

fn mix(Colour(ink): Colour, Colour(beneath): Colour, coverage: u8) -> Colour {
    Colour(std::array::from_fn(|channel| {
        let from_ink = u16::from(ink[channel]) * u16::from(coverage);
        let from_beneath = u16::from(beneath[channel]) * u16::from(OPAQUE - coverage);

        ((from_ink + from_beneath) / u16::from(OPAQUE)) as u8
    }))
}

fn distance(Colour(a): Colour, Colour(b): Colour) -> u32 {
    a.into_iter()
        .zip(b)
        .map(|(a, b)| u32::from(a.abs_diff(b)))
        .sum()
}
