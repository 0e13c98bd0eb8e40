//! What a board's cages look like in every picture of it, which is kept from one tap to the next.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock};

use lru::LruCache;
use parking_lot::Mutex;

use super::places::Places;
use super::{outlines, tints};
use crate::puzzle::{Cage, Layout, Puzzle};
use crate::render::dashes::DashedLine;

/// This is about 3 MB, and enough for as many boards as there are strips for.
const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(300).expect("it is not zero");

/// All that the plans depend on.
type Subject = (Layout, Vec<Cage>);

static KEPT: LazyLock<Mutex<LruCache<Subject, Arc<[CagePlan]>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(MOST_KEPT)));

pub struct CagePlan {
    pub cage: Cage,
    /// Its place among the palette's tints.
    pub tint: usize,
    pub outline: Vec<DashedLine>,
}

/// A plan for each cage that is drawn.
pub fn of(puzzle: &Puzzle) -> Arc<[CagePlan]> {
    let cages = puzzle.drawn_cages();
    let subject = (puzzle.layout(), cages.to_vec());
    if let Some(kept) = KEPT.lock().get(&subject) {
        return Arc::clone(kept);
    }

    let places = Places::of(puzzle.layout());
    let plan = |(&cage, tint)| CagePlan {
        cage,
        tint,
        outline: outlines::of_cage(cage, places),
    };

    let plans: Arc<[_]> = cages.iter().zip(tints::assign(cages)).map(plan).collect();
    KEPT.lock().put(subject, Arc::clone(&plans));

    plans
}
