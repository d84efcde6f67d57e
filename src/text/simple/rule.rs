//! The value of one rule. The complete reader would take longer over it than the search does.

use super::json::Json;
use crate::error::Error;
use crate::rules::{self, Rules};

/// No rule's value is nested deeper.
const DEEPEST: usize = 5;

pub(super) fn read(json: &mut Json, key: &[u8], rules: &mut Rules) -> Option<()> {
    let value = Value::read(json, DEEPEST)?;
    let key = str::from_utf8(key).ok()?;
    if !matches!(value, Value::Word("false")) {
        return rules.read(key, &value).ok()?.then_some(());
    }
    Some(())
}

enum Value<'a> {
    /// A number, a flag or a string.
    Word(&'a str),
    List(Vec<Value<'a>>),
    Object(Vec<(&'a str, Value<'a>)>),
}

impl<'a> Value<'a> {
    fn read(json: &mut Json<'a>, depth: usize) -> Option<Value<'a>> {
        let word = |bytes: &'a [u8]| str::from_utf8(bytes).ok().filter(|word| !word.is_empty());
        let depth = depth.checked_sub(1)?;
        Some(match json.0.first()? {
            b'[' => {
                let mut items = Vec::new();
                json.sequence(b"[]", &mut |json| {
                    Value::read(json, depth).map(|it| items.push(it))
                })?;
                Value::List(items)
            }
            b'{' => {
                let mut members = Vec::new();
                json.sequence(b"{}", &mut |json| {
                    let key = word(json.string()?)?;
                    json.expect(b":")?;
                    Value::read(json, depth).map(|value| members.push((key, value)))
                })?;
                Value::Object(members)
            }
            b'"' => Value::Word(word(json.string()?)?),
            b't' => json.expect(b"true").map(|()| Value::Word("true"))?,
            b'f' => json.expect(b"false").map(|()| Value::Word("false"))?,
            _ => {
                let length = json.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
                Value::Word(word(json.0.split_off(..length)?)?)
            }
        })
    }
}

impl rules::Json for Value<'_> {
    fn text(&self) -> Option<&str> {
        if let Value::Word(word) = self { Some(word) } else { None }
    }

    fn items(&self) -> Option<Vec<&dyn rules::Json>> {
        let Value::List(items) = self else { return None };
        Some(items.iter().map(|item| item as _).collect())
    }

    fn members(&self) -> Vec<(&str, &dyn rules::Json)> {
        let Value::Object(members) = self else { return Vec::new() };
        members.iter().map(|(key, value)| (*key, value as _)).collect()
    }

    /// An error only makes this reader decline.
    fn mark(&self, error: Error) -> Error {
        error
    }
}
