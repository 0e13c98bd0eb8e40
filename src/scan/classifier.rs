//! Tells which digit a cell holds, with a small convolutional network.
//!
//! `scripts/digits/train.py` makes its weights, and has the same table of layers.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use crate::puzzle::Digit;

/// The side of the square that is classified, in pixels.
pub const INPUT: usize = 28;

/// For each layer: a scale, the biases, and the weights as signed bytes that the scale multiplies.
const WEIGHTS: &[u8] = include_bytes!("../../assets/scan/digits.bin");

/// Each layer's kernel, stride, padding and outputs.
const SHAPES: [[usize; 4]; 6] = [
    [5, 2, 2, 16],
    [3, 2, 1, 32],
    [3, 1, 1, 32],
    [3, 2, 1, 32],
    [4, 1, 0, 64],
    [1, 1, 0, 10],
];

static NETWORK: LazyLock<Vec<Convolution>> = LazyLock::new(load);

/// How likely a cell is to be blank, or to hold only notes, and then to hold each digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds(pub [f32; 10]);

impl Odds {
    pub const BLANK: Self = Self([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);

    /// The same, but never sure that the cell is blank.
    pub fn doubting_blank(mut self) -> Self {
        self.0[0] = self.0[0].min(0.5);
        self
    }

    /// Each thing that the cell may hold, with its probability, and the likeliest first.
    pub fn ranked(self) -> impl Iterator<Item = (Option<Digit>, f32)> {
        let contents = (0..).map(Digit::new);

        contents
            .zip(self.0)
            .sorted_by(|(_, a), (_, b)| b.total_cmp(a))
    }
}

/// `input` has the ink of each pixel from 0 to 1, row by row.
pub fn classify(input: &[f32]) -> Odds {
    let scores = NETWORK
        .iter()
        .fold(input.to_vec(), |values, layer| layer.apply(&values));

    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let shares: [f32; 10] = std::array::from_fn(|class| (scores[class] - highest).exp());
    let total: f32 = shares.iter().sum();

    Odds(shares.map(|share| share / total))
}

struct Convolution {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By the kernel's row, its column, the input and the output.
    weights: Vec<f32>,
}

fn load() -> Vec<Convolution> {
    let mut rest = WEIGHTS;
    let mut inputs = 1;

    let layer = |[kernel, stride, padding, outputs]: [usize; 4]| {
        let (floats, bytes);
        (floats, rest) = rest.split_at(size_of::<f32>() * (1 + outputs));
        (bytes, rest) = rest.split_at(kernel * kernel * inputs * outputs);

        let floats = floats
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect_vec();
        let weight = |byte: &u8| floats[0] * f32::from(byte.cast_signed());

        Convolution {
            kernel,
            stride,
            padding,
            inputs: std::mem::replace(&mut inputs, outputs),
            biases: floats[1..].to_vec(),
            weights: bytes.iter().map(weight).collect(),
        }
    };

    SHAPES.map(layer).into()
}

impl Convolution {
    /// Takes and gives a square of pixels, row by row, with each pixel's channels together.
    fn apply(&self, values: &[f32]) -> Vec<f32> {
        let side = (values.len() / self.inputs).isqrt();
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;

        // There is nothing to read where the kernel hangs over the edge.
        let source = |place: usize, tap: usize| {
            let padded = place * self.stride + tap;
            padded
                .checked_sub(self.padding)
                .filter(|&inside| inside < side)
        };

        let mut result = Vec::with_capacity(new_side * new_side * self.biases.len());
        for (y, x) in iproduct!(0..new_side, 0..new_side) {
            let mut sums = self.biases.clone();

            let taps = iproduct!(0..self.kernel, 0..self.kernel);
            for ((down, right), weights) in taps.zip(self.weights.chunks(self.inputs * sums.len()))
            {
                if let (Some(row), Some(column)) = (source(y, down), source(x, right)) {
                    let pixel = &values[(row * side + column) * self.inputs..][..self.inputs];
                    add_products(&mut sums, pixel, weights);
                }
            }

            result.extend(sums);
        }

        result
    }
}

/// A negative input counts as nothing, which is the rectifier between one layer and the next.
fn add_products(sums: &mut [f32], inputs: &[f32], weights: &[f32]) {
    for (&input, weights) in inputs.iter().zip(weights.chunks(sums.len())) {
        if input > 0.0 {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
    }
}
