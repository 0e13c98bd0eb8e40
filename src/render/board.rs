//! Draws a [`Scene`], from the back to the front.

use super::font::{Font, Weight};
use super::layout::{self, BOX_LINE, GRID, GUTTER, RADIUS, THIN_LINE, end, start};
use super::palette::{Palette, Tint};
use super::surface::{Colour, Rect, Surface};
use super::{Scene, cages, notes};
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, Variant};

pub fn draw(surface: &mut impl Surface, scene: &Scene, palette: &Palette) {
    let cages = scene.puzzle.cages();
    let tint = |index: usize| {
        if scene.hint.is_some() {
            palette.untinted()
        } else {
            palette.tints[index]
        }
    };
    let outlined = |(&cage, index)| Outlined {
        cage,
        tint: tint(index),
        dashes: cages::dashes(cage),
    };
    let cages = cages
        .iter()
        .zip(cages::tints(cages))
        .map(outlined)
        .collect();
    let painter = Painter {
        scene,
        palette,
        cages,
    };
    painter.backgrounds(surface);
    painter.cage_outlines(surface);
    painter.box_lines(surface);
    painter.highlights(surface);
    painter.sums(surface);
    Cell::all().for_each(|cell| painter.contents(surface, cell));
}

/// `r1` to `r9` and `c1` to `c9`, with those of the selected cell lit.
pub fn draw_labels(surface: &mut impl Surface, scene: &Scene, palette: &Palette) {
    const FONT: Font = Font(Weight::SemiBold, 33);
    let lit = solid_cell(scene, palette);
    for line in 0..9 {
        let middle = (start(line) + end(line)) / 2;
        let row = (
            'r',
            Rect::around((GUTTER / 2, middle), 46, 63),
            lit.filter(|(cell, _)| cell.row() == line),
        );
        let column = (
            'c',
            Rect::around((middle, GUTTER / 2), 63, 39),
            lit.filter(|(cell, _)| cell.column() == line),
        );
        for (letter, tag, lit) in [row, column] {
            if let Some((_, colour)) = lit {
                surface.fill_rounded(tag, RADIUS, colour);
            }
            let ink = if lit.is_some() {
                palette.inverse
            } else {
                palette.label
            };
            surface.text_centred(&format!("{letter}{}", line + 1), tag.centre(), FONT, ink);
        }
    }
}

/// The cursor or a hint's answer, and its colour.
fn solid_cell(scene: &Scene, palette: &Palette) -> Option<(Cell, Colour)> {
    let answer = scene.hint.as_ref().and_then(|hint| hint.answer);
    answer
        .map(|answer| (answer.cell, palette.answer))
        .or(scene.cursor.map(|cell| (cell, palette.selection)))
}

struct Outlined {
    cage: Cage,
    tint: Tint,
    dashes: Vec<Rect>,
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    cages: Vec<Outlined>,
}

impl Painter<'_> {
    fn backgrounds(&self, surface: &mut impl Surface) {
        let Self { scene, palette, .. } = self;
        surface.fill(GRID.grown(-BOX_LINE), palette.thin_line);
        for cell in Cell::all() {
            let outlined = scene
                .puzzle
                .cage_index(cell)
                .map(|index| &self.cages[index]);
            if let Some(Outlined { cage, tint, .. }) = outlined {
                // The line to a later cell of the same cage takes the cage's colour.
                for next in (cell.neighbours() & cage.cells)
                    .iter()
                    .filter(|&next| next > cell)
                {
                    surface.fill(between(cell, next), tint.thin_line);
                }
            }
            let focus = scene.hint.as_ref().map(|hint| &hint.focus);
            let colour = match outlined {
                _ if scene.wrong.contains(cell) => palette.conflict_wash,
                _ if focus.is_some_and(|focus| focus.cells.contains(cell)) => palette.pattern,
                _ if focus
                    .is_some_and(|focus| focus.units.iter().any(|unit| unit.contains(cell))) =>
                {
                    palette.unit
                }
                Some(outlined) => outlined.tint.fill,
                None if scene.outlined_box == Some(cell.block()) => palette.selected_box,
                None => palette.cell,
            };
            surface.fill(layout::cell(cell), colour);
        }
    }

    fn cage_outlines(&self, surface: &mut impl Surface) {
        for Outlined { cage, tint, dashes } in &self.cages {
            let colour = if self.scene.wrong_cages.intersects(cage.cells) {
                self.palette.conflict
            } else {
                tint.dash
            };
            dashes.iter().for_each(|&dash| surface.fill(dash, colour));
        }
    }

    fn box_lines(&self, surface: &mut impl Surface) {
        for line in [2, 5] {
            let rule = Rect {
                top: end(line),
                bottom: start(line + 1),
                ..GRID.grown(-THIN_LINE)
            };
            surface.fill(rule, self.palette.box_line);
            surface.fill(rule.transposed(), self.palette.box_line);
        }
        surface.frame(GRID, RADIUS, BOX_LINE, self.palette.box_line);
    }

    fn highlights(&self, surface: &mut impl Surface) {
        let Self { scene, palette, .. } = self;
        if let Some(block) = scene.outlined_box {
            let area = layout::span(block.cell(0), block.cell(8)).grown(BOX_LINE + THIN_LINE);
            surface.frame(area, RADIUS, BOX_LINE + THIN_LINE, palette.selection);
        }
        for &unit in scene.hint.iter().flat_map(|hint| &hint.focus.units) {
            edges(unit).for_each(|edge| surface.fill(edge, palette.unit_frame));
        }
        let Some((cell, colour)) = solid_cell(scene, palette) else {
            return;
        };
        let area = layout::cell(cell).grown(BOX_LINE);
        if scene.wrong.contains(cell) {
            surface.frame(area.grown(THIN_LINE), RADIUS, BOX_LINE + THIN_LINE, colour);
        } else {
            surface.fill_rounded(area, RADIUS, colour);
            let dashes = scene
                .puzzle
                .cage_index(cell)
                .into_iter()
                .flat_map(|index| &self.cages[index].dashes);
            dashes
                .filter_map(|dash| dash.overlap(area))
                .for_each(|dash| surface.fill(dash, palette.inverse));
        }
    }

    fn sums(&self, surface: &mut impl Surface) {
        for &Outlined { cage, .. } in &self.cages {
            let mut ink = self.ink(cage.head(), self.palette.given);
            if self.scene.wrong_cages.intersects(cage.cells) {
                surface.fill_rounded(cages::sum_area(cage), BOX_LINE, self.palette.conflict);
                ink = self.palette.on_conflict;
            }
            surface.text(
                &cage.sum.to_string(),
                cages::sum_origin(cage),
                cages::SUM_FONT,
                ink,
            );
        }
    }

    fn contents(&self, surface: &mut impl Surface, cell: Cell) {
        let Self { scene, palette, .. } = self;
        let answer = scene
            .hint
            .as_ref()
            .and_then(|hint| hint.answer)
            .filter(|answer| answer.cell == cell);
        match (scene.digits[cell], answer) {
            (_, Some(answer)) => {
                self.digit(surface, cell, answer.digit, Weight::Bold, palette.inverse)
            }
            (Some(digit), _) if scene.puzzle.givens()[cell].is_some() => {
                self.digit(surface, cell, digit, Weight::Bold, palette.given);
            }
            (Some(digit), _) => self.digit(surface, cell, digit, Weight::Medium, palette.player),
            (None, _) => self.notes(surface, cell),
        }
        if scene.last_move == Some(cell) && scene.digits[cell].is_some() {
            let area = layout::cell(cell);
            let dot = Rect::around((area.right - 20, area.top + 20), 16, 16);
            surface.fill_rounded(dot, 8, self.ink(cell, palette.selection));
        }
    }

    fn digit(
        &self,
        surface: &mut impl Surface,
        cell: Cell,
        digit: Digit,
        weight: Weight,
        colour: Colour,
    ) {
        let area = layout::cell(cell);
        // A Killer's digits make room for the sum.
        let (size, down) = if self.scene.puzzle.variant() == Variant::Killer {
            (63, 58)
        } else {
            (72, 52)
        };
        let (font, centre, ink) = (
            Font(weight, size),
            (area.centre().0, area.top + down),
            self.ink(cell, colour),
        );
        surface.text_centred(&digit.to_string(), centre, font, ink);
        if self.scene.wrong.contains(cell) {
            surface.fill(Rect::new(area.left + 33, area.top + 87, 39, 6), ink);
        }
    }

    fn notes(&self, surface: &mut impl Surface, cell: Cell) {
        let Self { scene, palette, .. } = self;
        let (font, places) = notes::arrange(
            scene.notes.at(cell),
            layout::cell(cell),
            scene.puzzle.variant(),
        );
        for (digit, place) in places {
            let (note, bold) = (Candidate { cell, digit }, Font(Weight::Bold, font.1));
            let (font, ink) = match &scene.hint {
                Some(hint) if hint.struck.contains(note) => {
                    // The other diagonal would hide a 2, 4 or 7.
                    surface.strike(
                        Rect::around(place.centre(), place.width().min(26), 28),
                        3,
                        palette.struck,
                    );
                    (Font(Weight::SemiBold, font.1), palette.struck)
                }
                Some(hint) if hint.focus.opposites.contains(note) => {
                    surface.fill_rounded(place, BOX_LINE, palette.opposite);
                    (bold, palette.inverse)
                }
                Some(hint) if hint.focus.candidates.contains(note) => {
                    surface.fill_rounded(place, BOX_LINE, palette.selection);
                    (bold, palette.inverse)
                }
                _ => (font, self.ink(cell, palette.note)),
            };
            surface.text_centred(&digit.to_string(), place.centre(), font, ink);
        }
    }

    /// What `usual` becomes on the cell's background.
    fn ink(&self, cell: Cell, usual: Colour) -> Colour {
        match solid_cell(self.scene, self.palette) {
            _ if self.scene.wrong.contains(cell) => self.palette.conflict,
            Some((solid, _)) if solid == cell => self.palette.inverse,
            _ => usual,
        }
    }
}

/// The line between a cell and its neighbour to the right or below.
fn between(cell: Cell, next: Cell) -> Rect {
    let (this, next) = (layout::cell(cell), layout::cell(next));
    if this.top == next.top {
        Rect {
            left: this.right,
            right: next.left,
            ..this
        }
    } else {
        Rect {
            top: this.bottom,
            bottom: next.top,
            ..this
        }
    }
}

/// A solid outline just outside `cells`.
fn edges(cells: CellSet) -> impl Iterator<Item = Rect> {
    cells.iter().flat_map(move |cell| {
        let (inner, outer) = (layout::cell(cell), layout::cell(cell).grown(BOX_LINE));
        let sides = [
            (
                (-1, 0),
                Rect {
                    bottom: inner.top,
                    ..outer
                },
            ),
            (
                (1, 0),
                Rect {
                    top: inner.bottom,
                    ..outer
                },
            ),
            (
                (0, -1),
                Rect {
                    right: inner.left,
                    ..outer
                },
            ),
            (
                (0, 1),
                Rect {
                    left: inner.right,
                    ..outer
                },
            ),
        ];
        let is_open = move |(rows, columns)| {
            !cell
                .offset(rows, columns)
                .is_some_and(|next| cells.contains(next))
        };
        sides
            .into_iter()
            .filter(move |(towards, _)| is_open(*towards))
            .map(|(_, side)| side)
    })
}
