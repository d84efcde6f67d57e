//! Makes `Rules`, and all that is done for each rule, from the table. No other list of rules is kept.

/// Takes a line a rule: `field: Value = Rule;`.
macro_rules! rules {
    ($($(#[doc = $doc:literal])* $(#[cfg($when:meta)])? $field:ident: $value:ty = $rule:ty;)*) => {
        use $crate::constraint::Layout;
        use $crate::error::Error;
        use $crate::grid::BoardShape;
        use $crate::words::Phrase;
        use rule::{Rule, Statement};
        use serde::ser::{Serialize, SerializeMap, Serializer};

        /// The rules beyond rows and columns. The default is classic Sudoku.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[doc = $doc])* $(#[cfg($when)])? pub $field: $value,)*
        }

        impl Rules {
            /// The keys of the JSON form.
            pub(crate) const KEYS: &[&str] = &[$($(#[cfg($when)])? <$rule>::KEY),*];

            /// Whether the rules ask for nothing but rows, columns and boxes.
            #[inline]
            pub(crate) fn are_boxes_only(&self) -> bool {
                $($(#[cfg($when)])?
                if <$rule>::IS_VARIANT && self.$field.is_stated() {
                    return false;
                })*
                true
            }

            pub(crate) fn are_unstated(&self) -> bool {
                self.box_shape.is_none() && self.are_boxes_only()
            }

            /// Checks the rules, and turns them into units and constraints on a square board.
            pub(crate) fn layout(&self, size: usize) -> Result<Layout, Error> {
                self.layout_on(BoardShape::square(size))
            }

            pub(crate) fn layout_on(&self, board: BoardShape) -> Result<Layout, Error> {
                let mut draft = draft::Draft::new(board);
                $($(#[cfg($when)])?
                if self.$field.is_stated() {
                    rule::check_is_built::<$rule>()?;
                    <$rule>::constrain(&self.$field, &mut draft)?;
                })*
                draft.finish()
            }

            /// What the rules look like, whether or not they make sense yet.
            pub(crate) fn sketch(&self, board: BoardShape) -> Result<Sketch, Error> {
                let mut sketch = Sketch::new(board);
                $($(#[cfg($when)])?
                if self.$field.is_stated() {
                    rule::check_is_built::<$rule>()?;
                    <$rule>::draw(&self.$field, &mut sketch);
                })*
                Ok(sketch)
            }

            /// Takes a member of the JSON form. False if no rule has that key.
            pub(crate) fn read(&mut self, key: &str, value: &dyn Json) -> Result<bool, Error> {
                $($(#[cfg($when)])?
                if key == <$rule>::KEY {
                    self.$field = <$rule>::read(value)?;
                    return Ok(true);
                })*
                Ok(false)
            }

            /// Takes a member of an f-puzzles object, and returns the names of what no rule takes.
            pub(crate) fn read_fpuzzles(
                &mut self,
                key: &str,
                value: &dyn Json,
                size: usize,
            ) -> Result<Vec<Phrase>, Error> {
                let has_regions = self.regions.is_some();
                fpuzzles::offer_each(key, value, size, has_regions, &mut |entry| {
                    $($(#[cfg($when)])?
                    match <$rule>::read_fpuzzles(&mut self.$field, entry)? {
                        fpuzzles::Reading::NotMine => {}
                        reading => return Ok(reading),
                    })*
                    Ok(fpuzzles::Reading::NotMine)
                })
            }
        }

        #[cfg(test)]
        impl Rules {
            pub(crate) fn stated_keys(&self) -> Vec<&'static str> {
                [$(self.$field.is_stated().then_some(<$rule>::KEY)),*].into_iter().flatten().collect()
            }

            /// All that a grid must pass, but for its rows and columns.
            pub(crate) fn checks(&self, size: usize) -> Vec<trial::Check> {
                let is_block = |check: &trial::Check| matches!(check, trial::Check::Block(_));
                let mut all = Vec::new();
                for checks in [$(<$rule as trial::Trial>::checks(&self.$field, size)),*] {
                    if checks.iter().any(is_block) {
                        all.retain(|check| !is_block(check));
                    }
                    all.extend(checks);
                }
                all
            }

            /// Draws the rules that shape a grid, or else those that are read off one.
            pub(crate) fn add_samples(&mut self, sample: &mut trial::Sample, shaping: bool) {
                $(if <$rule as trial::Trial>::SHAPES_THE_GRID == shaping {
                    self.$field = <$rule as trial::Trial>::sample(sample);
                })*
            }

            pub(crate) fn mirrored(&self, mirror: trial::Mirror) -> Rules {
                Rules { $($field: <$rule as trial::Trial>::mirrored(&self.$field, mirror)),* }
            }
        }

        impl Serialize for Rules {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut map = serializer.serialize_map(None)?;
                $($(#[cfg($when)])?
                if self.$field.is_stated() {
                    map.serialize_entry(<$rule>::KEY, &self.$field)?;
                })*
                map.end()
            }
        }
    };
}
