//! Any JSON in few bits. It knows no key, so a new rule needs nothing here.
//!
//! Values that play the same part form a column, and all becomes runs of like numbers. Forty cages
//! are their two keys once, a run of sums, a run of lengths and a run of cells.
//!
//! ```text
//! column    the kind of each value; then its naturals, other numbers, texts, lists and objects
//! texts     their lengths; all their characters
//! lists     their lengths; a column of all their items
//! objects   how many keys they have between them; those keys, as texts; a column for each key
//! ```

use super::bits::{Reader, Writer};
use super::numbers;
use serde_json::{Map, Value};

const NATURAL: u32 = 0;
const TEXT: u32 = 1;
const LIST: u32 = 2;
const OBJECT: u32 = 3;
/// An object lacks the key of this column.
const ABSENT: u32 = 4;
const TRUE: u32 = 5;
const FALSE: u32 = 6;
const NULL: u32 = 7;
/// Negative, fractional or huge: it is written as text.
const OTHER_NUMBER: u32 = 8;

/// A few characters can stand for any number of equal values, so reading has limits. A 25×25 with
/// every candidate and note takes half of this.
const MOST_NUMBERS: usize = 1 << 17;
const DEEPEST: usize = 32;

/// Nothing if it is past the limits of [`unpack`].
pub(super) fn pack(json: &Value) -> Option<String> {
    let mut out = Writer::default();
    write_column(&[Some(json)], &mut out);
    Some(out.into_text()).filter(|text| unpack(text).is_some())
}

pub(super) fn unpack(text: &str) -> Option<Value> {
    let mut unpacker = Unpacker { bits: Reader::new(text)?, room: MOST_NUMBERS };
    let json = unpacker.column(1, 0)?.pop()?;
    json.filter(|_| unpacker.bits.is_finished())
}

fn natural(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn kind(value: Option<&Value>) -> u32 {
    match value {
        None => ABSENT,
        Some(Value::Null) => NULL,
        Some(Value::Bool(true)) => TRUE,
        Some(Value::Bool(false)) => FALSE,
        Some(number @ Value::Number(_)) => natural(number).map_or(OTHER_NUMBER, |_| NATURAL),
        Some(Value::String(_)) => TEXT,
        Some(Value::Array(_)) => LIST,
        Some(Value::Object(_)) => OBJECT,
    }
}

fn write_column(column: &[Option<&Value>], out: &mut Writer) {
    if column.is_empty() {
        return;
    }
    let values = || column.iter().flatten().copied();
    write_run(column.iter().map(|&value| kind(value)), out);
    write_run(values().filter_map(natural), out);
    let others = values().filter(|&value| kind(Some(value)) == OTHER_NUMBER);
    let others: Vec<String> = others.map(Value::to_string).collect();
    write_texts(&others.iter().map(String::as_str).collect::<Vec<_>>(), out);
    write_texts(&values().filter_map(Value::as_str).collect::<Vec<_>>(), out);

    let lists = || values().filter_map(Value::as_array);
    write_run(lists().map(|list| list.len() as u32), out);
    write_column(&lists().flatten().map(Some).collect::<Vec<_>>(), out);
    write_objects(&values().filter_map(Value::as_object).collect::<Vec<_>>(), out);
}

fn write_run(run: impl Iterator<Item = u32>, out: &mut Writer) {
    numbers::write(&run.collect::<Vec<_>>(), out);
}

fn write_texts(texts: &[&str], out: &mut Writer) {
    write_run(texts.iter().map(|text| text.chars().count() as u32), out);
    write_run(texts.iter().flat_map(|text| text.chars()).map(u32::from), out);
}

fn write_objects(objects: &[&Map<String, Value>], out: &mut Writer) {
    if objects.is_empty() {
        return;
    }
    let mut keys: Vec<&str> = Vec::new();
    for key in objects.iter().flat_map(|object| object.keys()) {
        if !keys.contains(&key.as_str()) {
            keys.push(key);
        }
    }
    out.golomb(keys.len() as u64, 1);
    write_texts(&keys, out);
    for key in keys {
        write_column(&objects.iter().map(|object| object.get(key)).collect::<Vec<_>>(), out);
    }
}

struct Unpacker {
    bits: Reader,
    /// How many more numbers may be read.
    room: usize,
}

impl Unpacker {
    fn column(&mut self, length: usize, depth: usize) -> Option<Vec<Option<Value>>> {
        if length == 0 {
            return Some(Vec::new());
        }
        let kinds = self.run(length).filter(|_| depth < DEEPEST)?;
        let count = |wanted| kinds.iter().filter(|&&kind| kind == wanted).count();
        let mut naturals = self.run(count(NATURAL))?.into_iter();
        let mut others = self.texts(count(OTHER_NUMBER))?.into_iter();
        let mut texts = self.texts(count(TEXT))?.into_iter();
        let mut lists = self.lists(count(LIST), depth)?.into_iter();
        let mut objects = self.objects(count(OBJECT), depth)?.into_iter();
        let value = |&kind: &u32| {
            Some(Some(match kind {
                ABSENT => return Some(None),
                NULL => Value::Null,
                TRUE | FALSE => Value::Bool(kind == TRUE),
                NATURAL => naturals.next()?.into(),
                OTHER_NUMBER => Value::Number(others.next()?.parse().ok()?),
                TEXT => Value::String(texts.next()?),
                LIST => Value::Array(lists.next()?),
                OBJECT => Value::Object(objects.next()?),
                _ => return None,
            }))
        };
        kinds.iter().map(value).collect()
    }

    fn run(&mut self, length: usize) -> Option<Vec<u32>> {
        self.spend(length)?;
        numbers::read(length, &mut self.bits)
    }

    fn spend(&mut self, numbers: usize) -> Option<()> {
        self.room.checked_sub(numbers).map(|room| self.room = room)
    }

    /// The lengths of `count` texts or lists, and their total.
    fn lengths(&mut self, count: usize) -> Option<(Vec<usize>, usize)> {
        let lengths: Vec<usize> = self.run(count)?.into_iter().map(|n| n as usize).collect();
        let total = lengths.iter().try_fold(0_usize, |total, &length| total.checked_add(length))?;
        Some((lengths, total))
    }

    fn texts(&mut self, count: usize) -> Option<Vec<String>> {
        let (lengths, total) = self.lengths(count)?;
        let mut characters = self.run(total)?.into_iter().map(char::from_u32);
        lengths.into_iter().map(|length| characters.by_ref().take(length).collect()).collect()
    }

    fn lists(&mut self, count: usize, depth: usize) -> Option<Vec<Vec<Value>>> {
        let (lengths, total) = self.lengths(count)?;
        let mut items = self.column(total, depth + 1)?.into_iter();
        lengths.into_iter().map(|length| items.by_ref().take(length).collect()).collect()
    }

    fn objects(&mut self, count: usize, depth: usize) -> Option<Vec<Map<String, Value>>> {
        let mut objects = vec![Map::new(); count];
        let keys = if count == 0 { 0 } else { self.bits.golomb(1)?.try_into().ok()? };
        for key in self.texts(keys)? {
            // Each object gets its own copy of the key.
            self.spend(key.len().checked_mul(count)?)?;
            for (object, value) in objects.iter_mut().zip(self.column(count, depth + 1)?) {
                object.extend(value.map(|value| (key.clone(), value)));
            }
        }
        Some(objects)
    }
}
