//! Steps and techniques in plain words, with no markup. A chain's links are numbered lines.

mod cages;
mod chains;
mod forty_five;
mod houses;
mod lessons;
#[cfg(test)]
mod tests;
mod uniqueness;
pub mod words;

pub use lessons::{Lesson, lesson};

use crate::logic::{Pattern, Position, Step};

/// Why `step` holds, and what follows. `position` is the one in which it was found.
pub fn reason(step: &Step, position: &Position) -> String {
    let scene = Scene { step, position };
    match &step.pattern {
        Pattern::LastInHouse(house) => scene.last_in_house(*house),
        Pattern::LastCandidate => scene.last_candidate(),
        Pattern::OnlyPlace(house) => scene.only_place(*house),
        Pattern::NakedSubset { cells, digits } => scene.naked_subset(*cells, *digits),
        Pattern::HiddenSubset {
            house,
            cells,
            digits,
        } => scene.hidden_subset(*house, *cells, *digits),
        Pattern::Intersection {
            digit,
            source,
            target,
        } => scene.intersection(*digit, *source, *target),
        Pattern::Fish {
            digit,
            bases,
            covers,
        } => scene.fish(*digit, bases, covers),
        Pattern::Wing {
            digit,
            pivot,
            pincers,
        } => scene.wing(*digit, *pivot, *pincers),
        Pattern::WWing {
            digit,
            linking,
            ends,
            house,
            bridge,
        } => scene.w_wing(*digit, *linking, *ends, *house, *bridge),
        Pattern::DigitChain { digit, pairs } => scene.digit_chain(*digit, pairs),
        Pattern::Colouring {
            digit,
            colours,
            clash,
        } => scene.colouring(*digit, *colours, *clash),
        Pattern::RemotePairs { digits, cells } => scene.remote_pairs(*digits, cells),
        Pattern::PairChain { digit, forced } => scene.pair_chain(*digit, forced),
        Pattern::Rectangle {
            corners,
            digits,
            roof,
            used,
        } => scene.rectangle(*corners, *digits, *roof, used),
        Pattern::Bug => scene.bug(),
        Pattern::Forcing {
            links,
            contradiction,
        } => scene.forcing(links, *contradiction),
        Pattern::Cage { cage, used } => scene.cage(*cage, used),
        Pattern::Confined {
            cage,
            house,
            digit,
            sets,
        } => scene.confined(*cage, *house, *digit, sets),
        Pattern::Blocked {
            cage,
            blocker,
            blocked,
            sets,
        } => scene.blocked(*cage, blocker, blocked, sets),
        Pattern::FortyFive { leftovers, used } => scene.forty_five(leftovers, used),
    }
}

/// A step and where it stands. Each family of techniques adds its sentences in its own file.
struct Scene<'a> {
    step: &'a Step,
    position: &'a Position<'a>,
}

impl Scene<'_> {
    /// Such as `r1c2 is 5`, or `remove 3 from r1c2 and r1c3`.
    fn conclusion(&self) -> String {
        match self.step.placement {
            Some(placement) => format!("{} is {}", placement.cell, placement.digit),
            None => format!("remove {}", words::candidates(&self.step.eliminations)),
        }
    }
}
