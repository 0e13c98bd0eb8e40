//! The labels `r1`, `r2`, `c1` and so on. Those of the cursor's row and column are lit.

use super::Scene;
use super::places::{GUTTER, Places, RADIUS};
use crate::render::colour::Colour;
use crate::render::font::{Font, Weight};
use crate::render::geometry::Rect;
use crate::render::palette::Palette;
use crate::render::surface::Surface;

const FONT: Font = Weight::SemiBold.at(33);

pub fn draw(surface: &mut impl Surface, scene: &Scene, palette: &Palette) {
    let solid = scene.solid_cell(palette);

    let Places { rows, columns } = scene.places();

    for line in 0..rows.count {
        let number = line + 1;

        let beside_row = Rect::around((GUTTER / 2, rows.middle(line)), 46, 63);
        let light = solid.and_then(|(cell, colour)| (cell.row() == line).then_some(colour));
        label(surface, &format!("r{number}"), beside_row, light, palette);

        let above_column = Rect::around((columns.middle(line), GUTTER / 2), 63, 39);
        let light = solid.and_then(|(cell, colour)| (cell.column() == line).then_some(colour));
        label(surface, &format!("c{number}"), above_column, light, palette);
    }
}

fn label(
    surface: &mut impl Surface,
    text: &str,
    tag: Rect,
    light: Option<Colour>,
    palette: &Palette,
) {
    let mut ink = palette.label;
    if let Some(light) = light {
        surface.fill_rounded(tag, RADIUS, light);
        ink = palette.inverse;
    }

    surface.text_centred(text, tag.centre(), FONT, ink);
}
