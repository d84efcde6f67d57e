//! The table of the rules that are made of clues, one file each.

mod anti_taxicab;
mod arrow;
mod between;
mod box_index;
mod cage_no_sum;
mod clone;
mod column_index;
mod contains;
mod contains_exactly;
mod count_distinct;
mod counting_circles;
mod difference;
mod disjoint_groups;
mod double_arrow;
mod dutch_flatmates;
mod entropic;
mod equal_sum;
mod equality_cage;
mod even;
mod full_rank;
mod global_entropy;
mod global_mod;
mod greater_than;
mod hidden_skyscraper;
mod kropki_black;
mod kropki_white;
mod little_killer;
mod lockout;
mod look_and_say;
mod lunchbox;
mod maximum;
mod minimum;
mod modular;
mod nabner;
mod negative_kropki;
mod negative_ratio;
mod negative_xv;
mod no_boxes;
mod no_rank_ties;
mod nonconsecutive;
mod numbered_room;
mod odd;
mod pair_table;
mod palindrome;
mod pencilmarks;
mod pill_arrow;
mod quadruple;
mod rank_ties;
mod ratio;
mod region_sum;
mod rellik;
mod renban;
mod row_index;
mod same_values;
mod sandwich;
mod skyscraper;
mod slow_thermo;
mod sum;
mod sum_line;
mod thermo;
mod value_indexing;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

use super::clue_rule::ClueRule;

macro_rules! variants {
    ($($name:ident = $file:ident;)*) => {
        /// A rule that is made of [`Clue`](crate::Clue)s. `docs/variants.md` gives their meanings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is named as the manual names it")]
        pub enum Variant { $($name,)* }

        impl Variant {
            /// Every one.
            pub const ALL: &[Variant] = &[$(Variant::$name),*];

            pub(crate) fn rule(self) -> &'static ClueRule {
                static RULES: &[&ClueRule] = &[$(&$file::RULE),*];
                RULES[self as usize]
            }
        }
    };
}

// The first decides whether there are boxes, which others ask.
variants! {
    NoBoxes = no_boxes;
    Thermo = thermo;
    SlowThermo = slow_thermo;
    Arrow = arrow;
    PillArrow = pill_arrow;
    DoubleArrow = double_arrow;
    Whisper = whisper;
    Renban = renban;
    Nabner = nabner;
    Palindrome = palindrome;
    Between = between;
    Lockout = lockout;
    RegionSum = region_sum;
    Entropic = entropic;
    Modular = modular;
    Zipper = zipper;
    SumLine = sum_line;
    ValueIndexing = value_indexing;
    KropkiWhite = kropki_white;
    Difference = difference;
    KropkiBlack = kropki_black;
    Ratio = ratio;
    Xv = xv;
    GreaterThan = greater_than;
    Minimum = minimum;
    Maximum = maximum;
    Quadruple = quadruple;
    Odd = odd;
    Even = even;
    Pencilmarks = pencilmarks;
    PairTable = pair_table;
    CageNoSum = cage_no_sum;
    Sum = sum;
    EqualSum = equal_sum;
    Clone = clone;
    SameValues = same_values;
    ColumnIndex = column_index;
    RowIndex = row_index;
    BoxIndex = box_index;
    Lunchbox = lunchbox;
    Rellik = rellik;
    EqualityCage = equality_cage;
    LookAndSay = look_and_say;
    Contains = contains;
    ContainsExactly = contains_exactly;
    CountingCircles = counting_circles;
    CountDistinct = count_distinct;
    LittleKiller = little_killer;
    Sandwich = sandwich;
    XSum = x_sum;
    Skyscraper = skyscraper;
    HiddenSkyscraper = hidden_skyscraper;
    NumberedRoom = numbered_room;
    FullRank = full_rank;
    RankTies = rank_ties;
    NoRankTies = no_rank_ties;
    Nonconsecutive = nonconsecutive;
    NegativeRatio = negative_ratio;
    NegativeKropki = negative_kropki;
    NegativeXv = negative_xv;
    DisjointGroups = disjoint_groups;
    AntiTaxicab = anti_taxicab;
    GlobalEntropy = global_entropy;
    GlobalMod = global_mod;
    DutchFlatmates = dutch_flatmates;
}

impl Variant {
    /// Its key in JSON, such as `littleKiller`.
    pub fn key(self) -> &'static str {
        self.rule().key
    }

    pub(crate) fn with_key(key: &str) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|variant| variant.key() == key)
    }
}
