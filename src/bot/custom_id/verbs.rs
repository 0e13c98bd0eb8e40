//! A table of words and their meanings, which serves both for reading and for writing.

use crate::view::Visibility;

pub const VISIBILITIES: Verbs<Visibility> = Verbs(&[
    ("public", Visibility::Public),
    ("private", Visibility::Private),
]);

pub struct Verbs<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Clone + PartialEq> Verbs<T> {
    /// A meaning that is not in the table gets no word, and so makes an id that reads as unknown.
    pub fn verb_for(&self, wanted: &T) -> &'static str {
        let entry = self.0.iter().find(|(_, meaning)| meaning == wanted);

        entry.map_or("", |(verb, _)| verb)
    }

    pub fn meaning_of(&self, wanted: &str) -> Option<T> {
        let entry = self.0.iter().find(|(verb, _)| *verb == wanted);

        entry.map(|(_, meaning)| meaning.clone())
    }
}
