//! Fish: the X-Wing, the Swordfish and the Jellyfish, which are one idea at sizes 2, 3 and 4.
//!
//! The parallel lines that hold the pattern are its bases, and the crossing lines are its covers.

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::index_set::IndexSet;
use super::locked_sets;
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, Digit, House, HouseKind, Layout};

/// All the rows, or all the columns.
type Lines = &'static [House];

/// The lines that can be bases and those that can be covers, both ways round.
fn directions(layout: Layout) -> [(Lines, Lines); 2] {
    let rows = layout.houses_of_kind(HouseKind::Row);
    let columns = layout.houses_of_kind(HouseKind::Column);

    [(rows, columns), (columns, rows)]
}

/// Fish: all of a digit's places in `SIZE` parallel lines lie in `SIZE` crossing lines.
///
/// Each base needs the digit, and each in a different cover. So the covers have the digit in the
/// bases, and nowhere else. These are all the places for 7 in some rows:
///
/// ```text
/// X-Wing                 Swordfish              Jellyfish
/// r2  . 7 . . 7 . . . .  r2  . 7 . . 7 . . . .  r2  . 7 . . 7 . . . .
/// r5  . 7 . . 7 . . . .  r5  . . . . 7 . . 7 .  r5  . . . . 7 . . 7 .
///                        r8  . 7 . . . . . 7 .  r8  . . . . . . . 7 7
///                                               r9  . 7 . . . . . . 7
/// ```
///
/// With the X-Wing, the other rows lose 7 in columns 2 and 5. With the Swordfish, they lose it in
/// columns 2, 5 and 8. With the Jellyfish, they lose it in columns 2, 5, 8 and 9.
pub fn fish<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for digit in position.layout().digits().iter() {
        let places = position.places(digit);

        for (all_bases, all_covers) in directions(position.layout()) {
            let mut covers_by_base = [IndexSet::EMPTY; 9];
            for (covers, &base) in covers_by_base.iter_mut().zip(all_bases) {
                *covers = crossings(base, places);
            }

            locked_sets::for_each(&covers_by_base, SIZE, &mut |locked| {
                let bases = locked.keys;
                let covers = locked.options;

                let rest_of_covers = cells(all_covers, covers) - cells(all_bases, bases);
                let eliminations = position.candidates_for(digit, rest_of_covers);

                found.eliminate(eliminations, || Pattern::Fish {
                    digit,
                    bases: lines(all_bases, bases).collect(),
                    covers: lines(all_covers, covers).collect(),
                    fins: CellSet::EMPTY,
                })
            })?;
        }
    }

    KEEP_SEARCHING
}

/// Finned fish: a fish, but for some further places in its bases. These fins all lie in one box.
///
/// Either a fin holds the digit, or the fish is real. So the covers lose it in the fins' box,
/// outside the bases. Here `f` is a fin, and `x` loses 7:
///
/// ```text
/// r1    x
/// r2  . 7 f | . 7 . | . . .
/// r3    x
/// r5  . 7 . | . 7 . | . . .
/// ```
///
/// The same holds with no 7 in r2c2, which is called sashimi.
pub fn finned<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for digit in position.layout().digits().iter() {
        let places = position.places(digit);

        for (all_bases, all_covers) in directions(position.layout()) {
            let has_choice = |line: &House| position.places_in(*line, digit).len() > 1;
            let usable = all_bases.iter().copied().filter(has_choice);

            for bases in usable.array_combinations::<SIZE>() {
                let in_bases = places & House::cells_of(&bases);
                let is_crossed = |line: &House| line.cells().intersects(in_bases);
                let crossed = all_covers.iter().copied().filter(is_crossed);

                // One of a box's three lines must be a cover, so fins lie in at most two others.
                if crossed.clone().count() > SIZE + 2 {
                    continue;
                }

                for covers in crossed.array_combinations::<SIZE>() {
                    offer_if_finned(digit, &bases, &covers, position, found)?;
                }
            }
        }
    }

    KEEP_SEARCHING
}

fn offer_if_finned(
    digit: Digit,
    bases: &[House],
    covers: &[House],
    position: &Position,
    found: &mut Findings,
) -> Search {
    let base_cells = House::cells_of(bases);
    let cover_cells = House::cells_of(covers);

    let fins = (position.places(digit) & base_cells) - cover_cells;
    let Some(block) = position
        .layout()
        .shared_houses(fins)
        .find(|house| !house.is_line())
    else {
        return KEEP_SEARCHING;
    };

    let losing = (cover_cells - base_cells) & block.cells();

    found.eliminate(position.candidates_for(digit, losing), || Pattern::Fish {
        digit,
        bases: bases.to_vec(),
        covers: covers.to_vec(),
        fins,
    })
}

/// The indices of the lines that cross `line` at one of `places`.
fn crossings(line: House, places: CellSet) -> IndexSet {
    let cells = line.cell_list();

    IndexSet::from_fn(|index| cells.get(index).is_some_and(|&cell| places.contains(cell)))
}

fn lines(all: Lines, indices: IndexSet) -> impl Iterator<Item = House> {
    indices.iter().map(move |index| all[index])
}

fn cells(all: Lines, indices: IndexSet) -> CellSet {
    lines(all, indices).map(House::cells).collect()
}
