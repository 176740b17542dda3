//! A buffered reader with lookahead, which keeps track of its line and column.
//!
//! To a parser, an I/O error looks like the end of the input. [`Source::finish`] then reports that
//! error in place of the parser's result. No result depends on how many bytes each `read` returns.

use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{ErrorKind, Place, ReadError, Result};
use crate::excerpt::{Excerpt, REACH_BYTES, printable};
use crate::{Hint, Notice, Parsed};

/// Small enough to stay in the cache and to cost few page faults.
const READ_SIZE: usize = 32 * 1024;
/// The number of zero bytes kept after the data, so that a SIMD load at any position is in bounds.
const PADDING: usize = 128;
/// How many bytes behind the cursor a fault can start and still get an excerpt.
const MAX_EXCERPT_LAG: usize = 256;
/// How many bytes behind the cursor a refill keeps: enough for a fault and the text before it.
const HISTORY: usize = MAX_EXCERPT_LAG + REACH_BYTES;

/// What stands at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Char(char),
    /// A byte that is not UTF-8.
    Byte(u8),
    LineBreak,
    End,
}

impl Next {
    pub fn ends_line(self) -> bool {
        matches!(self, Self::LineBreak | Self::End)
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Char('0'..='9'))
    }
}

impl fmt::Display for Next {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("a space"),
            Self::Char(c) if c.is_ascii() => write!(f, "`{}`", printable(&c.to_string())),
            Self::Char(c) => write!(f, "`{}` (U+{:04X})", printable(&c.to_string()), u32::from(c)),
            Self::Byte(byte) => write!(f, "the byte 0x{byte:02X}, which is not UTF-8"),
            Self::LineBreak => f.write_str("the end of the line"),
            Self::End => f.write_str("the end of the input"),
        }
    }
}

/// A saved position in the input, at which an error can be reported later.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    offset: u64,
    pub place: Place,
}

/// An input with a *cursor*, which is the position of the next byte to be parsed.
#[expect(missing_debug_implementations, reason = "its input is any reader")]
pub struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
    /// Where the data in `buffer` ends. [`PADDING`] zeros follow.
    end: usize,
    /// The offset in the input of the buffer's first byte.
    base: u64,
    line: u64,
    /// The offset of the start of the line, plus the extra bytes of each multi-byte character
    /// passed since. So the cursor's offset minus this is its column in characters, from zero.
    line_origin: u64,
    ended: bool,
    failure: Option<io::Error>,
    pub notices: Vec<Notice>,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(input),
            buffer: vec![0; READ_SIZE + PADDING],
            cursor: 0,
            end: 0,
            base: 0,
            line: 1,
            line_origin: 0,
            ended: false,
            failure: None,
            notices: Vec::new(),
        }
    }

    /// Like [`Self::new`], but drops a byte-order mark, and decodes UTF-16 if the mark calls for
    /// it.
    pub fn decoding(input: impl Read + 'a) -> Self {
        Self::new(decoded(input))
    }

    /// Returns a parser's `result` with the notices, or the I/O error if there was one.
    pub fn finish<T>(self, result: Result<T>) -> Result<Parsed<T>> {
        match self.failure {
            Some(failure) => Err(failure.into()),
            None => Ok(Parsed { value: result?, notices: self.notices }),
        }
    }

    /// The next `count` bytes, or fewer at the end of the input.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        while self.end - self.cursor < count && !self.ended {
            self.refill();
        }
        &self.buffer[self.cursor..self.end.min(self.cursor + count)]
    }

    /// The rest of the line, or its first `limit` bytes. Never waits for input beyond the line
    /// break.
    pub fn line_ahead(&mut self, limit: usize) -> &[u8] {
        let mut length = 0;
        while length < limit {
            let unseen = &self.buffered(length + 1)[length..];
            let unseen = &unseen[..unseen.len().min(limit - length)];
            match memchr::memchr2(b'\n', b'\r', unseen) {
                Some(more) => return self.ahead(length + more),
                None if unseen.is_empty() => break,
                None => length += unseen.len(),
            }
        }
        self.ahead(length)
    }

    /// The rest of the input, for a format that is parsed in memory. More than `limit` bytes is an
    /// error, whose message names `format`.
    pub fn rest(&mut self, format: &str, limit: usize) -> Result<&[u8]> {
        let bytes = self.ahead(limit + 1);
        if bytes.len() > limit {
            return Err(ReadError::new(
                ErrorKind::TooLarge,
                format!("the {format} is past the limit of {limit} bytes"),
            ));
        }
        Ok(bytes)
    }

    /// All the buffered bytes from the cursor on: at least `count`, unless the input ends first.
    pub fn buffered(&mut self, count: usize) -> &[u8] {
        self.ahead(count);
        &self.buffer[self.cursor..self.end]
    }

    /// The buffered bytes from the cursor on, followed by 128 zeros as padding for SIMD loads.
    #[inline(always)]
    pub fn window(&self) -> &[u8] {
        &self.buffer[self.cursor..self.end + PADDING]
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Next {
        match *self.ahead(1) {
            [b'\n' | b'\r'] => Next::LineBreak,
            [byte @ 0..0x80] => Next::Char(char::from(byte)),
            [byte] => self.peek_wide(byte),
            _ => Next::End,
        }
    }

    /// Moves past what [`Self::peek`] gives.
    #[inline]
    pub fn take(&mut self) {
        match self.peek() {
            Next::Char(c) => {
                self.cursor += c.len_utf8();
                self.line_origin += c.len_utf8() as u64 - 1;
            }
            Next::Byte(_) => self.cursor += 1,
            Next::LineBreak => {
                let crlf = self.buffer[self.cursor] == b'\r' && self.ahead(2) == b"\r\n";
                self.skip_lines(1, 1 + usize::from(crlf));
            }
            Next::End => {}
        }
    }

    /// Moves past `wanted`, if it is next.
    pub fn take_if(&mut self, wanted: char) -> bool {
        let found = self.peek() == Next::Char(wanted);
        if found {
            self.take();
        }
        found
    }

    /// Moves past `bytes` bytes. They must be buffered, one column each, and hold no line break.
    #[inline(always)]
    pub fn skip(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// Moves past `bytes` buffered bytes, which must hold `lines` line breaks and end with one.
    #[inline(always)]
    pub fn skip_lines(&mut self, lines: u64, bytes: usize) {
        self.cursor += bytes;
        self.line += lines;
        self.line_origin = self.offset();
    }

    pub fn mark(&self) -> Checkpoint {
        let offset = self.offset();
        Checkpoint {
            offset,
            place: Place { line: self.line, column: offset - self.line_origin + 1 },
        }
    }

    /// Gives `error` the position of `mark`, and an excerpt that marks the text from there to the
    /// cursor. If the cursor is at `mark`, the next character is marked.
    #[cold]
    pub fn locate(&mut self, mark: Checkpoint, error: ReadError) -> ReadError {
        let behind = self.offset() - mark.offset;
        let excerpt = (behind <= MAX_EXCERPT_LAG as u64).then(|| {
            let after = self.line_ahead(REACH_BYTES).len();
            let at = self.cursor - behind as usize;
            let before = &self.buffer[at.saturating_sub(REACH_BYTES)..at];
            Excerpt::between(before, &self.buffer[at..self.cursor + after], behind.max(1) as usize)
        });
        error.at(mark.place, excerpt)
    }

    /// Locates `error` at `span`, a range of bytes counted from the cursor, and moves to its end.
    #[cold]
    pub fn locate_ahead(&mut self, span: Range<usize>, error: ReadError) -> ReadError {
        let base = self.offset();
        let mut go_to = |bytes: usize| {
            while self.offset() < base + bytes as u64 && self.peek() != Next::End {
                self.take();
            }
            self.mark()
        };
        let mark = go_to(span.start);
        go_to(span.end);
        self.locate(mark, error)
    }

    /// An error at the cursor, of the form "`cause`: found the next character, expected
    /// `expected`".
    #[cold]
    pub fn refuse(
        &mut self,
        kind: ErrorKind,
        cause: impl fmt::Display,
        expected: impl fmt::Display,
    ) -> ReadError {
        let found = self.peek();
        // Text seldom has these control characters, but UTF-16 with no byte-order mark has a zero
        // byte beside each ASCII one, as in `1\0\n\0`.
        let binary =
            matches!(found, Next::Char('\0'..='\x08' | '\x7f')) || self.line_ahead(64).contains(&0);
        let error = ReadError::new(kind, cause).with_found_expected(found, expected);
        self.locate(self.mark(), error.with_hint(binary.then_some(Hint::Binary)))
    }

    /// The number of bytes of the input before the cursor.
    pub fn offset(&self) -> u64 {
        self.base + self.cursor as u64
    }

    /// Decodes the character at the cursor, whose `first` byte is not ASCII.
    fn peek_wide(&mut self, first: u8) -> Next {
        let bytes = self.ahead(first.leading_ones() as usize);
        let decoded = str::from_utf8(bytes).ok().and_then(|text| text.chars().next());
        decoded.map_or(Next::Byte(first), Next::Char)
    }

    /// Reads once more from the input. If the buffer is full, first drops the bytes that are over
    /// [`HISTORY`] behind the cursor, and grows it if it is still more than half full.
    #[cold]
    fn refill(&mut self) {
        if self.end + PADDING == self.buffer.len() {
            let dropped = self.cursor.saturating_sub(HISTORY);
            self.buffer.copy_within(dropped..self.end, 0);
            self.base += dropped as u64;
            self.cursor -= dropped;
            self.end -= dropped;
            let length = self.buffer.len().max(2 * self.end + PADDING);
            if let Err(error) = self.buffer.try_reserve_exact(length - self.buffer.len()) {
                (self.failure, self.ended) = (Some(error.into()), true);
                return self.buffer[self.end..][..PADDING].fill(0);
            }
            self.buffer.resize(length, 0);
        }
        let room = self.end..self.buffer.len() - PADDING;
        match self.input.read(&mut self.buffer[room]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.ended) = (Some(error), true),
        }
        self.buffer[self.end..][..PADDING].fill(0);
    }
}

/// `input` without its byte-order mark, and converted to UTF-8 if that mark was UTF-16's.
pub fn decoded(input: impl Read) -> impl Read {
    // The decoder reads again after the end, and drops a last half character if that read is
    // interrupted. A chain does not pass that read on.
    let input = input.chain(io::empty());
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
