//! The palette of one picture, which grows as colours and their blends are first used.

use super::masks::OPAQUE;
use crate::render::colour::Colour;

const LARGEST_PALETTE: usize = 256;

/// For one ink: by the index beneath and then by the coverage, the index of the blend, once known.
type Blends = [[Option<u8>; OPAQUE as usize + 1]; LARGEST_PALETTE];

#[derive(Default)]
pub struct Colours {
    palette: Vec<Colour>,
    inks: Vec<(Colour, Blends)>,
}

/// A colour that is being laid over others.
pub struct Ink<'c> {
    colour: Colour,
    blends: &'c mut Blends,
    palette: &'c mut Vec<Colour>,
}

impl Colours {
    pub fn palette(&self) -> &[Colour] {
        &self.palette
    }

    pub fn index_of(&mut self, colour: Colour) -> u8 {
        index_in(&mut self.palette, colour)
    }

    pub fn ink(&mut self, colour: Colour) -> Ink<'_> {
        let known = self.inks.iter().position(|(known, _)| *known == colour);
        let position = known.unwrap_or_else(|| {
            self.inks.push((colour, [[None; _]; _]));
            self.inks.len() - 1
        });

        Ink {
            colour,
            blends: &mut self.inks[position].1,
            palette: &mut self.palette,
        }
    }
}

impl Ink<'_> {
    /// The index of what the colour `beneath` becomes under this much of the ink.
    #[inline]
    pub fn over(&mut self, beneath: u8, coverage: u8) -> u8 {
        let known = self.blends[usize::from(beneath)][usize::from(coverage)];
        known.unwrap_or_else(|| self.mix(beneath, coverage))
    }

    #[cold]
    fn mix(&mut self, beneath: u8, coverage: u8) -> u8 {
        let Colour(over) = self.colour;
        let Colour(under) = self.palette[usize::from(beneath)];

        let mixed = std::array::from_fn(|channel| {
            let from_ink = u16::from(over[channel]) * u16::from(coverage);
            let from_beneath = u16::from(under[channel]) * u16::from(OPAQUE - coverage);
            ((from_ink + from_beneath) / u16::from(OPAQUE)) as u8
        });

        let index = index_in(self.palette, Colour(mixed));
        self.blends[usize::from(beneath)][usize::from(coverage)] = Some(index);
        index
    }
}

/// Finds or adds a colour. Once the palette is full, the nearest that is in it has to do.
fn index_in(palette: &mut Vec<Colour>, colour: Colour) -> u8 {
    if let Some(index) = palette.iter().position(|&known| known == colour) {
        return index as u8;
    }

    if palette.len() < LARGEST_PALETTE {
        palette.push(colour);
        return (palette.len() - 1) as u8;
    }

    let nearest = (0..=u8::MAX).min_by_key(|&index| distance(palette[usize::from(index)], colour));
    nearest.unwrap_or_default()
}

fn distance(Colour(a): Colour, Colour(b): Colour) -> u32 {
    a.into_iter()
        .zip(b)
        .map(|(a, b)| u32::from(a.abs_diff(b)))
        .sum()
}
