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
