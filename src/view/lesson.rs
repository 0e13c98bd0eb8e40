//! A technique, shown on a real position.

use super::{StepView, Theme};
use crate::logic::Technique;

#[derive(Clone, Debug)]
pub struct LessonView {
    pub technique: Technique,
    pub example: StepView,
    /// The lesson after this one.
    pub next: Option<Technique>,
    pub theme: Theme,
}
