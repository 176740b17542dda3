//! A JSON value that takes little more memory than its text.

use std::fmt::{self, Write};

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

pub(super) enum Value {
    Null,
    /// A number or a truth value, as it is written.
    Scalar(String),
    Text(String),
    /// An array. Its scalars are kept in one string, each followed by a comma, which saves memory:
    /// a tile layer has one for each cell.
    Array {
        scalars: String,
        others: Vec<Self>,
    },
    Object(Vec<(String, Self)>),
}

impl Value {
    pub(super) fn entries(&self) -> &[(String, Self)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    /// The text of a string, a number or a truth value under `key`. Empty, if there is none.
    pub(super) fn plain(&self, key: &str) -> &str {
        match self.get(key) {
            Some(Self::Scalar(text) | Self::Text(text)) => text,
            _ => "",
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Scalar(value.to_string()))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Scalar(value.to_string()))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Scalar(value.to_string()))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        // Written out, `1e300` would be sixty times as long.
        let is_short = value == 0.0 || (1e-6..1e15).contains(&value.abs());
        Ok(Value::Scalar(if is_short { value.to_string() } else { format!("{value:e}") }))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value, E> {
        Ok(Value::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (mut scalars, mut others) = (String::new(), Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Value::Scalar(text) => _ = write!(scalars, "{text},"),
                Value::Null => scalars.push(','),
                other => others.push(other),
            }
        }
        Ok(Value::Array { scalars, others })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let entries = std::iter::from_fn(|| entries.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Value::Object)
    }
}
