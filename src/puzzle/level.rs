use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    #[default]
    Killer,
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Variant {
    pub const ALL: [Self; 2] = [Self::Killer, Self::Classic];

    /// The permanent name in commands, buttons and storage.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Classic => "classic",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.id() == id)
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Killer => Self::Classic,
            Self::Classic => Self::Killer,
        }
    }

    pub const fn top_level(self) -> Level {
        match self {
            Self::Killer => Level::Expert,
            Self::Classic => Level::Extreme,
        }
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::ALL
            .into_iter()
            .filter(move |&level| level <= self.top_level())
    }
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The permanent name in commands, buttons and storage.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
