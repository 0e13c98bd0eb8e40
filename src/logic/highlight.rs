//! Picks the [`Focus`] of each kind of pattern.
//!
//! The match has no catch-all arm, so a new pattern does not compile until it has a focus.

use super::{
    Arm, CellOrCage, Chain, Contradiction, Focus, Link, Pattern, Position, RectangleUse, Step,
};
use crate::puzzle::{Cage, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

impl Step {
    /// What to highlight for this step. `position` is the one in which it was found.
    pub fn focus(&self, position: &Position) -> Focus {
        let mut focus = self.focus_of_pattern(position);
        focus.candidates |= needed_digits(position, self);

        focus
    }

    fn focus_of_pattern(&self, position: &Position) -> Focus {
        match &self.pattern {
            Pattern::LastInHouse(house) | Pattern::OnlyPlace(house) => {
                Focus::default().in_houses([*house])
            }
            Pattern::LastCandidate => last_candidate(position, self),

            Pattern::NakedSubset { cells, digits } => naked_subset(position, self, *cells, *digits),
            Pattern::HiddenSubset {
                house,
                cells,
                digits,
            } => Focus::on_candidates(position, *cells, *digits).in_houses([*house]),
            Pattern::Intersection { digit, source, .. } => places_in(position, &[*source], *digit),
            Pattern::Fish {
                digit, bases, fins, ..
            } => Focus {
                opposites: position.candidates_for(*digit, *fins),
                ..places_in(position, bases, *digit)
            },

            Pattern::Wing { pivot, pincers, .. } => {
                let cells = CellSet::from_iter(*pincers).with(*pivot);
                Focus::on_candidates(position, cells, position.layout().digits())
            }
            Pattern::WWing {
                linking,
                ends,
                house,
                bridge,
                ..
            } => w_wing(position, *linking, *ends, *bridge).in_houses([*house]),
            Pattern::Chain(chain) => alternating_chain(chain),
            Pattern::Colouring { digit, colours, .. } => Focus::on_two_sides(
                position.candidates_for(*digit, colours[0]),
                position.candidates_for(*digit, colours[1]),
            ),
            Pattern::RemotePairs { digits, cells } => remote_pairs(position, *digits, cells),
            Pattern::SueDeCoq(arms) => sue_de_coq(position, arms),
            Pattern::Forcing {
                links,
                contradiction,
            } => forcing_chain(links, contradiction),

            Pattern::Rectangle {
                corners,
                digits,
                used,
                ..
            } => rectangle(position, *corners, *digits, used),
            Pattern::Bug => Focus::default(),

            Pattern::Cage { cage, .. } => {
                Focus::default().in_unit(position.whole_cage(*cage).cells)
            }
            Pattern::Confined {
                cage, house, digit, ..
            } => Focus {
                cells: cage.cells,
                ..places_in(position, &[*house], *digit)
            },
            Pattern::Blocked { cage, blocker, .. } => blocked_cage(position, *cage, blocker),
            Pattern::KillerPair {
                digits,
                house,
                holders: [first, second],
            } => Focus::on_candidates(position, first.cells() | second.cells(), *digits)
                .in_houses([*house]),
            Pattern::FortyFive { leftovers, .. } => {
                Focus::on_cells(leftovers.cells()).in_unit(leftovers.region())
            }
        }
    }
}

/// Marks the three houses of the cell that is filled.
fn last_candidate(position: &Position, step: &Step) -> Focus {
    let Some(placement) = step.placement else {
        return Focus::default();
    };

    Focus::default().in_houses(position.layout().houses_of(placement.cell))
}

/// A subset can lie in both a line and a box. Only a house that loses candidates is marked.
fn naked_subset(position: &Position, step: &Step, cells: CellSet, digits: DigitSet) -> Focus {
    Focus::on_candidates(position, cells, digits)
        .in_houses(step.changed_houses(position.layout(), cells))
}

/// Marks `houses`, and the places for `digit` in them.
fn places_in(position: &Position, houses: &[House], digit: Digit) -> Focus {
    let places = houses
        .iter()
        .map(|&house| position.places_in(house, digit))
        .collect();

    Focus::on_candidates(position, places, DigitSet::only(digit)).in_houses(houses.iter().copied())
}

fn w_wing(position: &Position, linking: Digit, ends: [Cell; 2], bridge: [Cell; 2]) -> Focus {
    let ends = CellSet::from_iter(ends);
    let bridge = CellSet::from_iter(bridge);

    Focus {
        cells: ends | bridge,
        opposites: position.candidates_for(linking, bridge),
        ..Focus::on_candidates(position, ends, position.layout().digits())
    }
}

/// The two sides are the candidates that the chain makes true, and those that it makes false.
fn alternating_chain(chain: &Chain) -> Focus {
    let links = chain.links();
    let made_true = links.iter().map(|link| link.on.candidates()).collect();
    let made_false = links.iter().map(|link| link.off.candidates()).collect();

    let focus = Focus {
        cells: links.iter().map(|link| link.cells()).collect(),
        ..Focus::on_two_sides(made_true, made_false)
    };

    // The frames of more houses than two would cover the grid, and hide the arrows.
    if links.len() > 2 {
        return focus;
    }
    focus.in_houses(links.iter().filter_map(|link| link.house()))
}

/// The two sides are the digits of the line, and those that only the box holds.
fn sue_de_coq(position: &Position, [line, block]: &[Arm; 2]) -> Focus {
    let in_line = position.candidates().within(line.cells, line.digits);
    let in_box = position.candidates().within(block.cells, block.digits);

    Focus::on_two_sides(in_line, in_box - in_line).in_houses([line.house, block.house])
}

/// The two sides alternate along the chain, as the two digits do.
fn remote_pairs(position: &Position, digits: DigitSet, chain: &[Cell]) -> Focus {
    let every_other_from = |start: usize| {
        let cells = chain.iter().copied().skip(start).step_by(2).collect();
        position.candidates().within(cells, digits)
    };

    Focus::on_two_sides(every_other_from(0), every_other_from(1))
}

/// The two sides are what the links place and what they remove. What they break is the unit.
fn forcing_chain(links: &[Link], contradiction: &Contradiction) -> Focus {
    let mut placed = CandidateSet::EMPTY;
    let mut removed = CandidateSet::EMPTY;

    for link in links {
        match link {
            Link::Place(placement, _) => placed |= CandidateSet::only(*placement),
            Link::Remove(candidates, _) => removed |= *candidates,
        }
    }

    Focus::on_two_sides(placed, removed).in_unit(contradiction.cells())
}

fn rectangle(position: &Position, corners: CellSet, pair: DigitSet, used: &RectangleUse) -> Focus {
    let on_corners = Focus::on_candidates(position, corners, pair);

    match *used {
        RectangleUse::OneCorner | RectangleUse::SharedExtra(_) => on_corners,
        RectangleUse::Locked { house, .. } => on_corners.in_houses([house]),
        RectangleUse::Hidden { corner, .. } => {
            let [row, column, _] = position.layout().houses_of(corner);
            on_corners.in_houses([row, column])
        }
        RectangleUse::Subset {
            house,
            partners,
            digits,
        } => {
            let cells = corners | partners;

            Focus {
                cells,
                opposites: position.candidates().within(cells & house.cells(), digits),
                ..on_corners.in_houses([house])
            }
        }
    }
}

/// Marks where the summed cells can have the digits that the step finds them to need.
fn needed_digits(position: &Position, step: &Step) -> CandidateSet {
    let Some(cells) = step.pattern.summed_cells() else {
        return CandidateSet::EMPTY;
    };

    let digits = step.eliminations_around_sum().digits();
    let digits = digits | step.pattern.digit_of_sum().into_iter().collect();

    position.candidates().within(cells, digits) - step.eliminations
}

fn blocked_cage(position: &Position, cage: Cage, blocker: &CellOrCage) -> Focus {
    let on_blocker = match *blocker {
        CellOrCage::Cell(cell) => {
            Focus::on_candidates(position, CellSet::only(cell), position.layout().digits())
        }
        CellOrCage::Cage(other) => Focus::on_cells(other.cells),
    };

    on_blocker.in_unit(position.whole_cage(cage).cells)
}
