//! The inputs of the three judge problems.

mod alphabet;
mod gold;
mod positions;
mod rats;
mod rows;
mod statement;
mod strict;
mod treasure;
pub(crate) mod wording;

use std::io::Read;

use gridreach_core::{Ask, Question, Reply};

use crate::error::{ErrorKind, ReadError, Result};
use crate::source::{Mark, Next, Source};
use crate::text::{Title, is_separator};
use crate::{Hint, Parsed, Problem};
use alphabet::Alphabet;
pub use statement::Statement;
pub use strict::RowStyle;
use strict::Strict;

/// All that is known of a problem.
struct Format {
    statement: Statement,
    alphabet: Alphabet,
    read: fn(&mut Source, &Alphabet, Option<Skipped>) -> Result<Question>,
    validate: fn(&mut Strict, RowStyle) -> Result<()>,
}

/// The last title line above the data.
struct Skipped {
    title: Title,
    mark: Mark,
}

impl Problem {
    const fn format(self) -> &'static Format {
        match self {
            Self::Treasure => &treasure::FORMAT,
            Self::Rats => &rats::FORMAT,
            Self::Gold => &gold::FORMAT,
        }
    }

    /// What its statement says.
    #[doc(hidden)]
    pub const fn statement(self) -> &'static Statement {
        &self.format().statement
    }

    /// What it asks, in one sentence.
    pub const fn summary(self) -> &'static str {
        self.statement().summary
    }

    /// The longest side that its statement allows, if that sets a limit.
    pub const fn max_side(self) -> Option<usize> {
        self.statement().max_side
    }

    /// What its judge asks, and the judges of its sequels.
    pub const fn asks(self) -> &'static [Ask] {
        self.statement().asks
    }

    /// The line that the judge expects for `reply`, without its line break.
    pub fn judge_line(self, reply: Reply) -> String {
        self.statement().wording.line(reply)
    }

    /// Reads an input, in any of the ways in which people save or type one. Linear time. The text
    /// is never held whole, and `input` needs no buffering.
    ///
    /// # Errors
    /// If `input` fails, or is empty, ragged, cut off, too large or in any way in doubt.
    pub fn read(self, input: impl Read) -> std::result::Result<Parsed<Question>, ReadError> {
        self.read_from(Source::decoding(input))
    }

    /// Checks an input against the statement's exact layout and limits. `style` says how the rows
    /// of a rats maze must be written; the other problems are always packed. Linear time.
    ///
    /// # Errors
    /// If `input` fails, and at the first violation.
    pub fn validate(
        self,
        input: impl Read,
        style: RowStyle,
    ) -> std::result::Result<Parsed<()>, ReadError> {
        let mut strict = Strict { source: Source::new(input) };
        let result = (self.format().validate)(&mut strict, style).and_then(|()| strict.end());
        strict.source.finish(result)
    }

    fn read_from(self, mut source: Source) -> Result<Parsed<Question>> {
        let Format { alphabet, read, .. } = self.format();
        let result =
            skip_titles(&mut source, alphabet).and_then(|title| read(&mut source, alphabet, title));
        source.finish(result.map_err(|error| {
            let hint = self.mistaken_for(&error);
            error.with_hint(hint)
        }))
    }

    /// The other problem whose row the faulty line is.
    fn mistaken_for(self, error: &ReadError) -> Option<Hint> {
        let line = error.excerpt().filter(|_| error.kind() == ErrorKind::Unexpected)?.line();
        let fits = |problem: Self| {
            let mut symbols = line.chars().filter(|&c| !is_separator(Next::Char(c)));
            symbols.all(|c| problem.format().alphabet.canonical.contains(c))
        };
        let other = Self::ALL.iter().rev().copied().find(|&other| other != self && fits(other));
        other.filter(|_| !fits(self)).map(Hint::OtherProblem)
    }
}

fn skip_titles(source: &mut Source, alphabet: &Alphabet) -> Result<Option<Skipped>> {
    let mut last = None;
    for _ in 0..Title::MAX_LINES {
        if source.expect_data()?.is_digit() {
            break;
        }
        let mark = source.mark();
        let line = String::from_utf8_lossy(source.line_ahead(Title::MAX_LENGTH + 1)).into_owned();
        let title = Title::of(&line, |c| alphabet.is_cell(Next::Char(c)));
        let Some(title) = title.or_else(|| Title::underline(&line).filter(|_| last.is_some()))
        else {
            break;
        };
        title.skip(source);
        if source.skip_blank()? == Next::End {
            let error = ReadError::new(ErrorKind::Missing, "there are words here, but no map");
            return Err(source.locate(mark, error.with_found_expected(title.shown(), "a map")));
        }
        last = Some(Skipped { title, mark });
    }
    Ok(last)
}
