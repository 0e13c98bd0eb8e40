//! What a step takes for granted: the candidates that must be gone for it to hold.
//!
//! An X-Wing in rows 2 and 5, say, needs its digit to be gone from the rest of those rows, and
//! needs nothing else. A filled cell has no candidates, so it is among the premises wherever the
//! step would fail without its digit.

use super::{
    Basis, CellOrCage, Contradiction, Leftovers, Link, Pattern, Position, RectangleUse, Rule, Step,
    StrongLink, SumUse,
};
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet, House, Layout};

impl Step {
    /// The absent candidates that the step relies on. `position` is the one that it was found in.
    ///
    /// For a step that weighs a cage's sets, this may hold more than it strictly needs.
    pub fn premises(&self, position: &Position) -> CandidateSet {
        let layout = position.layout();
        let scope = self.scope(position).within(layout.cells(), layout.digits());

        scope - *position.candidates()
    }

    /// The candidates, present or not, that a person would look at to check the step.
    fn scope(&self, position: &Position) -> CandidateSet {
        let target: CellSet = self.placement.iter().map(|placed| placed.cell).collect();
        let placed: DigitSet = self.placement.iter().map(|placed| placed.digit).collect();

        match &self.pattern {
            Pattern::LastInHouse(house) => whole_cells(house.cells() - target),
            Pattern::LastCandidate => whole_cells(target),
            Pattern::OnlyPlace(house) => CandidateSet::of(house.cells(), placed),
            Pattern::NakedSubset { cells, digits } => {
                CandidateSet::of(*cells, position.layout().digits() - *digits)
            }
            Pattern::HiddenSubset {
                house,
                cells,
                digits,
            } => CandidateSet::of(house.cells() - *cells, *digits),
            Pattern::Intersection {
                digit,
                source,
                target,
            } => one_digit(*digit, source.cells() - target.cells()),
            Pattern::Fish {
                digit,
                bases,
                covers,
                fins,
            } => one_digit(
                *digit,
                House::cells_of(bases) - House::cells_of(covers) - *fins,
            ),

            Pattern::Wing { pivot, pincers, .. } => {
                whole_cells(CellSet::from_iter(*pincers).with(*pivot))
            }
            Pattern::WWing {
                linking,
                ends,
                house,
                ..
            } => whole_cells(CellSet::from_iter(*ends)) | one_digit(*linking, house.cells()),
            Pattern::Chain(chain) => chain.links().iter().map(strong_link).collect(),
            Pattern::Colouring { digit, colours, .. } => {
                colouring(position, *digit, colours[0] | colours[1])
            }
            Pattern::RemotePairs { cells, .. } => whole_cells(cells.iter().copied().collect()),
            Pattern::SueDeCoq([line, block]) => whole_cells(line.cells | block.cells),
            Pattern::Forcing {
                links,
                contradiction,
            } => forcing_chain(position, links, contradiction),

            Pattern::Rectangle {
                corners,
                roof,
                used,
                ..
            } => whole_cells(*corners - *roof) | rectangle_roof(position, *roof, used),
            Pattern::Bug => whole_cells(position.layout().cells()),

            Pattern::Cage {
                cage,
                used: SumUse::Partner,
            } => partners(position, *cage, self.eliminations),
            Pattern::Cage { cage, used } => cage_sum(position, *cage, used),
            Pattern::Confined {
                cage, house, digit, ..
            } => open_sets(position, *cage) | one_digit(*digit, house.cells() - cage.cells),
            Pattern::Blocked { cage, blocker, .. } => {
                open_sets(position, *cage) | cell_or_cage(position, *blocker)
            }
            Pattern::KillerPair {
                digits, holders, ..
            } => holders
                .iter()
                .map(|&it| cell_or_cage(position, it) | CandidateSet::of(it.cells(), *digits))
                .collect(),
            Pattern::FortyFive { leftovers, used } => forty_five(position, leftovers, used),
        }
    }
}

/// `premises` cuts this down to the digits that the puzzle has.
fn whole_cells(cells: CellSet) -> CandidateSet {
    CandidateSet::of(cells, Layout::LARGEST.digits())
}

fn one_digit(digit: Digit, cells: CellSet) -> CandidateSet {
    CandidateSet::of(cells, DigitSet::only(digit))
}

fn strong_link(link: &StrongLink) -> CandidateSet {
    match link.basis {
        Basis::House(house) => one_digit(link.on.digit, house.cells()),
        Basis::Cells(cells) => whole_cells(cells),
    }
}

/// The houses whose two places join the coloured cells.
fn colouring(position: &Position, digit: Digit, coloured: CellSet) -> CandidateSet {
    let joins_two = |house: &House| {
        let places = position.places_in(*house, digit);
        places.len() == 2 && places.is_subset(coloured)
    };

    let houses = position
        .layout()
        .houses()
        .filter(joins_two)
        .map(House::cells);
    one_digit(digit, houses.collect())
}

/// Each link looks at a cell, a house or a sum, less what the links before it have ruled out.
fn forcing_chain(position: &Position, links: &[Link], broken: &Contradiction) -> CandidateSet {
    let puzzle = position.puzzle();
    let mut scope = CandidateSet::EMPTY;
    let mut ruled_out = CandidateSet::EMPTY;

    for link in links {
        scope |= link.scope(puzzle) - ruled_out;
        ruled_out |= link.rules_out(puzzle);

        if let Link::Remove(_, rule) = link {
            scope |= digits_counted_by(rule, position);
        }
    }

    if let Contradiction::Broken(rule) = broken {
        scope |= digits_counted_by(rule, position);
    }

    scope | (broken.scope(puzzle) - ruled_out)
}

/// The filled cells that went into a rule's sum.
fn digits_counted_by(rule: &Rule, position: &Position) -> CandidateSet {
    match rule {
        Rule::Cage(cage) => placed_in_cage(position, cage.cells),
        Rule::House(_) => CandidateSet::EMPTY,
        Rule::FortyFive(leftovers) => whole_cells(leftovers.counted_digits(position)),
    }
}

fn rectangle_roof(position: &Position, roof: CellSet, used: &RectangleUse) -> CandidateSet {
    match *used {
        RectangleUse::OneCorner => CandidateSet::EMPTY,
        RectangleUse::SharedExtra(_) => whole_cells(roof),
        RectangleUse::Subset { partners, .. } => whole_cells(roof | partners),
        RectangleUse::Locked { house, digit } => one_digit(digit, house.cells()),
        RectangleUse::Hidden { corner, digit } => {
            let [row, column, _] = position.layout().houses_of(corner);
            one_digit(digit, row.cells() | column.cells())
        }
    }
}

/// Each candidate that is `lost` needs its partner to be gone from the cage's other blank.
fn partners(position: &Position, cage: Cage, lost: CandidateSet) -> CandidateSet {
    let partners_of =
        |cell| CandidateSet::of(cage.cells.without(cell), lost.at(cell).partners(cage.sum));

    placed_in_cage(position, cage.cells) | cage.cells.iter().map(partners_of).collect()
}

fn cage_sum(position: &Position, cage: Cage, used: &SumUse) -> CandidateSet {
    match used {
        SumUse::LastCell | SumUse::Combinations(_) => placed_in_cage(position, cage.cells),
        _ => open_sets(position, cage),
    }
}

/// What decides which of a real cage's sets are open.
fn open_sets(position: &Position, cage: Cage) -> CandidateSet {
    placed_in_cage(position, cage.cells) | digits_of_sets(position, cage)
}

/// A digit that is in none of the combinations has no bearing on which of them are open.
fn digits_of_sets(position: &Position, cage: Cage) -> CandidateSet {
    CandidateSet::of(
        cage.cells,
        cage.combinations(position.layout())
            .iter()
            .copied()
            .collect(),
    )
}

/// The filled cells of the cage that `blanks` are in.
fn placed_in_cage(position: &Position, blanks: CellSet) -> CandidateSet {
    let cage = blanks
        .first()
        .and_then(|cell| position.puzzle().cage_at(cell));
    let cells = cage.map_or(CellSet::EMPTY, |cage| cage.cells);

    whole_cells(cells - position.blanks())
}

/// What decides which digits it needs.
fn cell_or_cage(position: &Position, holder: CellOrCage) -> CandidateSet {
    match holder {
        CellOrCage::Cell(cell) => whole_cells(CellSet::only(cell)),
        CellOrCage::Cage(cage) => open_sets(position, cage),
    }
}

fn forty_five(position: &Position, leftovers: &Leftovers, used: &SumUse) -> CandidateSet {
    let counted_digits = whole_cells(leftovers.counted_digits(position));

    match used {
        SumUse::LastCell => counted_digits,
        SumUse::Fillings => counted_digits | whole_cells(leftovers.cells()),
        _ => counted_digits | digits_of_sets(position, leftovers.as_cage()),
    }
}
