//! The pigeonhole search behind subsets and fish.
//!
//! There are nine keys, and each must take a different one of its options. If some keys have only
//! as many options between them as there are keys, they use those options up. That is a locked set.
//!
//! | Technique     | A key is          | Its options are                         |
//! |---------------|-------------------|-----------------------------------------|
//! | naked subset  | a cell of a house | its candidates                          |
//! | hidden subset | a digit           | its places in a house                   |
//! | fish          | a line            | the crossing lines that a digit may use |

use super::findings::{KEEP_SEARCHING, Search};
use super::index_set::IndexSet;

/// Some keys, and all the options that they have between them.
#[derive(Clone, Copy)]
pub struct LockedSet {
    pub keys: IndexSet,
    pub options: IndexSet,
}

/// Visits each locked set of `size` keys, with the lowest keys first.
pub fn for_each(
    options_by_key: &[IndexSet; 9],
    size: usize,
    visit: &mut impl FnMut(LockedSet) -> Search,
) -> Search {
    // A key with no options is settled, and one with a single option is left to the singles.
    let usable_keys = IndexSet::from_fn(|key| (2..=size).contains(&options_by_key[key].len()));

    let empty = LockedSet {
        keys: IndexSet::EMPTY,
        options: IndexSet::EMPTY,
    };
    grow(empty, usable_keys, options_by_key, size, visit)
}

/// Visits each locked set that can be made by adding some of the `untried` keys to `group`.
fn grow(
    group: LockedSet,
    mut untried: IndexSet,
    options_by_key: &[IndexSet; 9],
    size: usize,
    visit: &mut impl FnMut(LockedSet) -> Search,
) -> Search {
    // Further keys could only add more options.
    if group.options.len() > size {
        return KEEP_SEARCHING;
    }
    if group.keys.len() == size {
        return visit(group);
    }

    let can_reach_size = |untried: IndexSet| (group.keys | untried).len() >= size;
    while can_reach_size(untried) {
        let key = untried.take_lowest();
        let larger = LockedSet {
            keys: group.keys.with(key),
            options: group.options | options_by_key[key],
        };

        grow(larger, untried, options_by_key, size, visit)?;
    }

    KEEP_SEARCHING
}
