//! The rungs that hints use on top of those of `grading.rs`. Each stands where its weight puts it.
//!
//! A rung here may change a puzzle's hints, hardest technique and score, but never its level.

use super::rung::{Rung, rung};
use crate::logic::Technique::*;
use crate::logic::techniques::{
    almost_locked, chains, fish, forcing, killer_pairs, sue_de_coq, uniqueness,
};
use crate::puzzle::Level::*;

/// The first four come between BUG+1 and the X-Chain, and the rest before the forcing chain.
pub const CLASSIC: [Rung; 9] = [
    rung(Extreme, 8.75, FinnedXWing, fish::finned::<2>),
    rung(Extreme, 8.8, EmptyRectangle, chains::empty_rectangle),
    rung(Extreme, 8.85, HiddenRectangle, uniqueness::hidden),
    rung(Extreme, 8.9, FinnedSwordfish, fish::finned::<3>),
    rung(Extreme, 9.3, Aic, chains::aic),
    rung(Extreme, 9.5, GroupedAic, chains::grouped_aic),
    rung(Extreme, 9.6, SueDeCoq, sue_de_coq::sue_de_coq),
    rung(Extreme, 9.7, AlsXz, almost_locked::xz),
    rung(Extreme, 9.8, AlsXyWing, almost_locked::xy_wing),
];

/// The killer pair follows the blocked combination, which reasons from the same two things.
pub const KILLER: [Rung; 3] = [
    rung(Expert, 7.45, KillerPair, killer_pairs::killer_pair),
    rung(Extreme, 10.05, ForcingChain, forcing::through_cages),
    rung(Extreme, 10.1, ForcingChain, forcing::through_houses),
];
