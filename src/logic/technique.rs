//! The list of techniques, with the id of each.
//!
//! An id is stored in databases and in buttons, so it never changes. How a technique works is told
//! at its finder in `techniques`, and how hard it is at its rung in `ladder`. Its name and
//! its lesson are in `lessons.ftl`.

/// Declares [`Technique`] from one table, so that no variant can lack an id.
macro_rules! techniques {
    ($($technique:ident, $id:literal;)*) => {
        /// A kind of deduction that people know by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            /// Every technique, in the order of the table.
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            /// The permanent name on the command line, in buttons and in storage.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$technique => $id,)*
                }
            }
        }
    };
}

techniques! {
    // These need no cages. From the X-Chain on, they stand in the order of the ladder.
    FullHouse, "full-house";
    CrossHatching, "cross-hatching";
    NakedSingle, "naked-single";
    HiddenSingle, "hidden-single";
    NakedPair, "naked-pair";
    NakedTriple, "naked-triple";
    NakedQuad, "naked-quad";
    HiddenPair, "hidden-pair";
    HiddenTriple, "hidden-triple";
    HiddenQuad, "hidden-quad";
    Pointing, "pointing";
    Claiming, "claiming";
    XWing, "x-wing";
    Swordfish, "swordfish";
    XyWing, "xy-wing";
    Jellyfish, "jellyfish";
    RemotePairs, "remote-pairs";
    Skyscraper, "skyscraper";
    TwoStringKite, "two-string-kite";
    SimpleColouring, "simple-colouring";
    XyzWing, "xyz-wing";
    WWing, "w-wing";
    UniqueRectangle1, "unique-rectangle-1";
    UniqueRectangle2, "unique-rectangle-2";
    UniqueRectangle3, "unique-rectangle-3";
    UniqueRectangle4, "unique-rectangle-4";
    BugPlus1, "bug-plus-1";
    FinnedXWing, "finned-x-wing";
    EmptyRectangle, "empty-rectangle";
    HiddenRectangle, "hidden-rectangle";
    FinnedSwordfish, "finned-swordfish";
    XChain, "x-chain";
    XyChain, "xy-chain";
    Aic, "aic";
    GroupedAic, "grouped-aic";
    SueDeCoq, "sue-de-coq";
    AlsXz, "als-xz";
    AlsXyWing, "als-xy-wing";
    ForcingChain, "forcing-chain";

    // These reason from the sums of a Killer.
    LastInCage, "last-in-cage";
    Innies, "innies";
    Outies, "outies";
    CageCombinations, "cage-combinations";
    CagePartner, "cage-partner";
    WideInnies, "wide-innies";
    WideOuties, "wide-outies";
    NeededDigit, "needed-digit";
    CageFitting, "cage-fitting";
    HiddenCage, "hidden-cage";
    ConfinedDigit, "confined-digit";
    LeftoverSum, "leftover-sum";
    InnieOutieDifference, "innie-outie-difference";
    BlockedCombination, "blocked-combination";
    KillerPair, "killer-pair";
}

impl Technique {
    /// The technique whose [`id`](Self::id) this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|technique| technique.id() == id)
    }

    /// Whether it finds a cell with one candidate left, or a digit with one place left.
    pub const fn is_single(self) -> bool {
        matches!(
            self,
            Self::NakedSingle | Self::CrossHatching | Self::HiddenSingle
        )
    }

    /// Whether it only keeps a cage's candidates in line with its sum, which people do in passing.
    pub const fn is_chore(self) -> bool {
        matches!(self, Self::CageCombinations | Self::CagePartner)
    }

    /// Whether it is sound only for a classic that has exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        use Technique::*;

        matches!(
            self,
            UniqueRectangle1
                | UniqueRectangle2
                | UniqueRectangle3
                | UniqueRectangle4
                | HiddenRectangle
                | BugPlus1
        )
    }
}
