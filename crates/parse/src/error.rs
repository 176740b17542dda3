//! Why an input was refused.

use std::{error, fmt, io};

use crate::{Excerpt, Hint};

/// What a reader returns.
pub type Result<T> = std::result::Result<T, ReadError>;

/// A position in a text, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line. LF, CRLF and CR each end one.
    pub line: u64,
    /// The character within the line.
    pub column: u64,
}

/// The kind of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read; the error's `source` says why.
    Io,
    /// There is no data at all.
    Empty,
    /// Something stands where it cannot.
    Unexpected,
    /// A row is longer or shorter than it should be.
    RowLength,
    /// The input ends, or goes on to something else, too soon.
    Missing,
    /// There is more data than declared.
    LeftOver,
    /// A position is off the map, or a number is outside its range.
    OutOfRange,
    /// The start is on an obstacle, or there is more than one.
    Start,
    /// The input is past a limit.
    TooLarge,
    /// The map does not fit in memory.
    OutOfMemory,
    /// The format, or an option for it, is not supported.
    Unsupported,
    /// The map cannot be read without being told which characters are walls.
    NeedsLegend,
    /// The input could be read in two ways. The hint says how to choose one.
    Ambiguous,
    /// An image or its description is damaged.
    Damaged,
}

/// A refused input: what is wrong, where, and what should have stood there.
///
/// `Display` gives one line. All text taken from the input has its control characters escaped.
#[derive(Debug)]
pub struct ReadError(Box<Facts>);

/// The contents of a [`ReadError`], which boxes them to keep every `Result` small.
#[derive(Debug)]
struct Facts {
    kind: ErrorKind,
    cause: String,
    found: Option<String>,
    expected: Option<String>,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
    hint: Option<Hint>,
    io: Option<io::Error>,
}

impl ReadError {
    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, in a few words. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What stands in the input.
    pub fn found(&self) -> Option<&str> {
        self.0.found.as_deref()
    }

    /// What should have stood there.
    pub fn expected(&self) -> Option<&str> {
        self.0.expected.as_deref()
    }

    /// Where the fault is, if in a text.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The text of the line around the fault, for display.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    /// A likely reason, where the fault is a common one.
    pub fn hint(&self) -> Option<Hint> {
        self.0.hint
    }
}

// The other crates of the workspace make errors too.
#[doc(hidden)]
impl ReadError {
    #[cold]
    pub fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        let cause = cause.to_string();
        Self(Box::new(Facts {
            kind,
            cause,
            found: None,
            expected: None,
            place: None,
            excerpt: None,
            hint: None,
            io: None,
        }))
    }

    pub fn with_found_expected(
        mut self,
        found: impl fmt::Display,
        expected: impl fmt::Display,
    ) -> Self {
        (self.0.found, self.0.expected) = (Some(found.to_string()), Some(expected.to_string()));
        self
    }

    pub fn at(mut self, place: Place, excerpt: Option<Excerpt>) -> Self {
        (self.0.place, self.0.excerpt) = (Some(place), excerpt);
        self
    }

    /// Sets the hint, unless there is one already.
    pub fn with_hint(mut self, hint: Option<Hint>) -> Self {
        self.0.hint = self.0.hint.or(hint);
        self
    }

    /// Sets the hint, in place of any other.
    pub fn with_hint_replaced(mut self, hint: Hint) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// Turns an error in a referenced `file`, such as the image of a ROS map, into an error of the
    /// file that refers to it. Its line and column become part of the message.
    pub fn within(self, file: impl fmt::Display) -> Self {
        let mut outer = Self::new(self.kind(), format!("{file}: {self}"));
        outer.0.io = self.0.io;
        outer
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        let mut wrapped = Self::new(ErrorKind::Io, format!("cannot read it: {error}"));
        wrapped.0.io = Some(error);
        wrapped
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.cause())?;
        match self.found().zip(self.expected()) {
            Some((found, expected)) => write!(f, ": found {found}, expected {expected}"),
            None => Ok(()),
        }
    }
}

impl error::Error for ReadError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        self.0.io.as_ref().map(|error| error as _)
    }
}

/// A number with its noun, as in "1 cell" and "3 cells".
pub fn counted(count: impl TryInto<u8> + fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if matches!(count.try_into(), Ok(1)) { "" } else { "s" })
}
