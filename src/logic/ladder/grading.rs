//! The rungs that decide a puzzle's level.
//!
//! These tables are frozen, and a snapshot holds them so. A bank id keeps its level for ever, and
//! another rung here could change it. A new technique goes in `teaching.rs`.

use super::rung::{Rung, rung};
use crate::logic::Technique::*;
use crate::logic::techniques::{
    cages, chains, colouring, fish, forcing, forty_five, intersections, singles, subsets,
    uniqueness, wings,
};
use crate::puzzle::Level::*;

/// The number after a subset or a fish is its size.
pub const CLASSIC: [Rung; 30] = [
    rung(Easy, 1.0, FullHouse, singles::full_house),
    rung(Easy, 1.1, CrossHatching, singles::cross_hatching),
    rung(Medium, 2.0, NakedSingle, singles::naked),
    rung(Medium, 2.1, HiddenSingle, singles::hidden),
    rung(Hard, 3.0, NakedPair, subsets::naked::<2>),
    rung(Hard, 3.4, NakedTriple, subsets::naked::<3>),
    rung(Hard, 3.8, NakedQuad, subsets::naked::<4>),
    rung(Hard, 4.0, HiddenPair, subsets::hidden::<2>),
    rung(Hard, 4.4, HiddenTriple, subsets::hidden::<3>),
    rung(Hard, 4.8, HiddenQuad, subsets::hidden::<4>),
    rung(Hard, 5.0, Pointing, intersections::pointing),
    rung(Hard, 5.1, Claiming, intersections::claiming),
    rung(Expert, 6.0, XWing, fish::fish::<2>),
    rung(Expert, 7.0, Swordfish, fish::fish::<3>),
    rung(Expert, 7.05, XyWing, wings::xy),
    rung(Expert, 7.1, Jellyfish, fish::fish::<4>),
    // Colouring finds all that remote pairs do, so after it they would never be needed.
    rung(Extreme, 8.0, RemotePairs, chains::remote_pairs),
    rung(Extreme, 8.05, Skyscraper, chains::skyscraper),
    rung(Extreme, 8.1, TwoStringKite, chains::two_string_kite),
    rung(Extreme, 8.2, SimpleColouring, colouring::simple),
    rung(Extreme, 8.3, XyzWing, wings::xyz),
    rung(Extreme, 8.4, WWing, wings::w),
    rung(Extreme, 8.5, UniqueRectangle1, uniqueness::one_corner),
    rung(Extreme, 8.55, UniqueRectangle2, uniqueness::shared_extra),
    rung(Extreme, 8.6, UniqueRectangle3, uniqueness::subset),
    rung(Extreme, 8.65, UniqueRectangle4, uniqueness::locked),
    rung(Extreme, 8.7, BugPlus1, uniqueness::bug_plus_one),
    rung(Extreme, 9.0, XChain, chains::x_chain),
    rung(Extreme, 9.2, XyChain, chains::xy_chain),
    rung(Extreme, 10.0, ForcingChain, forcing::chain),
];

/// The numbers after a finder that uses sums limit how much a person has to hold in mind.
///
/// In `cages`, the number is the most open sets. In `forty_five`, the last number is the most
/// houses in the region, and one before it is the most leftover cells.
pub const KILLER: [Rung; 33] = [
    rung(Easy, 1.0, LastInCage, cages::last_cell),
    rung(Easy, 1.05, FullHouse, singles::full_house),
    rung(Easy, 1.1, NakedSingle, singles::naked),
    rung(Easy, 1.15, CrossHatching, singles::cross_hatching),
    rung(Easy, 1.2, HiddenSingle, singles::hidden),
    rung(Easy, 1.4, Innies, forty_five::lone_innie::<1>),
    rung(Easy, 1.5, Outies, forty_five::lone_outie::<1>),
    rung(Easy, 1.8, CageCombinations, cages::combinations),
    rung(Easy, 2.0, CagePartner, cages::partner),
    rung(Medium, 3.0, WideInnies, forty_five::lone_innie::<3>),
    rung(Medium, 3.1, WideOuties, forty_five::lone_outie::<3>),
    rung(Medium, 3.3, NeededDigit, cages::needed_digit::<3>),
    rung(Medium, 3.4, NakedPair, subsets::naked::<2>),
    rung(Medium, 3.5, Pointing, intersections::pointing),
    rung(Medium, 3.6, Claiming, intersections::claiming),
    rung(Medium, 3.8, CageFitting, cages::fitting::<3>),
    rung(Medium, 4.0, HiddenCage, forty_five::hidden_cage::<2, 1>),
    rung(Hard, 5.0, HiddenCage, forty_five::hidden_cage::<3, 3>),
    rung(Hard, 5.2, ConfinedDigit, cages::confined_digit::<6>),
    rung(Hard, 5.4, NeededDigit, cages::needed_digit::<6>),
    rung(Hard, 5.6, HiddenPair, subsets::hidden::<2>),
    rung(Hard, 5.8, NakedTriple, subsets::naked::<3>),
    rung(Hard, 6.0, CageFitting, cages::fitting::<6>),
    rung(Expert, 7.0, LeftoverSum, forty_five::leftover_sum::<3, 5>),
    rung(
        Expert,
        7.2,
        InnieOutieDifference,
        forty_five::difference::<3, 5>,
    ),
    rung(Expert, 7.4, BlockedCombination, cages::blocked_combination),
    rung(Expert, 7.5, HiddenCage, forty_five::hidden_cage::<4, 5>),
    rung(Expert, 7.6, HiddenTriple, subsets::hidden::<3>),
    rung(Expert, 7.7, NakedQuad, subsets::naked::<4>),
    rung(Expert, 7.8, XWing, fish::fish::<2>),
    rung(Expert, 8.0, XyWing, wings::xy),
    rung(Extreme, 9.0, CageFitting, cages::fitting::<{ usize::MAX }>),
    rung(Extreme, 10.0, ForcingChain, forcing::chain),
];
