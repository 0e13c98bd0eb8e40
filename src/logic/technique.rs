//! The list of techniques, with the id and the name of each.
//!
//! An id is stored in databases and in buttons, so it never changes. How a technique works is told
//! at its finder in `techniques`, and how hard it is at its rung in `ladder`.

/// Declares [`Technique`] from one table, so that no variant can lack an id or a name.
macro_rules! techniques {
    ($($technique:ident, $id:literal, $name:literal;)*) => {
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

            /// The name that players see.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }
        }
    };
}

techniques! {
    // These need no cages. From the X-Chain on, they stand in the order of the ladder.
    FullHouse, "full-house", "Full house";
    CrossHatching, "cross-hatching", "Cross-hatching";
    NakedSingle, "naked-single", "Naked single";
    HiddenSingle, "hidden-single", "Hidden single";
    NakedPair, "naked-pair", "Naked pair";
    NakedTriple, "naked-triple", "Naked triple";
    NakedQuad, "naked-quad", "Naked quad";
    HiddenPair, "hidden-pair", "Hidden pair";
    HiddenTriple, "hidden-triple", "Hidden triple";
    HiddenQuad, "hidden-quad", "Hidden quad";
    Pointing, "pointing", "Pointing";
    Claiming, "claiming", "Claiming";
    XWing, "x-wing", "X-Wing";
    Swordfish, "swordfish", "Swordfish";
    XyWing, "xy-wing", "XY-Wing";
    Jellyfish, "jellyfish", "Jellyfish";
    RemotePairs, "remote-pairs", "Remote pairs";
    Skyscraper, "skyscraper", "Skyscraper";
    TwoStringKite, "two-string-kite", "Two-string kite";
    SimpleColouring, "simple-colouring", "Simple colouring";
    XyzWing, "xyz-wing", "XYZ-Wing";
    WWing, "w-wing", "W-Wing";
    UniqueRectangle1, "unique-rectangle-1", "Unique rectangle, type 1";
    UniqueRectangle2, "unique-rectangle-2", "Unique rectangle, type 2";
    UniqueRectangle3, "unique-rectangle-3", "Unique rectangle, type 3";
    UniqueRectangle4, "unique-rectangle-4", "Unique rectangle, type 4";
    BugPlus1, "bug-plus-1", "BUG+1";
    FinnedXWing, "finned-x-wing", "Finned X-Wing";
    EmptyRectangle, "empty-rectangle", "Empty rectangle";
    HiddenRectangle, "hidden-rectangle", "Hidden rectangle";
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish";
    XChain, "x-chain", "X-Chain";
    XyChain, "xy-chain", "XY-Chain";
    Aic, "aic", "Alternating chain";
    GroupedAic, "grouped-aic", "Grouped alternating chain";
    SueDeCoq, "sue-de-coq", "Sue de Coq";
    AlsXz, "als-xz", "ALS-XZ";
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing";
    ForcingChain, "forcing-chain", "Forcing chain";

    // These reason from the sums of a Killer.
    LastInCage, "last-in-cage", "Last cell of a cage";
    Innies, "innies", "Rule of 45: innies";
    Outies, "outies", "Rule of 45: outies";
    CageCombinations, "cage-combinations", "Cage combinations";
    CagePartner, "cage-partner", "Missing partner";
    WideInnies, "wide-innies", "Rule of 45: innies of several houses";
    WideOuties, "wide-outies", "Rule of 45: outies of several houses";
    NeededDigit, "needed-digit", "Needed digit";
    CageFitting, "cage-fitting", "Cage fitting";
    HiddenCage, "hidden-cage", "Hidden cage";
    ConfinedDigit, "confined-digit", "Digit confined to a cage";
    LeftoverSum, "leftover-sum", "Leftover sum";
    InnieOutieDifference, "innie-outie-difference", "Innie-outie difference";
    BlockedCombination, "blocked-combination", "Blocked combination";
    KillerPair, "killer-pair", "Killer pair";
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
