//! The operations that sets of cells and sets of digits share.

/// Implements a bit set `$set($bits)` of `$item`, which converts through `index` and `from_index`.
macro_rules! bit_set {
    ($set:ident($bits:ty) of $item:ident, capacity $capacity:literal) => {
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $capacity) - 1);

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
                self.0 >> item.index() & 1 == 1
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::only(item).0)
            }

            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::only(item).0)
            }

            pub const fn first(self) -> Option<$item> {
                if self.is_empty() { None } else { Some($item::from_index(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                Some([first, self.without(first).single()?])
            }

            /// The members in ascending order.
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self;
                std::iter::from_fn(move || {
                    let item = rest.first()?;
                    rest.0 &= rest.0 - 1;
                    Some(item)
                })
            }

            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
    (@operator $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

/// Lets an array with one element for each `$key` be indexed by it.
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
