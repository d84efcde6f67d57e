//! The words that setters use. Each stands for its plural and its other forms too.

use crate::rules::{Clue, Form, Rules, Variant};

/// They state the classic rules, and join the words of any other.
pub const COMMON: &str = "a all allowed along already also always an and any appear applies apply \
    are as at basic be been block both box by can cannot cell classic clue column constitute \
    constraint contain corresponding default digit do does don e each eg either empty every exactly \
    existing fill for from g given go grid has have hold however i ie if in include indicate \
    indicated insert inside into is it its just marked may mean must necessarily need no non normal \
    not number occur of on once one only or ordinary other outlined permitted place placed plain \
    possible present provided put puzzle region regular repeat repetition represent respective row \
    rule s same set show shown single so some square standard such sudoku t tell that the their them there \
    these they this those through time to traditional two unique usual value well what when where which \
    will with within without word x you";

/// Any rule that is drawn as a line may have any colour.
const LINES: &str = "line stripe drawn thick thin grey gray orange peach brown yellow gold golden \
    green teal turquoise cyan blue purple pink violet lavender magenta red light dark";

/// The characters of the classic rules in Chinese.
pub const CHINESE: &str = "标准普通经典常规数独则适用每一个行列宫格内中的字都均不能得可重复出现且仅只恰好次将把在空填入到至和与及使九";

/// With one of these a sentence is a greeting or a credit…
pub const COURTESY: &str = "thank enjoy fun luck leftover dedicated inspired birthday by author \
    published featured tested testing feedback comment hope welcome congratulations video http https";
/// …unless it also has one of these.
pub const NEVER_COURTESY: &str = "digit number cell square value row column box line area corner \
    neighbour adjacent apart sum total contain must cannot differ repeat apply applies diagonal odd \
    even anti cage dot arrow circle clue region fog knight king thermo";

/// What familiar words can say that only certain rules bear out.
pub struct Claim {
    /// The sentence has a word of each list.
    pub says: &'static [&'static str],
    pub unless: &'static str,
    /// The keys of those rules.
    pub needs: &'static str,
}

const DENIAL: &str = "not no cannot t never";
const ALL_GIVEN: &str = "are-given is-given are-shown are-marked been-given";

pub const CLAIMS: &[Claim] = &[
    Claim { says: &["not-apply t-apply", "sudoku"], unless: "negative", needs: "" },
    Claim { says: &["may-repeat can-repeat", "cage"], unless: "no-digit", needs: "sum" },
    Claim {
        says: &[ALL_GIVEN, "all every", "dot"],
        unless: DENIAL,
        needs: "negativeKropki negativeRatio nonconsecutive",
    },
    Claim { says: &[ALL_GIVEN, "all every", "v vs xv xvs"], unless: DENIAL, needs: "negativeXV" },
    Claim {
        says: &[ALL_GIVEN, "all every"],
        unless: "not dot v vs xv xvs",
        needs: "negativeKropki negativeRatio nonconsecutive negativeXV",
    },
    Claim {
        says: &["negative"],
        unless: "no not without t",
        needs: "negativeKropki negativeRatio nonconsecutive negativeXV",
    },
    Claim {
        says: &["consecutive", "not no cannot t never non-consecutive"],
        unless: "repeat",
        needs: "nonconsecutive negativeKropki nabner",
    },
    Claim {
        says: &["diagonal", "not-repeat cannot-repeat t-repeat"],
        unless: "",
        needs: "diagonals",
    },
    Claim { says: &["dutch least-4 4-or-more", "line"], unless: "", needs: "dutch lockout" },
    Claim { says: &["ratio", "1-3 1-4 3-1 4-1"], unless: "", needs: "ratio" },
    Claim {
        says: &["differ", "dot", "by-2 by-3 by-4 of-2 of-3 of-4"],
        unless: "",
        needs: "difference",
    },
];

/// The key of each rule that is stated, and how setters talk of it.
pub fn of(rules: &Rules, size: usize) -> Vec<(&'static str, &'static str)> {
    let released = [
        (rules.regions.is_some(), "regions", "irregular jigsaw shape bold thick area"),
        (
            !rules.extra_regions.is_empty(),
            "extraRegions",
            "extra area grey gray shaded coloured colored highlighted window windoku hyper cage \
             killer disjoint group position relative multiple different",
        ),
        (rules.diagonals.is_some(), "diagonals", "diagonal main long blue line positive negative"),
        (
            rules.anti_knight,
            "antiKnight",
            "anti antiknight knight move chess apart away separated seperated see itself equal \
             identical different single",
        ),
        (
            rules.anti_king,
            "antiKing",
            "anti antiking king move chess apart away separated seperated touch diagonally adjacent \
             equal identical different single",
        ),
        (
            !rules.cages.is_empty(),
            "cages",
            "killer cage sum add up total small top upper left corner dashed dotted different marked equal",
        ),
    ];
    let fields = released.into_iter().filter(|it| it.0).map(|(_, key, talk)| (key, talk));
    let mut all: Vec<_> = fields.collect();
    for (variant, clues) in rules.variants() {
        all.push((variant.key(), variant.rule().talk));
        if variant.rule().form == Form::Line
            && variant != Variant::Arrow
            && !all.contains(&("", LINES))
        {
            all.push(("", LINES));
        }
        let is_dutch = |it: &Clue| variant.rule().completed(it, size).value == Some(4);
        all.extend(
            (variant == Variant::Whisper && clues.iter().any(is_dutch)).then_some(("dutch", "")),
        );
    }
    all
}
