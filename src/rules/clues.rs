//! The clues of a puzzle, by variant.

use super::clue::Clue;
use super::draft::Draft;
use super::form::Form;
use super::json::Json;
use super::rule::Statement;
use super::sketch::Sketch;
use super::variants::Variant;
use crate::error::Error;
use serde::ser::SerializeMap;

/// In the order of the table. No list is empty, and a rule over the whole board has one clue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clues(Vec<(Variant, Vec<Clue>)>);

impl Clues {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Variant, &[Clue])> {
        self.0.iter().map(|(variant, clues)| (*variant, &clues[..]))
    }

    pub(super) fn add(&mut self, variant: Variant, clue: Clue) {
        match self.0.binary_search_by_key(&variant, |it| it.0) {
            Ok(_) if variant.rule().form == Form::Flag => {}
            Ok(at) => self.0[at].1.push(clue),
            Err(at) => self.0.insert(at, (variant, vec![clue])),
        }
    }

    pub(super) fn get_mut(&mut self, variant: Variant, index: usize) -> Option<&mut Clue> {
        self.0.iter_mut().find(|it| it.0 == variant)?.1.get_mut(index)
    }

    pub(super) fn sift(&mut self, keeps: &dyn Fn(&str, usize) -> bool) {
        for (variant, clues) in &mut self.0 {
            clues.sift(&mut |index| keeps(variant.key(), index));
        }
        self.0.retain(|it| !it.1.is_empty());
    }

    pub(super) fn constrain<'a>(&'a self, draft: &mut Draft<'a>) -> Result<(), Error> {
        draft.stated = self.iter().map(|(variant, clues)| (variant.key(), clues)).collect();
        self.iter().try_for_each(|(variant, clues)| variant.rule().constrain_all(clues, draft))
    }

    pub(super) fn draw(&self, sketch: &mut Sketch) {
        self.iter().for_each(|(variant, clues)| variant.rule().draw_all(clues, sketch));
    }

    /// False if no variant has that key.
    pub(super) fn read(&mut self, key: &str, json: &dyn Json) -> Result<bool, Error> {
        let Some(variant) = Variant::with_key(key) else { return Ok(false) };
        let clues = match variant.rule().form {
            Form::Flag => json.flag(key).map(|_| vec![Clue::default()])?,
            _ => json.list(key, |clue| Clue::read(clue, key))?,
        };
        clues.into_iter().for_each(|clue| self.add(variant, clue));
        Ok(true)
    }

    pub(super) fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        for (variant, clues) in self.iter() {
            let is_bare = |clue: &Clue, count| {
                clue.cells.len() == count
                    && *clue == Clue { cells: clue.cells.clone(), ..Clue::default() }
            };
            match variant.rule().form {
                Form::Flag if is_bare(&clues[0], 0) => map.serialize_entry(variant.key(), &true)?,
                Form::Mark if clues.iter().all(|clue| is_bare(clue, 1)) => {
                    let cells: Vec<_> = clues.iter().map(|clue| clue.cells[0]).collect();
                    map.serialize_entry(variant.key(), &cells)?;
                }
                _ => map.serialize_entry(variant.key(), clues)?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::checker::Scene;
    use crate::rules::trial::{Check, Mirror};
    use std::rc::Rc;

    impl Clues {
        pub fn mirrored(&self, mirror: Mirror) -> Option<Clues> {
            let mut image = self.clone();
            for (variant, clues) in &mut image.0 {
                variant.rule().checker.turns.then_some(())?;
                let lists =
                    clues.iter_mut().flat_map(|it| it.groups.iter_mut().chain([&mut it.cells]));
                lists.for_each(|cells| *cells = mirror.cells(cells));
            }
            Some(image)
        }
    }

    impl Variant {
        pub(crate) fn checks(self, clue: &Clue, scene: &Rc<Scene>) -> Vec<Check> {
            self.rule().checker.checks(self.rule().completed(clue, scene.size).into_owned(), scene)
        }
    }
}
