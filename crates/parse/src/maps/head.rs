//! The start of a text map: its title, its line of sizes, and the rows that show its layout.

use super::Legend;
use super::layout::{Layout, Separation};
use crate::error::Result;
use crate::text::Title;

/// What the start of the text shows.
pub(super) struct Head<'t> {
    pub titles: Vec<Title>,
    /// The one or two numbers on a line above the rows.
    pub sizes: Vec<usize>,
    pub rows: Vec<&'t str>,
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
        // Two digits and a space could be a row this wide.
        let as_row = if matches!(self.layout.separation, Separation::Alternate(_)) { 2 } else { 3 };
        match self.sizes[..] {
            _ if !digits => true,
            [a, b] => fits(a, b) || fits(b, a) || self.layout.width > as_row,
            [a] => a > 1 && fits(a, self.layout.width) && a.to_string().len() != self.layout.width,
            _ => false,
        }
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
