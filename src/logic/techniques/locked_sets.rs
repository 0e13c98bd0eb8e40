//! The pigeonhole search behind subsets and fish: `size` keys that have only `size` options between them.

use super::{GO_ON, Search};

/// A set of the numbers 0 to 8: places in a house, lines, or digits.
pub type Nine = u16;

pub fn members(set: Nine) -> impl Iterator<Item = usize> {
    (0..9).filter(move |index| set >> index & 1 == 1)
}

pub fn nine_where(holds: impl Fn(usize) -> bool) -> Nine {
    (0..9).fold(0, |set, index| set | Nine::from(holds(index)) << index)
}

/// Visits each locked set as its keys and their options. A key with one option is a single, and is left out.
pub fn for_each(
    options: &[Nine; 9],
    size: usize,
    visit: &mut impl FnMut(Nine, Nine) -> Search,
) -> Search {
    let usable = nine_where(|key| (2..=size).contains(&(options[key].count_ones() as usize)));
    extend(options, size, usable, (0, 0), visit)
}

fn extend(
    options: &[Nine; 9],
    size: usize,
    mut usable: Nine,
    (keys, union): (Nine, Nine),
    visit: &mut impl FnMut(Nine, Nine) -> Search,
) -> Search {
    if union.count_ones() as usize > size {
        return GO_ON;
    }
    if keys.count_ones() as usize == size {
        return visit(keys, union);
    }
    while (keys | usable).count_ones() as usize >= size {
        let key = usable.trailing_zeros() as usize;
        usable &= usable - 1;
        extend(
            options,
            size,
            usable,
            (keys | 1 << key, union | options[key]),
            visit,
        )?;
    }
    GO_ON
}
