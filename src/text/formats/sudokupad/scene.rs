//! A picture while its rules are recognised.

use super::picture::Mark;
use crate::grid::Cell;
use crate::puzzle::prose::Sentence;
use crate::text::setting::{Setting, Spot};

pub struct Scene<'a> {
    pub set: Setting,
    pub marks: Vec<Mark<'a>>,
    pub prose: &'a [Sentence<'a>],
    /// Whether the setter's solution will show a wrong guess.
    pub has_solution: bool,
}

impl<'a> Scene<'a> {
    pub fn says(&self, words: &str) -> bool {
        self.prose.iter().any(|sentence| sentence.has(words))
    }

    pub fn cells(&self, path: &[Spot]) -> Option<Vec<Cell>> {
        path.iter().map(|&spot| self.set.cell(spot)).collect()
    }

    /// Accounts for the marks that pass, and says whether there are any.
    pub fn claim(&mut self, passes: impl Fn(&Mark) -> bool) -> bool {
        self.marks.iter_mut().filter(|it| passes(it)).for_each(|it| it.is_used = true);
        self.marks.iter().any(passes)
    }

    /// Refuses the puzzle for a drawing of this kind.
    pub fn fail(&mut self, kind: &'static str) {
        let name = phrase!("read-drawing-unknown", kind = phrase!("unenforced-drawing", kind));
        if !self.set.lacking.contains(&name) {
            self.set.lacking.push(name);
        }
    }
}
