//! Draws a chain's arrows. A strong link is a solid line, and a weak link is a dashed one.

use std::f32::consts::PI;

use itertools::Itertools;

use crate::logic::Strength;
use crate::render::colour::Colour;
use crate::render::geometry::{Point, Vector};
use crate::render::surface::Surface;

const THICKNESS: f32 = 4.5;

/// An arrow stops this far from the middle of a candidate, which keeps it clear of the digit.
pub const CLEARANCE: i32 = 17;

/// How far an arrow is pulled aside, so that it does not run along the candidates in between.
const BOW: f32 = 34.0;

/// A curve is drawn as straight pieces of about this length, and a dash is one of those.
const PIECE: f32 = 11.0;

const BARB: f32 = 15.0;
const BARB_ANGLE: f32 = PI / 6.0;

pub fn draw(
    surface: &mut impl Surface,
    from: Point,
    to: Point,
    clearance: i32,
    strength: Strength,
    ink: Colour,
) {
    let points = curve(from.into(), to.into(), clearance as f32);

    // Counting from the tip makes sure that the piece under the barbs is drawn.
    let every = match strength {
        Strength::Strong => 1,
        Strength::Weak => 2,
    };
    for (&end, &start) in points.iter().rev().tuple_windows().step_by(every) {
        surface.line(start, end, THICKNESS, ink);
    }

    if let [.., before, tip] = points[..] {
        let backwards = (before - tip).with_length(BARB);

        for angle in [BARB_ANGLE, -BARB_ANGLE] {
            surface.line(tip, tip + backwards.turned(angle), THICKNESS, ink);
        }
    }
}

/// Points along a quadratic Bézier curve that bows out to the left of the way from `from` to `to`.
fn curve(from: Vector, to: Vector, clearance: f32) -> Vec<Vector> {
    let aside = (to - from).with_length(BOW).turned(-PI / 2.0);
    let pull = from.towards(to, 0.5) + aside;

    let start = from + (pull - from).with_length(clearance);
    let end = to + (pull - to).with_length(clearance);

    let length = (pull - start).length() + (end - pull).length();
    let pieces = (length / PIECE).ceil().max(1.0);

    let point = |index: u16| {
        let share = f32::from(index) / pieces;
        let early = start.towards(pull, share);
        let late = pull.towards(end, share);

        early.towards(late, share)
    };

    (0..=pieces as u16).map(point).collect()
}
