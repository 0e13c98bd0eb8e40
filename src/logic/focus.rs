//! The parts of the grid that a step is about.

use super::{Blocker, Contradiction, Pattern, Position, RectangleUse, Step, SumUse};
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, CellSet, DigitSet, House, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The houses or cages in which the reasoning happens.
    pub units: Vec<CellSet>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The candidates that make the pattern.
    pub candidates: CandidateSet,
    /// Where a pattern has two sides, the other side's candidates.
    pub opposites: CandidateSet,
}

impl Step {
    /// The cells whose candidates a person needs to see in order to follow the step.
    pub fn cells_in_question(&self, focus: &Focus, position: &Position) -> CellSet {
        let involved = focus.cells | self.eliminations.cells();
        match self.pattern {
            Pattern::LastInHouse(_) | Pattern::LastCandidate | Pattern::OnlyPlace(_) => {
                CellSet::EMPTY
            }
            Pattern::Cage {
                used: SumUse::LastCell,
                ..
            }
            | Pattern::FortyFive {
                used: SumUse::LastCell,
                ..
            } => CellSet::EMPTY,
            Pattern::Forcing { .. } => CellSet::ALL,
            _ if position.puzzle().variant() == Variant::Classic => CellSet::ALL,
            // A Killer's blanks have so many candidates that showing them all would bury the pattern.
            Pattern::FortyFive { .. } => involved,
            _ => involved | focus.units.iter().copied().collect(),
        }
    }

    /// `position` is the one in which the step was found.
    pub fn focus(&self, position: &Position) -> Focus {
        let puzzle = position.puzzle();
        let whole = |cage: &Cage| {
            puzzle
                .cage_at(cage.head())
                .map_or(cage.cells, |cage| cage.cells)
        };
        let of = |units: Vec<CellSet>, cells: CellSet, digits: DigitSet| Focus {
            units,
            cells,
            candidates: position.candidates().within(cells, digits),
            opposites: CandidateSet::EMPTY,
        };
        let in_units = |units: Vec<CellSet>, digit| {
            let places = position.places(digit) & units.iter().copied().collect();
            of(units, places, DigitSet::only(digit))
        };
        let plain = |units| of(units, CellSet::EMPTY, DigitSet::EMPTY);
        let areas = |houses: &[House]| houses.iter().map(|house| house.cells()).collect();
        match &self.pattern {
            Pattern::LastInHouse(house) => plain(areas(&[*house])),
            Pattern::LastCandidate => plain(
                self.placement
                    .iter()
                    .flat_map(|p| areas(&p.cell.houses()))
                    .collect(),
            ),
            Pattern::OnlyPlace(house) => {
                // The digits that shut the house's other blanks.
                let Some(Candidate { cell, digit }) = self.placement else {
                    return Focus::default();
                };
                let others = (position.blanks() & house.cells()).without(cell);
                let shuts = |entry: &Candidate| {
                    entry.digit == digit && puzzle.peers(entry.cell).intersects(others)
                };
                let blockers = position
                    .grid()
                    .entries()
                    .filter(shuts)
                    .map(|entry| entry.cell)
                    .collect();
                of(areas(&[*house]), blockers, DigitSet::EMPTY)
            }
            Pattern::NakedSubset { cells, digits } => {
                let houses = cells.shared_houses().map(House::cells);
                of(
                    houses
                        .filter(|house| house.intersects(self.eliminations.cells()))
                        .collect(),
                    *cells,
                    *digits,
                )
            }
            Pattern::HiddenSubset {
                house,
                cells,
                digits,
            } => of(areas(&[*house]), *cells, *digits),
            Pattern::Intersection { digit, source, .. } => in_units(areas(&[*source]), *digit),
            Pattern::Fish { digit, bases, .. } => in_units(areas(bases), *digit),
            Pattern::Wing { pivot, pincers, .. } => {
                of(vec![], cells(pincers).with(*pivot), DigitSet::ALL)
            }
            Pattern::WWing {
                linking,
                ends,
                house,
                bridge,
                ..
            } => Focus {
                cells: cells(ends) | cells(bridge),
                opposites: position
                    .candidates()
                    .within(cells(bridge), DigitSet::only(*linking)),
                ..of(areas(&[*house]), cells(ends), DigitSet::ALL)
            },
            Pattern::DigitChain { digit, pairs } => {
                let side = |end: usize| {
                    pairs
                        .iter()
                        .map(|(_, pair)| Candidate::new(pair[end], *digit))
                        .collect()
                };
                two_sided(
                    pairs.iter().map(|(house, _)| house.cells()).collect(),
                    side(1),
                    side(0),
                )
            }
            Pattern::Colouring { digit, colours, .. } => {
                let [first, second] = colours
                    .map(|cells| position.candidates().within(cells, DigitSet::only(*digit)));
                two_sided(vec![], first, second)
            }
            Pattern::RemotePairs {
                digits,
                cells: chain,
            } => {
                let side = |skip| chain.iter().copied().skip(skip).step_by(2).collect();
                let [first, second] =
                    [0, 1].map(|skip| position.candidates().within(side(skip), *digits));
                two_sided(vec![], first, second)
            }
            Pattern::PairChain { forced, .. } => two_sided(
                vec![],
                forced.iter().copied().collect(),
                CandidateSet::EMPTY,
            ),
            Pattern::Rectangle {
                corners,
                digits,
                used,
                ..
            } => match *used {
                RectangleUse::OneCorner | RectangleUse::SharedExtra(_) => {
                    of(vec![], *corners, *digits)
                }
                RectangleUse::Locked { house, .. } => of(areas(&[house]), *corners, *digits),
                RectangleUse::Subset {
                    house,
                    partners,
                    digits: subset,
                } => Focus {
                    cells: *corners | partners,
                    opposites: position
                        .candidates()
                        .within((*corners | partners) & house.cells(), subset),
                    ..of(areas(&[house]), *corners, *digits)
                },
            },
            Pattern::Bug => Focus::default(),
            Pattern::Forcing {
                links,
                contradiction,
            } => {
                let broken = match *contradiction {
                    Contradiction::NoCandidate(cell) | Contradiction::WrongSum { cell, .. } => {
                        CellSet::only(cell)
                    }
                    Contradiction::NoPlace(house, _) => house.cells(),
                };
                two_sided(
                    vec![broken],
                    links.iter().map(|link| link.placement).collect(),
                    CandidateSet::EMPTY,
                )
            }
            Pattern::Cage {
                cage,
                used: SumUse::Needs { digit, .. },
            } => in_units(vec![whole(cage)], *digit),
            Pattern::Cage { cage, .. } => plain(vec![whole(cage)]),
            Pattern::Confined {
                cage, house, digit, ..
            } => Focus {
                cells: cage.cells,
                ..in_units(areas(&[*house]), *digit)
            },
            Pattern::Blocked { cage, blocker, .. } => match blocker {
                Blocker::Cell(cell) => of(vec![whole(cage)], CellSet::only(*cell), DigitSet::ALL),
                Blocker::Cage(other) => of(vec![whole(cage)], other.cells, DigitSet::EMPTY),
            },
            Pattern::FortyFive { leftovers, used } => {
                let digits = if let SumUse::Needs { digit, .. } = used {
                    DigitSet::only(*digit)
                } else {
                    DigitSet::EMPTY
                };
                of(
                    vec![leftovers.region()],
                    leftovers.innies | leftovers.outies,
                    digits,
                )
            }
        }
    }
}

fn cells(pair: &[Cell; 2]) -> CellSet {
    pair.iter().copied().collect()
}

fn two_sided(units: Vec<CellSet>, candidates: CandidateSet, opposites: CandidateSet) -> Focus {
    Focus {
        units,
        cells: candidates.cells() | opposites.cells(),
        candidates,
        opposites,
    }
}
