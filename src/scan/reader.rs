//! Takes a picture through each step, and chooses among the grids that may be in it.

use std::iter::successors;

use image::{RgbImage, imageops};
use itertools::Itertools;

use super::comb::Profiles;
use super::error::ScanError;
use super::fitting::{self, FittedMesh};
use super::glyph::PITCH;
use super::mesh::Mesh;
use super::photo::Photo;
use super::reading::{FirstLook, Reading};
use super::{cages, cells, decoding, outlines};
use crate::puzzle::Layout;

/// How many meshes are fitted to the lines, and how many of those have their cells read.
const MOST_FITTED: usize = 8;
const MOST_READ: usize = 4;

/// How many meshes are read that have only the lines between boxes.
const MOST_OF_BOXES: usize = 2;

/// A mesh with less support than this is no grid.
const LEAST_SUPPORT: f32 = 0.65;

/// Having just one solution counts for as much as this many digits.
const PUZZLE_BONUS: f32 = 8.0;

/// Reads a PNG, JPEG, WebP or GIF file.
pub fn read(file: &[u8]) -> Result<Reading, ScanError> {
    let photo = Photo::new(decoding::decode(file)?);
    let outlines = outlines::propose(photo.whole());
    let profiles = outlines
        .iter()
        .filter_map(|it| Profiles::of(&photo, it))
        .collect_vec();

    let grids = find_grids(&photo, &profiles);
    let trials = read_until_one_is_a_puzzle(&photo, &grids, &profiles);

    // Of two that score alike, the earlier is the clearer or the more upright.
    let best = (trials.iter().rev()).max_by(|a, b| a.score().total_cmp(&b.score()));

    match (best, grids.first()) {
        (Some(trial), _) if trial.is_convincing() => trial.verdict(),
        (Some(trial), Some(clearest)) if is_playable(clearest) => trial.verdict(),
        (_, Some(_)) => Err(ScanError::OtherSize),
        (_, None) => Err(ScanError::NoGrid),
    }
}

fn is_playable(grid: &FittedMesh) -> bool {
    Layout::with_size(grid.mesh.size).is_some() && !grid.is_part()
}

/// Reads the grids that were found, and then ever less likely ones.
fn read_until_one_is_a_puzzle(
    photo: &Photo,
    grids: &[FittedMesh],
    profiles: &[Profiles],
) -> Vec<GridTrial> {
    let read_grid = |grid: &FittedMesh| GridTrial::of(photo, grid);
    let is_settled = |trials: &[GridTrial]| trials.iter().any(|trial| trial.look.is_puzzle);

    let mut trials = grids.iter().filter_map(read_grid).collect_vec();

    if !is_settled(&trials)
        && let Some(clearest) = grids.first()
    {
        trials.extend(clearest.neighbours(photo).iter().filter_map(read_grid));
    }

    if !is_settled(&trials) {
        let of_boxes = clearest_first(profiles.iter().filter_map(Profiles::mesh_of_boxes));

        for mesh in first_few(of_boxes, MOST_OF_BOXES, Mesh::is_like) {
            trials.extend(read_grid(&FittedMesh::unfitted(mesh, LEAST_SUPPORT)));
        }
    }

    // The picture may lie on its side, with nothing in the file to say so.
    if !is_settled(&trials) {
        let turned = trials.first().map(GridTrial::turned).unwrap_or_default();
        trials.extend(turned);
    }

    trials
}

fn clearest_first(scored: impl Iterator<Item = (Mesh, f32)>) -> impl Iterator<Item = Mesh> {
    let sorted = scored.sorted_by(|(_, a), (_, b)| b.total_cmp(a));

    sorted.map(|(mesh, _)| mesh)
}

/// The meshes that lie on lines, with the clearest first. A part of a grid comes after the whole.
fn find_grids(photo: &Photo, profiles: &[Profiles]) -> Vec<FittedMesh> {
    let rough = clearest_first(profiles.iter().flat_map(Profiles::meshes));
    let mut fitted: Vec<FittedMesh> = Vec::new();

    for mesh in first_few(rough, MOST_FITTED, Mesh::is_like) {
        if !fitted.iter().any(|known| known.leaves_no_room_for(&mesh)) {
            fitted.extend(fitting::fit(photo, mesh).filter(|grid| grid.support >= LEAST_SUPPORT));
        }
    }

    let merit = |grid: &FittedMesh| grid.support.powi(3) * grid.mesh.size as f32;
    fitted.sort_by(|a, b| merit(b).total_cmp(&merit(a)));

    first_few(fitted.into_iter(), MOST_READ, FittedMesh::outdoes)
}

/// The first items that no earlier one makes needless.
fn first_few<T>(
    items: impl Iterator<Item = T>,
    most: usize,
    makes_needless: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut kept = Vec::new();

    for item in items {
        if kept.len() < most && !kept.iter().any(|known| makes_needless(known, &item)) {
            kept.push(item);
        }
    }

    kept
}

fn fewest_digits(layout: Layout) -> usize {
    match layout {
        Layout::Full => 17,
        Layout::Mini => 6,
    }
}

/// One grid, read one way up.
struct GridTrial {
    grid: FittedMesh,
    flat: RgbImage,
    look: FirstLook,
}

impl GridTrial {
    fn of(photo: &Photo, grid: &FittedMesh) -> Option<Self> {
        let layout = Layout::with_size(grid.mesh.size)?;

        Some(Self::new(
            grid,
            layout,
            grid.mesh.flatten(photo, PITCH as usize, 0),
        ))
    }

    fn new(grid: &FittedMesh, layout: Layout, flat: RgbImage) -> Self {
        let look = FirstLook::new(layout, &cells::classify(&cells::cut(&flat)));

        Self {
            grid: grid.clone(),
            flat,
            look,
        }
    }

    /// The same grid at each other quarter turn.
    fn turned(&self) -> Vec<Self> {
        let layout = self.look.digits().layout();
        let turns = successors(Some(self.flat.clone()), |flat| {
            Some(imageops::rotate90(flat))
        });

        (turns.skip(1).take(3))
            .map(|flat| Self::new(&self.grid, layout, flat))
            .collect()
    }

    /// Whether its digits alone show it to be a Sudoku, though its player may have made a slip.
    fn is_convincing(&self) -> bool {
        let has_many_digits = self.look.sound_digits() >= fewest_digits(Layout::LARGEST) as f32;

        self.look.is_puzzle || (has_many_digits && !self.grid.is_part())
    }

    fn score(&self) -> f32 {
        let bonus = if self.look.is_puzzle {
            PUZZLE_BONUS
        } else {
            0.0
        };
        let digits = (self.look.sound_digits() + bonus).max(1.0);

        // A paper prints yesterday's solution, small, beside today's puzzle.
        let [top_left, top_right, ..] = self.grid.mesh.outline();
        let width = (top_right - top_left).norm();
        let interest = if self.look.digits().blanks().is_empty() {
            0.3
        } else {
            1.0
        };

        self.grid.support * digits * width * interest
    }

    fn verdict(&self) -> Result<Reading, ScanError> {
        if cages::has_cages(&cells::cut(&self.flat)) {
            return Err(ScanError::Killer);
        }

        let reading = self.look.settle();
        if reading.digits.filled().len() < fewest_digits(reading.digits.layout()) {
            return Err(ScanError::TooFewDigits);
        }

        Ok(reading)
    }
}
