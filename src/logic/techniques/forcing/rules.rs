//! What each [`Rule`] makes of the candidates that a supposition has left.

use crate::logic::techniques::forty_five::Equation;
use crate::logic::techniques::open_sets::Fit;
use crate::logic::{Position, Rule};
use crate::puzzle::{Cage, CandidateSet, DigitSet, House};

/// The candidates that `rule` does not allow, or `None` if it cannot be kept at all.
pub fn consequences(rule: &Rule, position: &Position) -> Option<CandidateSet> {
    match rule {
        Rule::Cage(cage) => of_cage(*cage, position),
        Rule::House(house) => Some(of_house(*house, position)),
        Rule::FortyFive(leftovers) => match leftovers.as_hidden_cage(position.puzzle()) {
            Some(cage) => of_cage(cage, position),
            None => {
                let unused = Equation::of_leftovers(leftovers, position).unused_candidates();
                let all = position.candidates().in_cells(leftovers.cells());

                (unused != all).then_some(unused)
            }
        },
    }
}

/// The candidates that do not fit the cage, and those outside it that a needed digit rules out.
fn of_cage(cage: Cage, position: &Position) -> Option<CandidateSet> {
    let Fit { sets, misfits } = Fit::of(cage, position.open_sets(cage), position);
    let needed: DigitSet = sets.into_iter().reduce(|common, set| common & set)?;

    let left = position.candidates().in_cells(cage.cells) - misfits;
    let around = needed
        .iter()
        .map(|digit| position.seeing_all(left[digit], digit));

    Some(misfits | around.collect())
}

/// The candidates that see all of the house's places for their digit.
fn of_house(house: House, position: &Position) -> CandidateSet {
    position
        .layout()
        .digits()
        .iter()
        .map(|digit| (position.places_in(house, digit), digit))
        .filter(|(places, _)| !places.is_empty())
        .map(|(places, digit)| position.seeing_all(places, digit))
        .collect()
}
