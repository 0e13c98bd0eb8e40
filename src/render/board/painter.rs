//! Paints a [`Scene`], from the back to the front.

use itertools::Itertools;

use super::cage_plans::{self, CagePlan};
use super::places::{BOX_LINE, Places, RADIUS, THIN_LINE};
use super::{Scene, arrows, notes, outlines};
use crate::puzzle::{Cage, Candidate, Cell, Digit};
use crate::render::colour::Colour;
use crate::render::dashes::DashedLine;
use crate::render::font::{Font, Weight};
use crate::render::geometry::Rect;
use crate::render::palette::{ON_PAINT, Palette, Tint};
use crate::render::surface::Surface;

/// How thick the frames around the selected box, and around a selected conflict, are.
const ACCENT_LINE: i32 = BOX_LINE + THIN_LINE;

pub fn paint(surface: &mut impl Surface, scene: &Scene, palette: &Palette) {
    let plans = cage_plans::of(scene.puzzle);
    let style = |plan| StyledCage::new(plan, scene, palette);
    let cages = plans.iter().map(style).collect_vec();

    let mut painter = Painter {
        surface,
        scene,
        palette,
        places: scene.places(),
        cages: &cages,
    };

    painter.backgrounds();
    painter.cage_outlines();
    painter.box_lines();
    painter.frames();
    painter.solid_cell();
    painter.arrows();
    painter.sums();

    for cell in scene.puzzle.layout().cells().iter() {
        painter.contents(cell);
    }
}

struct StyledCage<'a> {
    cage: Cage,
    tint: Tint,
    outline: &'a [DashedLine],
    misses_sum: bool,
}

impl<'a> StyledCage<'a> {
    fn new(plan: &'a CagePlan, scene: &Scene, palette: &Palette) -> Self {
        let tint = if scene.hint.is_some() {
            palette.untinted()
        } else {
            palette.tints[plan.tint]
        };

        Self {
            cage: plan.cage,
            tint,
            outline: &plan.outline,
            misses_sum: scene.wrong_cages.intersects(plan.cage.cells),
        }
    }

    fn dashes_within(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let dashes = self.outline.iter().flat_map(|line| line.dashes());

        dashes.filter_map(move |dash| dash.overlap(area))
    }
}

struct Painter<'a, S> {
    surface: &'a mut S,
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    places: Places,
    cages: &'a [StyledCage<'a>],
}

impl<'a, S: Surface> Painter<'a, S> {
    fn backgrounds(&mut self) {
        // The thin lines are what the cells leave uncovered of this.
        self.surface
            .fill(self.places.grid().grown(-BOX_LINE), self.palette.thin_line);

        for cell in self.scene.puzzle.layout().cells().iter() {
            // A line between two cells of one cage takes the cage's colour.
            if let Some(styled) = self.cage_at(cell) {
                let neighbours = cell.neighbours() & styled.cage.cells;
                for next in neighbours.iter().filter(|&next| next > cell) {
                    self.surface
                        .fill(self.places.between(cell, next), styled.tint.thin_line);
                }
            }

            self.surface
                .fill(self.places.cell(cell), self.background_of(cell));
        }
    }

    fn background_of(&self, cell: Cell) -> Colour {
        if self.scene.wrong.contains(cell) {
            return self.palette.conflict_wash;
        }

        if let Some(hint) = &self.scene.hint {
            if hint.focus.cells.contains(cell) {
                return self.palette.pattern;
            }
            if hint.focus.units.iter().any(|unit| unit.contains(cell)) {
                return self.palette.unit;
            }
        }

        if let Some(paint) = self.scene.paint_of(cell) {
            return paint;
        }

        match self.cage_at(cell) {
            Some(styled) => styled.tint.fill,
            None if self
                .scene
                .outlined_box
                .is_some_and(|it| it.cells().contains(cell)) =>
            {
                self.palette.selected_box
            }
            None => self.palette.cell,
        }
    }

    fn cage_outlines(&mut self) {
        for styled in self.cages {
            let colour = if styled.misses_sum {
                self.palette.conflict
            } else {
                styled.tint.dash
            };

            for &line in styled.outline {
                self.surface.dashed(line, colour);
            }

            // A tint's own dashes would be lost on a player's colour.
            let painted = styled
                .cage
                .cells
                .filter(|cell| self.scene.paint_of(cell).is_some());
            for area in painted.iter().map(|cell| self.places.cell(cell)) {
                for part in styled.dashes_within(area) {
                    self.surface.fill(part, ON_PAINT);
                }
            }
        }
    }

    fn box_lines(&mut self) {
        let colour = self.palette.box_line;

        let grid = self.places.grid();
        let inside = grid.grown(-THIN_LINE);

        for (top, bottom) in self.places.rows.box_lines() {
            self.surface.fill(inside.with_rows(top, bottom), colour);
        }
        for (left, right) in self.places.columns.box_lines() {
            self.surface.fill(inside.with_columns(left, right), colour);
        }

        self.surface.frame(grid, RADIUS, BOX_LINE, colour);
    }

    /// Frames the box that the pad is picking from, the areas that a hint is about, and its answer.
    fn frames(&mut self) {
        if let Some(block) = self.scene.outlined_box {
            let area = self.places.house(block).grown(ACCENT_LINE);
            self.surface
                .frame(area, RADIUS, ACCENT_LINE, self.palette.selection);
        }

        let units = self.scene.hint.iter().flat_map(|hint| &hint.focus.units);
        for edge in units.flat_map(|&unit| outlines::frame_around(unit, self.places)) {
            self.surface.fill(edge, self.palette.unit_frame);
        }

        if let Some(answer) = self.scene.hint.as_ref().and_then(|hint| hint.answer) {
            let area = self.places.cell(answer.cell).grown(BOX_LINE);
            self.surface
                .frame(area, RADIUS, ACCENT_LINE, self.palette.answer);
        }
    }

    fn solid_cell(&mut self) {
        let Some((cell, colour)) = self.scene.solid_cell(self.palette) else {
            return;
        };

        // A conflict or a colour must still show under the cursor, so it is only framed.
        if self.scene.wrong.contains(cell) || self.scene.paint_of(cell).is_some() {
            let area = self.places.cell(cell).grown(ACCENT_LINE);
            self.surface.frame(area, RADIUS, ACCENT_LINE, colour);
            return;
        }

        let area = self.places.cell(cell).grown(BOX_LINE);
        self.surface.fill_rounded(area, RADIUS, colour);

        // That has covered part of the cage's outline, which is drawn again on top.
        let cage = self.cage_at(cell);
        for covered in cage.iter().flat_map(|styled| styled.dashes_within(area)) {
            self.surface.fill(covered, self.palette.inverse);
        }
    }

    fn arrows(&mut self) {
        let scene = self.scene;
        let clearance = self.places.scaled(arrows::CLEARANCE);

        for arrow in scene.hint.iter().flat_map(|hint| &hint.arrows) {
            if let Some(from) = notes::centre_of(arrow.from, scene)
                && let Some(to) = notes::centre_of(arrow.to, scene)
            {
                arrows::draw(
                    self.surface,
                    from,
                    to,
                    clearance,
                    arrow.strength,
                    self.palette.answer,
                );
            }
        }
    }

    fn sums(&mut self) {
        for styled in self.cages {
            let cage = styled.cage;

            let mut ink = self.ink_on(cage.head(), self.palette.given);
            if let Some((tag, on_tag)) = self.tag_of(styled) {
                self.surface
                    .fill_rounded(outlines::sum_area(cage, self.places), BOX_LINE, tag);
                ink = on_tag;
            }

            let origin = outlines::sum_origin(cage, self.places);
            self.surface
                .text(&cage.label(), origin, outlines::sum_font(self.places), ink);
        }
    }

    /// The colour behind a sum that is missed or that a hint uses, and the ink on that colour.
    fn tag_of(&self, styled: &StyledCage) -> Option<(Colour, Colour)> {
        if styled.misses_sum {
            return Some((self.palette.conflict, self.palette.on_conflict));
        }

        let is_used = self.scene.hint.as_ref()?.sums.intersects(styled.cage.cells);
        is_used.then_some((self.palette.opposite, self.palette.inverse))
    }

    fn contents(&mut self, cell: Cell) {
        let answer = self
            .scene
            .large_answer()
            .filter(|answer| answer.cell == cell);
        let is_clue = self.scene.puzzle.givens()[cell].is_some();

        match (answer, self.scene.digits[cell]) {
            (Some(answer), _) => self.digit(cell, answer.digit, Weight::Bold, self.palette.inverse),
            (None, Some(digit)) if is_clue => {
                self.digit(cell, digit, Weight::Bold, self.palette.given)
            }
            (None, Some(digit)) => self.digit(cell, digit, Weight::Medium, self.palette.player),
            (None, None) => self.notes(cell),
        }

        if self
            .scene
            .hint
            .as_ref()
            .is_some_and(|hint| hint.witnesses.contains(cell))
        {
            let ring = self.places.ring(cell, self.scene.puzzle.has_cages());
            self.surface
                .frame(ring, ring.width() / 2, BOX_LINE, self.palette.selection);
        }

        if self.scene.last_move == Some(cell) && self.scene.digits[cell].is_some() {
            let dot = self.places.last_move_dot(cell);
            let ink = self.ink_on(cell, self.palette.selection);
            self.surface.fill_rounded(dot, dot.width() / 2, ink);
        }
    }

    fn digit(&mut self, cell: Cell, digit: Digit, weight: Weight, colour: Colour) {
        let (size, centre) = self.places.digit(cell, self.scene.puzzle.has_cages());
        let ink = self.ink_on(cell, colour);
        self.surface
            .digit_centred(digit, centre, weight.at(size), ink);

        // Not everyone can see the red, so a wrong digit is underlined too.
        if self.scene.wrong.contains(cell) {
            self.surface.fill(self.places.underline(cell), ink);
        }
    }

    fn notes(&mut self, cell: Cell) {
        let layout = notes::arrange(cell, self.scene);

        for (digit, place) in layout.places {
            let (font, ink) = self.mark_note(Candidate::new(cell, digit), place, layout.font);
            self.surface.digit_centred(digit, place.centre(), font, ink);
        }

        let corners = notes::arrange_corners(cell, self.scene);
        for (digit, place) in corners.places {
            let ink = self.ink_on(cell, self.palette.player);
            self.surface
                .digit_centred(digit, place.centre(), corners.font, ink);
        }
    }

    /// Draws what a hint puts behind a note, and returns the font and ink for the note itself.
    fn mark_note(&mut self, note: Candidate, place: Rect, font: Font) -> (Font, Colour) {
        let palette = self.palette;

        let chip = match &self.scene.hint {
            Some(hint) if hint.struck.contains(note) => {
                return self.strike(place, font, palette.struck);
            }
            Some(hint) if hint.ruled_out.contains(note) => {
                return self.strike(place, font, palette.label);
            }
            Some(hint) if hint.answer == Some(note) => palette.answer,
            Some(hint) if hint.focus.opposites.contains(note) => palette.opposite,
            Some(hint) if hint.focus.candidates.contains(note) => palette.selection,
            _ => return (font, self.ink_on(note.cell, palette.note)),
        };

        self.surface.fill_rounded(place, BOX_LINE, chip);
        (Weight::Bold.at(font.size), palette.inverse)
    }

    fn strike(&mut self, place: Rect, font: Font, ink: Colour) -> (Font, Colour) {
        // The other diagonal would hide a 2, 4 or 7.
        let width = place.width().min(self.places.scaled(26));
        let area = Rect::around(place.centre(), width, self.places.scaled(28));
        self.surface.strike(area, self.places.scaled(3), ink);

        (Weight::SemiBold.at(font.size), ink)
    }

    /// What the `usual` ink becomes on the cell's background.
    fn ink_on(&self, cell: Cell, usual: Colour) -> Colour {
        if self.scene.wrong.contains(cell) {
            return self.palette.conflict;
        }

        if self.scene.paint_of(cell).is_some() {
            return ON_PAINT;
        }

        match self.scene.solid_cell(self.palette) {
            Some((solid, _)) if solid == cell => self.palette.inverse,
            _ => usual,
        }
    }

    fn cage_at(&self, cell: Cell) -> Option<&'a StyledCage<'a>> {
        let with_sum = self
            .scene
            .puzzle
            .cage_index(cell)
            .map(|index| &self.cages[index]);

        with_sum.or_else(|| self.cages.iter().find(|it| it.cage.cells.contains(cell)))
    }
}
