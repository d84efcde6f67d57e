//! A file that one reader takes whole.

use super::markup::Markup;
use super::sections::Sections;
use super::{Family, family};
use crate::Error;
use crate::text::Records;
use crate::text::decode::Line;

pub enum Container {
    Markup(Box<Markup>),
    Sections(Sections),
}

impl Container {
    /// The reader for the file that `line` begins, if it begins one.
    pub fn open(line: &Line, depth: usize) -> Result<Option<Container>, Error> {
        let Some(family) = family(line) else { return Ok(None) };
        crate::text::lines::check_depth(depth, line.place())?;
        Ok(Some(match family {
            Family::Markup => Container::Markup(Box::new(Markup::new(depth))),
            Family::Sections => Container::Sections(Sections::new(depth)),
        }))
    }

    pub fn push(&mut self, line: &Line, records: &mut Records) -> Result<(), Error> {
        match self {
            Container::Markup(markup) => markup.push(line, records),
            Container::Sections(sections) => sections.push(line, records),
        }
    }

    pub fn finish(self, records: &mut Records) -> Result<(), Error> {
        match self {
            Container::Markup(markup) => markup.finish(records),
            Container::Sections(mut sections) => {
                sections.end_puzzle(records);
                Ok(())
            }
        }
    }
}
