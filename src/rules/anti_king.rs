//! Cells a king's move apart differ.

use super::prelude::*;

/// Rows and columns already keep apart the cells that share an edge.
const MOVES: [(isize, isize); 2] = [(1, -1), (1, 1)];

static WORDING: Wording =
    Wording { name: || phrase!("anti-king"), meaning: || phrase!("anti-king-meaning") };

pub(super) struct AntiKing;

impl Rule for AntiKing {
    type Value = bool;
    const KEY: &str = "antiKing";

    fn read(json: &dyn Json) -> Result<bool, Error> {
        json.flag(Self::KEY)
    }

    fn constrain(_: &bool, draft: &mut Draft) -> Result<(), Error> {
        draft.begin(Origin::of_whole_board(Self::KEY, &WORDING));
        draft.keep_apart(&MOVES);
        Ok(())
    }

    fn draw(_: &bool, sketch: &mut Sketch) {
        sketch.captions.push(phrase!("anti-king-caption"));
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for AntiKing {
        const SHAPES_THE_GRID: bool = true;

        fn checks(&applies: &bool, size: usize) -> Vec<Check> {
            if applies { differ_across(1, size) } else { Vec::new() }
        }

        fn sample(sample: &mut Sample) -> bool {
            sample.one_in(4)
        }

        fn mirrored(&applies: &bool, _: Mirror) -> bool {
            applies
        }
    }
}
