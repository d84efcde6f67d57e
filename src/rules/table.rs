//! Makes `Rules`, and all that is done for each rule, from the tables.

/// Takes a line a rule: `field: Value = Rule;`.
macro_rules! rules {
    ($($(#[doc = $doc:literal])* $field:ident: $value:ty = $rule:ty;)*) => {
        use $crate::constraint::Layout;
        use $crate::error::Error;
        use $crate::grid::BoardShape;
        use rule::{Rule, Statement};
        use serde::ser::{Serialize, SerializeMap, Serializer};

        /// The rules beyond rows and columns. The default is classic Sudoku.
        ///
        /// The commonest have a field. All others are made of clues: see [`Rules::add`].
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[doc = $doc])* pub $field: $value,)*
            pub(crate) clues: Clues,
        }

        impl Rules {
            /// Whether the JSON form has this key.
            pub(crate) fn has_key(key: &str) -> bool {
                [$(<$rule>::KEY),*].contains(&key) || Variant::with_key(key).is_some()
            }

            /// Each rule that is stated, by its key, with the number of its clues.
            pub(crate) fn stated(&self) -> Vec<(&'static str, usize)> {
                let fields = [$((<$rule>::KEY, self.$field.count())),*].into_iter();
                let others = self.clues.iter().map(|(variant, all)| (variant.key(), all.len()));
                fields.filter(|it| it.1 > 0).chain(others).collect()
            }

            /// The rules with those of their clues that pass, by key and place.
            pub(crate) fn sifted(&self, keeps: &dyn Fn(&str, usize) -> bool) -> Rules {
                let mut rest = self.clone();
                $(rest.$field.sift(&mut |index| keeps(<$rule>::KEY, index));)*
                rest.clues.sift(keeps);
                rest
            }

            /// Whether the rules ask for nothing but rows, columns and boxes.
            #[inline]
            pub(crate) fn are_boxes_only(&self) -> bool {
                $(if <$rule>::IS_VARIANT && self.$field.is_stated() {
                    return false;
                })*
                self.clues.is_empty()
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
                $(if self.$field.is_stated() {
                    rule::check_is_built(<$rule>::IS_VARIANT)?;
                    <$rule>::constrain(&self.$field, &mut draft)?;
                })*
                if !self.clues.is_empty() {
                    rule::check_is_built(true)?;
                    self.clues.constrain(&mut draft)?;
                }
                draft.finish()
            }

            /// What the rules look like, whether or not they make sense yet.
            pub(crate) fn sketch(&self, board: BoardShape) -> Result<Sketch, Error> {
                let mut sketch = Sketch::new(board);
                $(if self.$field.is_stated() {
                    rule::check_is_built(<$rule>::IS_VARIANT)?;
                    <$rule>::draw(&self.$field, &mut sketch);
                })*
                if !self.clues.is_empty() {
                    rule::check_is_built(true)?;
                    self.clues.draw(&mut sketch);
                }
                Ok(sketch)
            }

            /// Takes a member of the JSON form. False if no rule has that key.
            pub(crate) fn read(&mut self, key: &str, value: &dyn Json) -> Result<bool, Error> {
                $(if key == <$rule>::KEY {
                    self.$field = <$rule>::read(value)?;
                    return Ok(true);
                })*
                self.clues.read(key, value)
            }
        }

        #[cfg(test)]
        impl Rules {
            pub(crate) const FIELD_KEYS: &[&str] = &[$(<$rule>::KEY),*];

            /// What a grid must pass by the rules that have a field.
            fn field_checks(&self, size: usize) -> Vec<trial::Check> {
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

            /// `None` if a rule tells up from down, or left from right.
            pub(crate) fn mirrored(&self, mirror: trial::Mirror) -> Option<Rules> {
                Some(Rules {
                    $($field: <$rule as trial::Trial>::mirrored(&self.$field, mirror),)*
                    clues: self.clues.mirrored(mirror)?,
                })
            }
        }

        impl Serialize for Rules {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut map = serializer.serialize_map(None)?;
                $(if self.$field.is_stated() {
                    map.serialize_entry(<$rule>::KEY, &self.$field)?;
                })*
                // The first WebAssembly module reads no clue, and leaves their table out.
                if cfg!(any(feature = "full", not(feature = "wasm"))) {
                    self.clues.write(&mut map)?;
                }
                map.end()
            }
        }
    };
}
