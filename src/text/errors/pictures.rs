//! Why a picture gives no puzzle. Each is a clause about the file, which ends a sentence.

use crate::model::Language;
use crate::scan::{MOST_BYTES, MOST_MEGAPIXELS, ScanError};
use crate::text::{Phrase, say};

impl Phrase for ScanError {
    fn in_words(self, language: Language) -> String {
        match self {
            Self::NotAPicture => say!(language, "scan-not-a-picture"),
            Self::Damaged => say!(language, "scan-damaged"),
            Self::TooManyBytes => say!(
                language,
                "scan-too-many-bytes",
                most = MOST_BYTES / 1_000_000
            ),
            Self::TooManyPixels => say!(
                language,
                "scan-too-many-pixels",
                most = MOST_MEGAPIXELS as usize
            ),
            Self::NoGrid => say!(language, "scan-no-grid"),
            Self::OtherSize => say!(language, "scan-other-size"),
            Self::Killer => say!(language, "scan-killer"),
            Self::TooFewDigits => say!(language, "scan-too-few-digits"),
        }
    }
}
