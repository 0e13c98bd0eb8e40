//! The code that cells and digits share: sets of them, and arrays indexed by them.
//!
//! These are macros, not traits, because a trait's methods cannot be `const`, and the tables of
//! houses and peers are built while compiling.

/// Makes `$set`, a wrapper around the integer `$bits`, into a set of `$item`.
///
/// Bit `n` stands for the item whose `index` is `n`, which `from_index` must give back. The
/// operator `|` is union, `&` is intersection, and `-` is difference.
macro_rules! bit_set {
    ($set:ident($bits:ty) of $item:ident) => {
        impl $set {
            pub const EMPTY: Self = Self(0);

            /// The set whose one member is `item`.
            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, item: $item) -> bool {
                (self.0 >> item.index()) & 1 == 1
            }

            /// Whether the sets have a member in common.
            pub const fn intersects(self, other: Self) -> bool {
                !self.intersection(other).is_empty()
            }

            /// Whether every member is also in `other`.
            pub const fn is_subset(self, other: Self) -> bool {
                self.difference(other).is_empty()
            }

            pub const fn with(self, item: $item) -> Self {
                self.union(Self::only(item))
            }

            pub const fn without(self, item: $item) -> Self {
                self.difference(Self::only(item))
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$item> {
                if self.is_empty() {
                    return None;
                }

                let lowest_bit = self.0.trailing_zeros() as usize;

                Some($item::from_index(lowest_bit))
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.without_first().is_empty() {
                    self.first()
                } else {
                    None
                }
            }

            /// The members in ascending order, if there are exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                let second = self.without_first().single()?;

                Some([first, second])
            }

            /// The members in ascending order.
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self;

                std::iter::from_fn(move || {
                    let item = rest.first()?;
                    rest = rest.without_first();

                    Some(item)
                })
            }

            /// Every subset, from the empty one to the set itself.
            pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
                std::iter::successors(Some(Self::EMPTY), move |subset| {
                    // This adds 1 to the subset's bits, with a carry that skips all other bits.
                    let next = subset.0.wrapping_sub(self.0) & self.0;

                    (next != 0).then_some(Self(next))
                })
            }

            /// The members for which `keep` holds.
            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }

            const fn without_first(self) -> Self {
                // Subtracting 1 clears the lowest set bit and changes nothing above it.
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The same as `|`, which cannot be used in a constant.
            pub(super) const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            const fn intersection(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        bit_set!(@operator $set::union as BitOr::bitor, BitOrAssign::bitor_assign);
        bit_set!(@operator $set::intersection as BitAnd::bitand, BitAndAssign::bitand_assign);
        bit_set!(@operator $set::difference as Sub::sub, SubAssign::sub_assign);

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, Self::union)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };

    // Offers one of the set's methods as an operator, such as `|`, and as its assignment, `|=`.
    (
        @operator $set:ident::$method:ident as
        $operator:ident::$operator_fn:ident,
        $assignment:ident::$assignment_fn:ident
    ) => {
        impl std::ops::$operator for $set {
            type Output = Self;

            fn $operator_fn(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl std::ops::$assignment for $set {
            fn $assignment_fn(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

/// Lets an array with one element for each `$key` be indexed by it, as in `peers[cell]`.
macro_rules! array_index {
    ($key:ty, $length:literal) => {
        impl<T> std::ops::Index<$key> for [T; $length] {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self[key.index()]
            }
        }

        impl<T> std::ops::IndexMut<$key> for [T; $length] {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self[key.index()]
            }
        }
    };
}

pub(super) use {array_index, bit_set};
