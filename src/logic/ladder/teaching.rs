//! The rungs that hints use on top of those of `grading.rs`. Each stands where its weight puts it.
//!
//! A rung here may change a puzzle's hints, hardest technique and score, but never its level.

use super::rung::Rung;

pub const CLASSIC: [Rung; 0] = [];

pub const KILLER: [Rung; 0] = [];
