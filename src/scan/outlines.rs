//! Proposes four-cornered outlines that may be a grid's. Most are not, which later steps find out.

use image::{GrayImage, Luma, RgbImage, imageops};
use imageproc::distance_transform::Norm;
use imageproc::filter::box_filter;
use imageproc::geometry::convex_hull;
use imageproc::morphology::dilate;
use imageproc::point::Point;
use imageproc::region_labelling::{Connectivity, connected_components};
use itertools::Itertools;

use super::photo::Coords;

/// The corners, clockwise from the top left.
pub type Outline = [Coords; 4];

/// The search is made in a copy of this many pixels.
const SEARCHED_PIXELS: f32 = 480_000.0;

/// A pixel is compared with the mean of those that are no further away than this.
const SURROUNDINGS: u32 = 12;

const HALF_A_GAP: u8 = 5;

const SHAPES_PER_MASK: usize = 3;

/// A smaller shape has no room for digits that could be read.
const SMALLEST_SHAPE: i32 = 90;

pub fn propose(picture: &RgbImage) -> Vec<Outline> {
    let size = Coords::new(picture.width() as f32, picture.height() as f32);
    let scale = (SEARCHED_PIXELS / size.product()).sqrt();

    let [width, height] = [size.x, size.y].map(|side| (side * scale).ceil() as u32);
    let small = imageops::resize(picture, width, height, imageops::FilterType::Triangle);

    let hulls = masks(&small).into_iter().flat_map(largest_hulls);
    let found = hulls
        .flat_map(|hull| {
            [
                by_longest_sides(&hull),
                by_extremes(&hull),
                by_bounds(&hull),
            ]
        })
        .flatten()
        .map(|outline| outline.map(|corner| corner / scale));

    // A screenshot may be cropped so tightly that the grid has no frame left.
    let whole = rectangle(Coords::zeros(), size);

    let mut outlines = Vec::new();
    for outline in found.chain([whole]) {
        if !outlines.iter().any(|known| is_near(known, &outline, 0.03)) {
            outlines.push(outline);
        }
    }

    outlines
}

/// Whether no corner of the two is further off than this share of the first one's diagonal.
pub fn is_near(first: &Outline, second: &Outline, share: f32) -> bool {
    let tolerance = share * (first[2] - first[0]).norm();

    (0..4).all(|corner| (first[corner] - second[corner]).norm() <= tolerance)
}

/// The pixels that may be lines: darker than their surroundings, much darker, lighter, or at an edge.
fn masks(picture: &RgbImage) -> [GrayImage; 5] {
    let (width, height) = picture.dimensions();
    let grey = imageops::grayscale(picture);
    let means = box_filter(&grey, SURROUNDINGS, SURROUNDINGS);

    let mask = |is_line: &dyn Fn(u32, u32) -> bool| {
        GrayImage::from_fn(width, height, |x, y| Luma([u8::from(is_line(x, y))]))
    };
    let light = |x, y| f32::from(grey[(x, y)][0]);
    let mean = |x, y| f32::from(means[(x, y)][0]);

    // Some apps set their boxes or their cells apart, and only thick edges join those into one shape.
    let edges = mask(&|x, y| colour_change(picture, x, y) > 8);
    let thick_edges = dilate(&edges, Norm::LInf, HALF_A_GAP);

    [
        mask(&|x, y| light(x, y) < 0.95 * mean(x, y)),
        mask(&|x, y| light(x, y) < 0.85 * mean(x, y)),
        mask(&|x, y| light(x, y) > mean(x, y) + 6.0),
        edges,
        thick_edges,
    ]
}

/// The most that any channel differs between a pixel and those to its right and below it.
fn colour_change(picture: &RgbImage, x: u32, y: u32) -> u8 {
    let here = picture[(x, y)];
    let neighbours = [(x + 1, y), (x, y + 1)];

    neighbours
        .into_iter()
        .filter_map(|(x, y)| picture.get_pixel_checked(x, y))
        .flat_map(|other| [0, 1, 2].map(|channel| here[channel].abs_diff(other[channel])))
        .fold(0, u8::max)
}

/// The convex hulls of the largest connected shapes that are about as wide as they are tall.
fn largest_hulls(mask: GrayImage) -> Vec<Vec<Coords>> {
    let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));
    let count = labels.iter().copied().fold(0, u32::max) as usize;

    // Only the ends of a row's runs can be on a hull.
    let mut shapes = vec![Vec::new(); count + 1];
    for (row, y) in labels.chunks(labels.width() as usize).zip(0..) {
        let mut x = 0;

        for run in row.chunk_by(u32::eq) {
            let end = x + run.len() as i32;
            shapes[run[0] as usize].extend([Point::new(x, y), Point::new(end - 1, y)]);
            x = end;
        }
    }

    let to_spot = |point: Point<i32>| Coords::new(point.x as f32, point.y as f32).add_scalar(0.5);

    // The first label is the background's.
    (shapes.into_iter().skip(1))
        .filter_map(|shape| Some((squarish_area(&shape)?, shape)))
        .k_largest_by_key(SHAPES_PER_MASK, |(area, _)| *area)
        .map(|(_, shape)| convex_hull(shape).into_iter().map(to_spot).collect())
        .collect()
}

fn squarish_area(shape: &[Point<i32>]) -> Option<i32> {
    let (left, right) = shape.iter().map(|point| point.x).minmax().into_option()?;
    let (top, bottom) = shape.iter().map(|point| point.y).minmax().into_option()?;

    let width = right - left;
    let height = bottom - top;
    let short = width.min(height);
    let long = width.max(height);

    (short >= SMALLEST_SHAPE && long <= 2 * short).then_some(width * height)
}

/// The upright box around it. It suits a grid on a screen that has no frame, and looks like a `#`.
fn by_bounds(hull: &[Coords]) -> Option<Outline> {
    let top_left = hull.iter().copied().reduce(|a, b| a.inf(&b))?;
    let bottom_right = hull.iter().copied().reduce(|a, b| a.sup(&b))?;

    Some(rectangle(top_left, bottom_right))
}

pub fn rectangle(top_left: Coords, bottom_right: Coords) -> Outline {
    let top_right = Coords::new(bottom_right.x, top_left.y);
    let bottom_left = Coords::new(top_left.x, bottom_right.y);

    [top_left, top_right, bottom_right, bottom_left]
}

/// The points that reach furthest along each diagonal. It suits a grid that is nearly upright.
fn by_extremes(hull: &[Coords]) -> Option<Outline> {
    let diagonals = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Coords::from);

    let furthest = |diagonal: Coords| {
        let points = hull.iter().copied();
        points.max_by(|a, b| a.dot(&diagonal).total_cmp(&b.dot(&diagonal)))
    };

    diagonals.into_iter().filter_map(furthest).collect_array()
}

/// Where the longest sides meet. It suits a grid that is tilted, or has a corner round or hidden.
fn by_longest_sides(hull: &[Coords]) -> Option<Outline> {
    /// Two sides that turn by less than this many radians are the same side of the grid.
    const SAME_SIDE: f32 = 0.6;

    let sides = hull.iter().circular_tuple_windows();
    let longest_first = sides
        .map(|(&start, &end)| (start, end - start))
        .sorted_by(|(_, a), (_, b)| b.norm().total_cmp(&a.norm()));

    let mut chosen: Vec<(Coords, Coords)> = Vec::new();
    for (start, run) in longest_first {
        if chosen.len() < 4
            && chosen
                .iter()
                .all(|(_, other)| other.angle(&run) > SAME_SIDE)
        {
            chosen.push((start, run));
        }
    }
    chosen.sort_by(|(_, a), (_, b)| bearing(*a).total_cmp(&bearing(*b)));

    let meetings =
        chosen
            .iter()
            .circular_tuple_windows()
            .map(|(&(start, run), &(other_start, other_run))| {
                start + run * (other_start - start).perp(&other_run) / run.perp(&other_run)
            });

    clockwise(meetings.collect_array()?)
}

fn clockwise(mut corners: Outline) -> Option<Outline> {
    let middle = corners.iter().sum::<Coords>() / 4.0;
    corners.sort_by(|a, b| bearing(a - middle).total_cmp(&bearing(b - middle)));

    // Parallel sides meet nowhere.
    middle.sum().is_finite().then_some(corners)
}

/// An angle that grows clockwise, from the left.
fn bearing(direction: Coords) -> f32 {
    direction.y.atan2(direction.x)
}
