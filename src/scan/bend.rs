//! How far curved paper has moved a grid's lines along one axis, as a cubic in both coordinates.

use nalgebra::{SMatrix, SVector};

use super::photo::Coords;

const TERMS: usize = 10;

/// The rounds of a fit. Each ignores the samples that the one before missed by more cells than this.
const TOLERANCES: [f32; 5] = [0.5, 0.25, 0.18, 0.12, 0.1];

/// Keeps the cubic flat where there are no samples to hold it.
const STIFFNESS: f32 = 0.05;

#[derive(Clone, Copy, Default)]
pub struct Bend(SVector<f32, TERMS>);

/// How far a line was seen to have moved, at a spot whose coordinates run from -1 to 1.
pub struct Displacement {
    pub spot: Coords,
    pub distance: f32,
    pub weight: f32,
}

impl Bend {
    /// Fits by least squares, and disregards the samples that have caught a digit or a cage.
    pub fn fit(samples: &[Displacement]) -> Self {
        let mut bend = Self::default();

        for tolerance in TOLERANCES {
            let mut products = SMatrix::<f32, TERMS, TERMS>::identity() * STIFFNESS;
            let mut targets = SVector::zeros();

            for sample in samples {
                let miss = (sample.distance - bend.at(sample.spot)) / tolerance;
                let weight = sample.weight * (1.0 - miss * miss).max(0.0).powi(2);
                let terms = terms(sample.spot);

                products += weight * terms * terms.transpose();
                targets += weight * sample.distance * terms;
            }

            if let Some(equations) = products.cholesky() {
                bend = Self(equations.solve(&targets));
            }
        }

        bend
    }

    pub fn at(&self, spot: Coords) -> f32 {
        self.0.dot(&terms(spot))
    }
}

fn terms(spot: Coords) -> SVector<f32, TERMS> {
    let x = spot.x;
    let y = spot.y;
    let xx = x * x;
    let yy = y * y;

    [1.0, x, y, xx, x * y, yy, xx * x, xx * y, x * yy, yy * y].into()
}
