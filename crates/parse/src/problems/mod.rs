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
use crate::source::{Checkpoint, Next, Source};
use crate::text::{Title, is_separator};
use crate::{Hint, Parsed, Problem};
use alphabet::Alphabet;
pub use statement::Statement;
pub use strict::RowStyle;
use strict::Strict;

/// One problem's statement, the characters of its cells, and its two readers.
struct Format {
    statement: Statement,
    alphabet: Alphabet,
    /// The lenient reader. It starts after any titles, and is given the last of them.
    read: fn(&mut Source, &Alphabet, Option<Skipped>) -> Result<Question>,
    /// The strict reader, which accepts only the statement's exact layout.
    validate: fn(&mut Strict, RowStyle) -> Result<()>,
}

/// The last title line above the data, and where it stood. The gold reader looks at it again once
/// it knows the width, in case it was a row.
struct Skipped {
    title: Title,
    mark: Checkpoint,
}

impl Problem {
    const fn format(self) -> &'static Format {
        match self {
            Self::Treasure => &treasure::FORMAT,
            Self::Rats => &rats::FORMAT,
            Self::Gold => &gold::FORMAT,
        }
    }

    /// The facts from the problem's statement.
    #[doc(hidden)]
    pub const fn statement(self) -> &'static Statement {
        &self.format().statement
    }

    /// What the problem asks, in one sentence.
    pub const fn summary(self) -> &'static str {
        self.statement().summary
    }

    /// The longest side that its statement allows, if that sets a limit.
    pub const fn max_side(self) -> Option<usize> {
        self.statement().max_side
    }

    /// The questions that can be asked of an input: the problem's own, and those of any follow-up
    /// problems that take the same input.
    pub const fn asks(self) -> &'static [Ask] {
        self.statement().asks
    }

    /// The line that the judge expects for `reply`, without its line break.
    pub fn judge_line(self, reply: Reply) -> String {
        self.statement().wording.line(reply)
    }

    /// Reads an input leniently: titles, blank lines, either letter case and spaced or packed rows
    /// are all accepted. Linear time. The text is never held whole, and `input` needs no buffering.
    ///
    /// # Errors
    /// If `input` fails, or is empty, ragged, cut off, too large or ambiguous.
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
            let hint = self.other_problem_hint(&error);
            error.with_hint(hint)
        }))
    }

    /// A hint that names another problem, if the line at fault has only that problem's cells and is
    /// no row of this one. For example, `O X` in a treasure input suggests rats.
    fn other_problem_hint(self, error: &ReadError) -> Option<Hint> {
        let line = error.excerpt().filter(|_| error.kind() == ErrorKind::Unexpected)?.line();
        let fits = |problem: Self| {
            let mut symbols = line.chars().filter(|&c| !is_separator(Next::Char(c)));
            symbols.all(|c| problem.format().alphabet.canonical.contains(c))
        };
        let other = Self::ALL.iter().rev().copied().find(|&other| other != self && fits(other));
        other.filter(|_| !fits(self)).map(Hint::OtherProblem)
    }
}

/// Moves past the titles above the data, and returns the last of them.
fn skip_titles(source: &mut Source, alphabet: &Alphabet) -> Result<Option<Skipped>> {
    let mut last = None;
    for _ in 0..Title::MAX_LINES {
        if source.expect_data()?.is_digit() {
            break;
        }
        let mark = source.mark();
        let line = String::from_utf8_lossy(source.line_ahead(Title::MAX_LENGTH + 1)).into_owned();
        let title = Title::of(&line, |c| alphabet.is_cell(Next::Char(c)));
        // A line such as `-----` is skipped only below a title. By itself it could be a row.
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
