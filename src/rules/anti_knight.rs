//! Cells a knight's move apart differ.

use super::prelude::*;

/// The moves up are the same pairs, seen from the other end.
const MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

static WORDING: Wording =
    Wording { name: || phrase!("anti-knight"), meaning: || phrase!("anti-knight-meaning") };

pub(super) struct AntiKnight;

impl Rule for AntiKnight {
    type Value = bool;
    const KEY: &str = "antiKnight";

    fn read(json: &dyn Json) -> Result<bool, Error> {
        json.flag(Self::KEY)
    }

    fn constrain(_: &bool, draft: &mut Draft) -> Result<(), Error> {
        draft.begin(Origin::of_whole_board(Self::KEY, &WORDING));
        draft.keep_apart(&MOVES);
        Ok(())
    }

    fn draw(_: &bool, sketch: &mut Sketch) {
        sketch.captions.push(phrase!("anti-knight-caption"));
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for AntiKnight {
        const SHAPES_THE_GRID: bool = true;

        fn checks(&applies: &bool, size: usize) -> Vec<Check> {
            if applies { differ_across(2, size) } else { Vec::new() }
        }

        fn sample(sample: &mut Sample) -> bool {
            sample.one_in(4)
        }

        fn mirrored(&applies: &bool, _: Mirror) -> bool {
            applies
        }
    }
}
