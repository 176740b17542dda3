//! A Tiled file as a tree of elements, named as in its XML. JSON is parsed into the same tree.

use std::fmt::Display;
use std::str::FromStr;

use gridreach_parse::{ErrorKind, ReadError, quoted};

/// An error, with the byte of the text that it is about, if that is known.
pub(super) struct Fault {
    pub at: Option<usize>,
    pub error: ReadError,
}

pub(super) type Result<T> = std::result::Result<T, Fault>;

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self { at: None, error }
    }
}

pub(super) fn damaged(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::Damaged, format!("the Tiled map is faulty: {cause}"))
}

/// The most elements, attributes and corners in a file. Each takes a hundred bytes or so.
pub(super) const MAX_PARTS: usize = 1 << 22;

pub(super) fn too_many_parts() -> Fault {
    let cause = format!("the file has more elements and attributes than the limit of {MAX_PARTS}");
    ReadError::new(ErrorKind::TooLarge, cause).into()
}

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Self>,
    pub text: String,
    pub at: Option<usize>,
}

impl Element {
    pub(super) fn new(tag: &str) -> Self {
        Self { tag: tag.into(), ..Self::default() }
    }

    /// An attribute, unless it is left out or empty.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        (!value.is_empty()).then_some(value)
    }

    /// Parses the attribute `name` as a number, which is zero if the attribute is left out.
    pub(super) fn number<T: FromStr + Default>(&self, name: &str) -> Result<T> {
        let Some(text) = self.get(name) else { return Ok(T::default()) };
        let is_finite = text.trim().parse::<f64>().is_ok_and(|number| number.abs() < 1e15);
        text.trim().parse().ok().filter(|_| is_finite).ok_or_else(|| {
            self.fault(
                damaged(format_args!("`{name}` is no fitting number"))
                    .with_found_expected(quoted(text), "a number"),
            )
        })
    }

    pub(super) fn all<'e>(&'e self, tag: &'e str) -> impl DoubleEndedIterator<Item = &'e Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub(super) const fn fault(&self, error: ReadError) -> Fault {
        Fault { at: self.at, error }
    }
}
