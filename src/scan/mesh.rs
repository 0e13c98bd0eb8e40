//! Where a grid's cells lie in a picture.
//!
//! A spot on a mesh is measured in cells, from the grid's top left corner.

use image::RgbImage;
use imageproc::geometric_transformations::Projection;

use super::bend::Bend;
use super::outlines::{Outline, is_near, rectangle};
use super::photo::{Coords, Photo};

#[derive(Clone, Copy)]
pub struct Mesh {
    /// How many rows it has, and how many columns.
    pub size: usize,
    perspective: Projection,
    /// The bend along the x axis, and along the y axis.
    pub bends: [Bend; 2],
}

impl Mesh {
    /// A flat mesh that fills an outline, unless that has three corners in line.
    pub fn spanning(outline: &Outline, size: usize) -> Option<Self> {
        let pairs = |corners: Outline| corners.map(|corner| (corner.x, corner.y));
        let own = rectangle(Coords::zeros(), Coords::repeat(size as f32));

        Some(Self {
            size,
            perspective: Projection::from_control_points(pairs(own), pairs(*outline))?,
            bends: Default::default(),
        })
    }

    /// A flat mesh that lies this many cells further on.
    pub fn shifted(&self, step: Coords) -> Option<Self> {
        let outline = self.outline_between(step, step.add_scalar(self.size as f32));

        Self::spanning(&outline, self.size)
    }

    pub fn outline(&self) -> Outline {
        self.outline_between(Coords::zeros(), Coords::repeat(self.size as f32))
    }

    /// Where a rectangle of the mesh lies in the picture.
    pub fn outline_between(&self, top_left: Coords, bottom_right: Coords) -> Outline {
        rectangle(top_left, bottom_right).map(|corner| self.in_picture(corner))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.size == other.size && is_near(&self.outline(), &other.outline(), 0.03)
    }

    pub fn covers_middle_of(&self, other: &Self) -> bool {
        let middle = other.in_picture(Coords::repeat(other.size as f32 / 2.0));
        let (x, y) = self.perspective.invert() * (middle.x, middle.y);

        self.centred(Coords::new(x, y)).amax() < 1.0
    }

    /// The grid as a flat picture of `pitch` pixels a cell, with `margin` pixels all round it.
    pub fn flatten(&self, photo: &Photo, pitch: usize, margin: usize) -> RgbImage {
        let side = self.size * pitch + 2 * margin;
        let on_mesh = |pixel: Coords| pixel.add_scalar(-(margin as f32)) / pitch as f32;

        photo.lift(side as u32, |pixel| self.in_picture(on_mesh(pixel)))
    }

    /// A spot as a bend takes it, with the grid's sides at -1 and 1.
    pub fn centred(&self, spot: Coords) -> Coords {
        (2.0 * spot / self.size as f32).add_scalar(-1.0)
    }

    fn in_picture(&self, spot: Coords) -> Coords {
        let centred = self.centred(spot);
        let bent = (
            spot.x + self.bends[0].at(centred),
            spot.y + self.bends[1].at(centred),
        );
        let (x, y) = self.perspective * bent;

        Coords::new(x, y)
    }
}
