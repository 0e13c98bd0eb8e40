//! Finds evenly spaced lines in and around an outline, which says how many cells it has, and where.

use itertools::Itertools;

use super::mesh::Mesh;
use super::outlines::Outline;
use super::photo::{Coords, Photo};
use super::ridges::Ridges;

/// An outline is flattened to this many pixels a side, with a margin in case it is too small.
const SIDE: usize = 360;
const MARGIN: usize = 44;

/// The grids that are looked for. Those that cannot be played are found so as to be refused by name.
const SIZES: [usize; 3] = [9, 6, 4];

/// A grid spans at least this share of an outline, which may hold a title or a keypad as well.
const LEAST_SPAN: f32 = 0.55;

/// A photo that is taken at a slant makes a grid up to this much longer than it is wide.
const MOST_STRETCH: f32 = 1.45;

/// A comb that scores less has found no lines.
const LEAST_SCORE: f32 = 0.1;

/// Evenly spaced lines along one axis, in pixels.
#[derive(Clone, Copy)]
struct Comb {
    start: f32,
    span: f32,
    score: f32,
}

/// How strong the lines are across each axis of an outline, and a little beyond it.
pub struct Profiles {
    frame: Mesh,
    by_axis: [Vec<f32>; 2],
}

impl Profiles {
    pub fn of(photo: &Photo, outline: &Outline) -> Option<Self> {
        let frame = Mesh::spanning(outline, 1)?;

        let flat = frame.flatten(photo, SIDE, MARGIN);
        let profile = |ridges: Ridges| ridges.profile(0..SIDE + 2 * MARGIN, MARGIN..MARGIN + SIDE);

        Some(Self {
            frame,
            by_axis: Ridges::of(&flat).map(profile),
        })
    }

    /// A mesh of each size that the lines suggest, with a score for how clearly they do.
    pub fn meshes(&self) -> impl Iterator<Item = (Mesh, f32)> {
        let of_size = |size| self.mesh(size, |profile| best_comb(profile, size));

        SIZES.into_iter().filter_map(of_size)
    }

    /// The 9x9 that four lines between boxes imply. Some apps draw hardly any others.
    pub fn mesh_of_boxes(&self) -> Option<(Mesh, f32)> {
        self.mesh(9, comb_of_boxes)
    }

    fn mesh(&self, size: usize, find: impl Fn(&[f32]) -> Option<Comb>) -> Option<(Mesh, f32)> {
        let x = find(&self.by_axis[0])?;
        let y = find(&self.by_axis[1])?;

        let start = Coords::new(x.start, y.start).add_scalar(0.5 - MARGIN as f32) / SIDE as f32;
        let end = start + Coords::new(x.span, y.span) / SIDE as f32;
        let mesh = Mesh::spanning(&self.frame.outline_between(start, end), size)?;

        is_squarish(&mesh.outline()).then_some((mesh, x.score + y.score))
    }
}

/// Six lines by nine of a grid would pass for a 6x6 of long cells, with digits for half its walls.
fn is_squarish([a, b, c, d]: &Outline) -> bool {
    let width = (b - a).norm() + (c - d).norm();
    let height = (d - a).norm() + (c - b).norm();

    width.max(height) < MOST_STRETCH * width.min(height)
}

fn best_comb(profile: &[f32], size: usize) -> Option<Comb> {
    let shortest = (LEAST_SPAN * SIDE as f32) as usize;

    // A line is three pixels wide in a profile, so every other pixel is close enough.
    let combs = (shortest..profile.len()).step_by(2).flat_map(|span| {
        let starts = (0..profile.len() - span).step_by(2);

        starts.map(move |start| lay(profile, size, start as f32, span as f32))
    });

    combs
        .max_by(|a, b| a.score.total_cmp(&b.score))
        .filter(|comb| comb.score >= LEAST_SCORE)
}

/// Looks for a line near each third of the outline.
fn comb_of_boxes(profile: &[f32]) -> Option<Comb> {
    const REACH: usize = 12;
    const CLEAR_LINE: f32 = 0.5;

    let line_near = |place: usize| {
        let is_clear = |&pixel: &usize| profile[pixel] > CLEAR_LINE;
        let (first, last) = (place - REACH..place + REACH)
            .filter(is_clear)
            .minmax()
            .into_option()?;

        Some((first + last) as f32 / 2.0)
    };
    let first = line_near(MARGIN + SIDE / 3)?;
    let second = line_near(MARGIN + 2 * SIDE / 3)?;

    Some(Comb {
        start: first - (second - first),
        span: 3.0 * (second - first),
        score: profile[first as usize] + profile[second as usize],
    })
}

/// A comb scores for lines under its teeth, above all its weakest inner one, and none between them.
fn lay(profile: &[f32], size: usize, start: f32, span: f32) -> Comb {
    let pitch = span / size as f32;
    let at = |cells: f32| profile[(start + cells * pitch + 0.5) as usize];

    let on_lines: f32 = (0..=size).map(|line| at(line as f32)).sum();
    let weakest = (1..size).map(|line| at(line as f32)).fold(1.0, f32::min);
    let between: f32 = (0..size).map(|cell| at(cell as f32 + 0.5)).sum();

    Comb {
        start,
        span,
        score: on_lines / (size + 1) as f32 + weakest / 2.0 - between / size as f32,
    }
}
