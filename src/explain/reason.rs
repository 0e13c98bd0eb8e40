//! Puts a stage's text together, and sends each kind of pattern to the file that words it.
//!
//! The match has no catch-all arm, so a new pattern does not compile until it has its sentences.

use super::scene::{Detail, Scene};
use super::{
    alternating, cages, colouring, forcing, forty_five, houses, killer_pairs, singles, uniqueness,
    wings,
};
use crate::logic::{Pattern, Stage};
use crate::puzzle::Puzzle;

/// A step's name and its reason together stay within this many characters, unless it is a chain.
pub const LONGEST_TEXT: usize = 600;

/// Why the stage's step holds, and what follows, in as much detail as there is room for.
pub fn reason(stage: &Stage, puzzle: &Puzzle) -> String {
    let room = LONGEST_TEXT - stage.step.technique.name().len() - ". ".len();
    let told_in = |detail| tell(&Scene::new(stage, puzzle, detail));

    [Detail::Full, Detail::WithoutReminders, Detail::Brief]
        .into_iter()
        .map(told_in)
        .find(|text| text.chars().count() <= room)
        .unwrap_or_else(|| told_in(Detail::Bare))
}

fn tell(scene: &Scene) -> String {
    // A single asks its question first, so it places the groundwork itself.
    if scene.step.technique.is_single() {
        return step(scene);
    }

    let mut sentences = cages::groundwork(scene);
    sentences.push(step(scene));
    sentences.join(" ")
}

fn step(scene: &Scene) -> String {
    match &scene.step.pattern {
        Pattern::LastInHouse(house) => singles::last_in_house(scene, *house),
        Pattern::LastCandidate => singles::last_candidate(scene),
        Pattern::OnlyPlace(house) => singles::only_place(scene, *house),

        Pattern::NakedSubset { cells, digits } => houses::naked_subset(scene, *cells, *digits),
        Pattern::HiddenSubset {
            house,
            cells,
            digits,
        } => houses::hidden_subset(scene, *house, *cells, *digits),
        Pattern::Intersection {
            digit,
            source,
            target,
        } => houses::intersection(scene, *digit, *source, *target),
        Pattern::Fish {
            digit,
            bases,
            covers,
            fins,
        } => houses::fish(scene, *digit, bases, covers, *fins),
        Pattern::SueDeCoq(arms) => houses::sue_de_coq(scene, arms),

        Pattern::Wing {
            digit,
            pivot,
            pincers,
        } => wings::with_pivot(scene, *digit, *pivot, *pincers),
        Pattern::WWing {
            digit,
            linking,
            ends,
            house,
            bridge,
        } => wings::w_wing(scene, *digit, *linking, *ends, *house, *bridge),

        Pattern::Chain(chain) => alternating::chain(scene, chain),
        Pattern::Colouring {
            digit,
            colours,
            clash,
        } => colouring::simple(scene, *digit, *colours, *clash),
        Pattern::RemotePairs { digits, cells } => colouring::remote_pairs(scene, *digits, cells),
        Pattern::Forcing {
            links,
            contradiction,
        } => forcing::chain(scene, links, contradiction),

        Pattern::Rectangle {
            corners,
            digits,
            roof,
            used,
        } => uniqueness::rectangle(scene, *corners, *digits, *roof, used),
        Pattern::Bug => uniqueness::bug_plus_one(scene),

        Pattern::Cage { cage, used } => cages::cage_sum(scene, *cage, used),
        Pattern::Confined {
            cage,
            house,
            digit,
            sets,
        } => cages::confined_digit(scene, *cage, *house, *digit, sets),
        Pattern::Blocked {
            cage,
            blocker,
            blocked,
            ..
        } => cages::blocked_combination(scene, *cage, blocker, blocked),
        Pattern::KillerPair {
            digits,
            house,
            holders,
        } => killer_pairs::killer_pair(scene, *digits, *house, *holders),
        Pattern::FortyFive { leftovers, used } => forty_five::leftovers(scene, leftovers, used),
    }
}
