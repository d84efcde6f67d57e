//! A message's id with its arguments.

use serde::{Serialize, Serializer};

/// Makes a [`Phrase`]: `phrase!("cage-overlap", other = 2, cell)`. A bare name is its own value.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::new($id, vec![$(
            (stringify!($name), $crate::words::Argument::from($crate::phrase!(@value $name $($value)?)))
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something said to a person, before it is put into a language.
///
/// It serializes as `{ id, args }`. An argument is a number, a string, a phrase or a list of them.
///
/// ```
/// let error = lowbit_sudoku::Grid::new(&[0; 80]).unwrap_err();
/// assert_eq!(error.phrase.text("en"), error.message);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Phrase {
    id: &'static str,
    #[serde(serialize_with = "as_map")]
    pub(super) args: Vec<(&'static str, Argument)>,
}

impl Phrase {
    #[doc(hidden)]
    pub fn new(id: &'static str, args: Vec<(&'static str, Argument)>) -> Phrase {
        Phrase { id, args }
    }

    /// The id of its message in the catalogues.
    pub fn id(&self) -> &'static str {
        self.id
    }
}

fn as_map<S: Serializer>(args: &[(&str, Argument)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

/// What a message is filled in with. Text is for what no language changes, such as `r3c5`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Number(u64),
    Text(String),
    Phrase(Phrase),
    /// The catalogue joins it, with `AND`, `OR`, `LIST` or `SENTENCES`.
    List(Vec<Argument>),
}

macro_rules! arguments_from {
    ($($kind:ty: |$value:ident| $argument:expr;)*) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Argument {
                $argument
            }
        }
    )*};
}

arguments_from! {
    u8: |number| Argument::Number(number.into());
    u16: |number| Argument::Number(number.into());
    u32: |number| Argument::Number(number.into());
    u64: |number| Argument::Number(number);
    usize: |number| Argument::Number(number as u64);
    i32: |number| number.try_into().map_or_else(|_| Argument::Text(number.to_string()), Argument::Number);
    char: |character| Argument::Text(character.into());
    &str: |text| Argument::Text(text.into());
    String: |text| Argument::Text(text);
    Phrase: |phrase| Argument::Phrase(phrase);
    &Phrase: |phrase| Argument::Phrase(phrase.clone());
}

impl<T: Into<Argument>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Argument {
        Argument::List(items.into_iter().map(Into::into).collect())
    }
}
