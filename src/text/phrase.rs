//! What can be an argument of a message.

use fluent_bundle::FluentValue;

use crate::model::Language;

/// Something that can be put into words in any language.
pub trait Phrase: Sized {
    fn in_words(self, language: Language) -> String;

    /// The form that a message gets. A number stays a number, so that a plural can follow it.
    fn argument(self, language: Language) -> FluentValue<'static> {
        self.in_words(language).into()
    }
}

/// A function that makes a phrase returns a closure, and so needs no language itself.
impl<Words: FnOnce(Language) -> String> Phrase for Words {
    fn in_words(self, language: Language) -> String {
        self(language)
    }
}

/// A message picks its variant by `[yes]` and `[no]`.
impl Phrase for bool {
    fn in_words(self, _: Language) -> String {
        if self { "yes" } else { "no" }.into()
    }
}

/// Makes phrases of types that are written the same way in every language.
macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl Phrase for $type {
            fn in_words(self, _: Language) -> String {
                self.to_string()
            }
        }
    )*};
}

pub(super) use same_in_every_language;

same_in_every_language!(&str, &String);

impl Phrase for String {
    fn in_words(self, _: Language) -> String {
        self
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Phrase for $type {
            fn in_words(self, _: Language) -> String {
                self.to_string()
            }

            fn argument(self, _: Language) -> FluentValue<'static> {
                self.into()
            }
        }
    )*};
}

numbers!(i8, i32, u8, u32, u64, usize);
