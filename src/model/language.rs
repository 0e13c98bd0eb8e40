//! The language that a request is answered in.

/// A language, by the name of its folder in `assets/locales`. `text` knows which there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(pub &'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
}
