//! The shape of the boxes. Every layout has boxes, unless regions take their place.

use super::prelude::*;
use crate::grid::BoxShape;

pub(super) struct Boxes;

impl Rule for Boxes {
    type Value = Option<BoxShape>;
    const KEY: &str = "box";
    const IS_VARIANT: bool = false;

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        match json.list(Self::KEY, |side| side.number(|| phrase!("box-side")))?[..] {
            [rows @ ..=255, columns @ ..=255] => {
                Ok(Some(BoxShape { rows: rows as u8, columns: columns as u8 }))
            }
            _ => Err(json.mismatch(named(Self::KEY), phrase!("box-form"))),
        }
    }

    fn constrain(shape: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        draft.box_shape = *shape;
        Ok(())
    }

    fn draw(shape: &Self::Value, sketch: &mut Sketch) {
        if let Some(shape) = shape.filter(|shape| shape.fits(sketch.board.size)) {
            sketch.draw_boxes(shape);
        }
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for Boxes {
        const SHAPES_THE_GRID: bool = true;

        fn checks(shape: &Self::Value, size: usize) -> Vec<Check> {
            let usual = || (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
            let rows = shape.map_or_else(usual, |shape| shape.rows.into());
            let block = |band, stack| {
                cells_where(size, |row, column| {
                    (row / rows, column / (size / rows)) == (band, stack)
                })
            };
            (0..size).map(|at| Check::Block(block(at / rows, at % rows))).collect()
        }

        fn sample(sample: &mut Sample) -> Self::Value {
            let size = sample.size as u8;
            let heights: Vec<u8> = (2..size).filter(|&rows| size.is_multiple_of(rows)).collect();
            // Boxes of one row leave a Latin square.
            let rows =
                if heights.is_empty() || sample.one_in(8) { 1 } else { sample.pick(&heights) };
            Some(BoxShape { rows, columns: size / rows })
        }

        fn mirrored(shape: &Self::Value, mirror: Mirror) -> Self::Value {
            let turned = shape.map(|it| BoxShape { rows: it.columns, columns: it.rows });
            if mirror.transposes { turned } else { *shape }
        }
    }
}
