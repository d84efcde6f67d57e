//! Which rule a drawing stands for where several look alike: what the prose says, and else the
//! colour that the user scripts of f-puzzles give it.

use super::picture::Colour;
use crate::puzzle::prose::Sentence;
use crate::rules::Variant;

pub struct Convention {
    pub variant: Variant,
    pub value: Option<i32>,
    /// A sentence about it has a word of each list.
    says: &'static [&'static str],
    colours: &'static [u32],
}

const fn of(
    variant: Variant,
    says: &'static [&'static str],
    colours: &'static [u32],
) -> Convention {
    Convention { variant, value: None, says, colours }
}

const LINE: &str = "line stripe";

/// In each family, the first that a sentence fits is what it speaks of.
pub const LINES: &[Convention] = &[
    of(Variant::Nabner, &["nabner"], &[]),
    Convention { value: Some(4), ..of(Variant::Whisper, &["dutch"], &[]) },
    of(Variant::Whisper, &["whisper"], &[0x60_c060, 0x67_f067]),
    Convention {
        value: Some(5),
        ..of(Variant::Whisper, &[LINE, "differ", "least-5 5-or-more"], &[])
    },
    Convention {
        value: Some(4),
        ..of(Variant::Whisper, &[LINE, "differ", "least-4 4-or-more"], &[])
    },
    of(Variant::Renban, &["renban"], &[0xc0_60c0, 0xf0_67f0]),
    of(Variant::Renban, &[LINE, "consecutive", "set sequence run order"], &[]),
    of(Variant::Palindrome, &["palindrome"], &[0xcf_cfcf]),
    of(Variant::Zipper, &["zipper"], &[0xcd_b1ec]),
    of(Variant::RegionSum, &["region-sum"], &[0x2e_cbff]),
    of(Variant::RegionSum, &[LINE, "equal-sum same-sum same-total", "box region"], &[]),
    of(Variant::Entropic, &["entropic"], &[0xff_ccaa]),
    of(Variant::Entropic, &[LINE, "low", "middle medium", "high"], &[]),
    of(Variant::Modular, &["modular"], &[]),
    Convention { value: Some(10), ..of(Variant::SumLine, &["10-line ten-line"], &[]) },
];

/// Lines from a disc. Any is a thermometer, unless something says otherwise.
pub const BULBED: &[Convention] = &[
    of(Variant::SlowThermo, &["slow"], &[0x64_95ed]),
    of(Variant::Thermo, &["thermo"], &[0xcf_cfcf]),
];

/// Lines between two hollow shapes.
pub const ENDED: &[Convention] = &[
    of(Variant::Lockout, &["lockout lock-out"], &[]),
    of(Variant::DoubleArrow, &["double-arrow"], &[]),
    of(Variant::Between, &["between", LINE], &[0xcf_cfcf]),
];

/// Numbers outside the grid.
pub const OUTSIDE: &[Convention] = &[
    of(Variant::HiddenSkyscraper, &["hidden-skyscraper"], &[]),
    of(Variant::Skyscraper, &["skyscraper"], &[]),
    of(Variant::XSum, &["x-sum xsum first-x"], &[]),
    of(Variant::Sandwich, &["sandwich"], &[]),
    of(Variant::Sandwich, &["outside", "sum", "between"], &[]),
    of(Variant::NumberedRoom, &["numbered-room"], &[]),
];

const COLOURS: &str = "grey gray orange peach brown beige yellow gold golden green teal turquoise \
    cyan blue purple pink violet lavender magenta red";

/// What the prose says of one family.
pub struct Said<'a> {
    family: &'static [Convention],
    mentions: Vec<(&'static Convention, &'a Sentence<'a>)>,
}

impl<'a> Said<'a> {
    pub fn new(family: &'static [Convention], prose: &'a [Sentence<'a>]) -> Said<'a> {
        let mention = |sentence: &'a Sentence| {
            let fits = |it: &&Convention| it.says.iter().all(|list| sentence.has(list));
            Some((family.iter().find(fits)?, sentence))
        };
        Said { family, mentions: prose.iter().filter_map(mention).collect() }
    }

    pub fn is_silent(&self) -> bool {
        self.mentions.is_empty()
    }

    /// The one rule that the sentences which pass speak of.
    pub fn only(&self, passes: impl Fn(&Sentence) -> bool) -> Option<&'static Convention> {
        let passing = || self.mentions.iter().filter(|it| passes(it.1)).map(|it| it.0);
        let first = passing().find(|it| it.value.is_some()).or(passing().next())?;
        let agrees = |it: &Convention| {
            it.variant == first.variant && (it.value.is_none() || it.value == first.value)
        };
        passing().all(agrees).then_some(first)
    }

    /// The rule of the drawings in `colour`, which may be the `only` one in the family.
    pub fn rule_of(&self, colour: Colour, is_only: bool) -> Option<&'static Convention> {
        let named = |sentence: &Sentence| sentence.has(colour.names());
        if self.mentions.iter().any(|it| named(it.1)) {
            return self.only(named);
        }
        let usual = self.family.iter().find(|it| it.colours.contains(&colour.0));
        // A rule that is said to have another colour is not this one.
        let is_free = |rule: &Convention| {
            let mut own = self.mentions.iter().filter(|it| it.0.variant == rule.variant);
            own.clone().next().is_some() && !own.any(|it| it.1.has(COLOURS))
        };
        match self.only(|_| true) {
            _ if self.is_silent() => usual,
            Some(rule) if is_only => Some(rule),
            _ => usual.filter(|it| is_free(it)),
        }
    }
}
