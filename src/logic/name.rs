//! What a technique is called.

use crate::words::Phrase;
use std::fmt;

/// A name in English, which scripts read, and as a message whose id starts with `technique-`.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub english: &'static str,
    message: fn() -> Phrase,
    /// How far its least rating lies above that of its rung.
    pub surcharge: u8,
}

impl Name {
    /// Of the hardest step in a full grid.
    pub const NONE: Name = Name::new("None", || phrase!("technique-none"));

    pub const fn new(english: &'static str, message: fn() -> Phrase) -> Name {
        Name { english, message, surcharge: 0 }
    }

    pub const fn above(self, surcharge: u8) -> Name {
        Name { surcharge, ..self }
    }

    pub fn phrase(self) -> Phrase {
        (self.message)()
    }

    /// Such as `hidden-single`.
    pub fn id(self) -> &'static str {
        self.phrase().id().trim_start_matches("technique-")
    }
}

/// A [`Name`] from its English and the id of its message.
macro_rules! name {
    ($english:literal, $id:literal) => {
        $crate::logic::name::Name::new($english, || phrase!($id))
    };
}
pub(super) use name;

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.english == other.english
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.english)
    }
}
