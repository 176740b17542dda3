//! The start of a text map: its title, its line of sizes, and the rows that show its layout.

use std::collections::HashSet;

use super::Legend;
use super::layout::{Layout, Margins};
use crate::error::Result;
use crate::text::Title;

/// A row is compared with this many others, to see if its letters are its own.
const NEIGHBOURS: usize = 16;

/// What the start of the text shows.
pub(super) struct Head<'t> {
    pub titles: Vec<Title>,
    /// The one or two numbers on a line above the rows.
    pub sizes: Vec<usize>,
    rows: Vec<&'t str>,
    pub layout: Layout,
    /// Unknown if the first row is longer than the head.
    pub width: Option<usize>,
}

impl<'t> Head<'t> {
    /// `whole` says that `text` is all of the input. None if it holds no row.
    pub(super) fn of(text: &'t str, whole: bool, legend: &Legend) -> Result<Option<Self>> {
        let filled = |line: &&str| !line.trim().is_empty();
        let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
        let partial = if whole { None } else { lines.pop() };
        let first_filled = |lines: &[&str]| lines.iter().position(filled);

        let mut titles = Vec::new();
        let mut lines = &lines[..];
        while let Some(first) = first_filled(lines).filter(|_| titles.len() < Title::MAX_LINES)
            && let Some(title) = title_above(lines[first], &lines[first + 1..], legend)
        {
            titles.push(title);
            lines = &lines[first + 1..];
        }

        let sketch = |lines: &[&'t str], sizes: Vec<usize>| -> Result<Option<Self>> {
            let complete = lines.iter().any(filled);
            let mut rows: Vec<&str> =
                lines.iter().copied().filter(|line| !line.is_empty()).collect();
            rows.extend(partial.filter(|_| !complete));
            if !rows.iter().any(filled) {
                return Ok(None);
            }
            let layout = Layout::of(&rows, legend)?;
            Ok(Some(Self {
                titles: Vec::new(),
                sizes,
                rows,
                layout,
                width: complete.then_some(layout.width),
            }))
        };
        let with_header = first_filled(lines).and_then(|first| {
            let head = sketch(&lines[first + 1..], sizes_on(lines[first])?).ok()??;
            head.has_header(whole).then_some(head)
        });
        let head = if with_header.is_some() { with_header } else { sketch(lines, Vec::new())? };
        Ok(head.map(|head| Self { titles, ..head }))
    }

    /// Whether the numbers are sizes and not a row. Above a map of digits, they must fit to be sizes.
    fn has_header(&self, whole: bool) -> bool {
        let rows = self.rows.iter().filter(|row| !row.trim().is_empty()).count();
        let fits = |height: usize, width: usize| {
            self.width.is_none_or(|known| known == width)
                && if whole { height == rows } else { height > rows }
        };
        let digits = self.rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()));
        match self.sizes[..] {
            _ if !digits => true,
            [a, b] => fits(a, b) || fits(b, a) || self.layout.width > 3,
            [a] => a > 1 && fits(a, self.layout.width) && a.to_string().len() != self.layout.width,
            _ => false,
        }
    }

    /// What is read one way, but may well have been meant another.
    pub(super) fn doubts(
        &self,
        legend: &Legend,
        whole: bool,
    ) -> impl Iterator<Item = &'static str> {
        let rows: Vec<&str> =
            self.rows.iter().map(|row| row.trim()).filter(|row| !row.is_empty()).collect();
        let reads_as_words = |split: Option<(&&str, &[&str])>| {
            split.is_some_and(|(row, others)| {
                let used: HashSet<char> =
                    others.iter().take(NEIGHBOURS).flat_map(|row| row.chars()).collect();
                let symbols: Vec<char> = self.layout.symbols(row).collect();
                let own =
                    symbols.iter().filter(|c| c.is_alphanumeric() && !used.contains(c)).count();
                let enough = if symbols.iter().any(char::is_ascii_digit) { 2 } else { 3 };
                others.len() > 1
                    && own >= enough
                    && 2 * own > symbols.len()
                    && !symbols.iter().all(|&c| legend.is_wall(c))
            })
        };
        let is_gap = |c: char| matches!(c, ' ' | '|') && !legend.symbols().contains(&c);
        let widely_spaced = |pitch: usize| {
            let fits = |row: &&str| {
                row.len() > 2 * pitch
                    && row.chars().enumerate().all(|(at, c)| is_gap(c) != at.is_multiple_of(pitch))
            };
            rows.iter().all(fits)
        };
        let skips_a_row = self.layout.margins == Margins::Ignored
            && rows.iter().any(|row| self.layout.symbols(row).next().is_none());
        let firsts: Vec<Option<u32>> =
            rows.iter().take(4).map(|row| self.layout.symbols(row).next()?.to_digit(10)).collect();
        let counts_up =
            |three: &[Option<u32>]| three == [0, 1, 2].map(Some) || three == [1, 2, 3].map(Some);
        let doubts = [
            (
                firsts.windows(3).any(counts_up),
                "the first column counts up like row numbers, but was read as cells",
            ),
            (
                reads_as_words(rows.split_first()),
                "the first row looks like a title or column names, but was read as cells",
            ),
            (
                whole && reads_as_words(rows.split_last()),
                "the last row looks like words or a position, but was read as cells",
            ),
            (
                (3..=4).any(widely_spaced),
                "the cells seem to be set apart by several characters, which were read as floor",
            ),
            (
                skips_a_row,
                "rows of nothing but separators were skipped, since no other field is empty",
            ),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt))
    }

    pub(super) fn is_digits(&self, legend: &Legend) -> bool {
        let symbols = || self.rows.iter().flat_map(|row| self.layout.symbols(row));
        !symbols().any(|c| legend.is_wall(c))
            && 2 * symbols().filter(char::is_ascii_digit).count() > symbols().count()
    }
}

/// Any character can be a cell, so a title must be words that the map does not use, in a line
/// that is plainly of another length than the rows.
fn title_above(line: &str, below: &[&str], legend: &Legend) -> Option<Title> {
    let title = Title::of(line, |c| c == '.' || legend.symbols().contains(&c))?;
    let last = below.iter().rfind(|row| !row.trim().is_empty())?;
    let difference = line.trim().chars().count().abs_diff(last.trim().chars().count());
    let labelled = line.trim().contains([' ', ':']);
    let own_letters = line.chars().filter(|&c| c.is_lowercase() && !last.contains(c)).count();
    let walls = line.chars().filter(|&c| c != ' ' && legend.symbols().contains(&c)).count();
    (difference > usize::from(!labelled) && own_letters >= 2 && walls < own_letters)
        .then_some(title)
}

fn sizes_on(line: &str) -> Option<Vec<usize>> {
    let words = line
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty());
    let sizes =
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+'])));
    sizes.collect::<Option<Vec<usize>>>().filter(|sizes| matches!(sizes.len(), 1 | 2))
}
