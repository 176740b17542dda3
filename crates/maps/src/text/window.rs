//! The next MiB of a file, as lines to sniff.

use std::ops::Range;

use gridreach_parse::source::Source;

use super::{HEAD_BYTES, is_non_blank};
use crate::read::split::span_in;

pub(super) struct Window {
    pub text: String,
    /// Where each line is in the text.
    lines: Vec<Range<usize>>,
    /// The number of its first line in the file.
    first_line: u64,
    /// Whether it reaches the end of the file.
    pub is_last: bool,
    /// Whether it ends inside a row, which is then longer than a window.
    pub is_cut: bool,
}

impl Window {
    /// The whole lines that lie ahead in `source`, which does not move.
    pub(super) fn ahead(source: &mut Source) -> Self {
        let first_line = source.mark().place.line;
        let bytes = source.ahead(HEAD_BYTES);
        let is_last = bytes.len() < HEAD_BYTES;
        // Validating UTF-8 is several times faster than the lossy conversion, so it is tried first.
        let mut text = str::from_utf8(bytes)
            .map_or_else(|_| String::from_utf8_lossy(bytes).into(), str::to_owned);
        let whole_lines =
            text.rfind(['\n', '\r']).filter(|&end| !is_last && is_non_blank(&text[..end]));
        text.truncate(whole_lines.unwrap_or(text.len()));
        // A line ends in LF, CRLF or CR.
        let lines = text
            .split_terminator('\n')
            .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
            .map(|line| span_in(&text, line))
            .collect();
        Self { text, lines, first_line, is_last, is_cut: !is_last && whole_lines.is_none() }
    }

    pub(super) fn lines(&self) -> Vec<&str> {
        self.lines.iter().map(|span| &self.text[span.clone()]).collect()
    }

    /// Replaces each tab with a comma. The text's own commas become `'`, so that they separate
    /// nothing.
    pub(super) fn turn_tabs_into_commas(&mut self) {
        self.text = self.text.replace(',', "'").replace('\t', ",");
    }

    /// The number in the file of the line with this index.
    pub(super) const fn line_number(&self, index: usize) -> u64 {
        self.first_line + index as u64
    }

    /// Keeps only the first `count` lines.
    pub(super) fn keep_lines(&mut self, count: usize) {
        self.lines.truncate(count);
    }
}
