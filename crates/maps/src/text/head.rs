//! The first rows of a text map, with any line of sizes above them.

use gridreach_parse::Result;

use super::caption::Captions;
use super::is_filled;
use super::layout::{Blanks, RowLayout, Separation};
use crate::legend::Reading;
use crate::token::Token;
use crate::{Legend, MapOptions, unsupported};

pub(super) struct Head<'t> {
    /// The one or two numbers on a line above the rows.
    pub sizes: Vec<usize>,
    /// Those that are not blank: at least one.
    rows: Vec<&'t str>,
    pub layout: RowLayout,
}

impl<'t> Head<'t> {
    /// `whole` says that `lines` are all of the input. None if they hold no row.
    pub(super) fn of(
        lines: &[&'t str],
        whole: bool,
        captions: &Captions,
        options: &MapOptions,
    ) -> Result<Option<Self>> {
        let sketch = |lines: &[&'t str], sizes| {
            let mut rows: Vec<&str> = Vec::new();
            let is_row = |line: &&&'t str| {
                let is_caption = rows.last().is_some_and(|row| captions.below(line, row).is_some());
                rows.extend(Some(**line).filter(|line| is_filled(line) && !is_caption));
                !is_caption
            };
            let lines = &lines[..lines.iter().take_while(is_row).count()];
            (!rows.is_empty()).then(|| Self { sizes, layout: RowLayout::of(lines, options), rows })
        };
        let with_sizes = lines
            .iter()
            .position(|line| is_filled(line))
            .and_then(|first| sketch(&lines[first + 1..], sizes_on(lines[first])?));
        let head =
            with_sizes.filter(|head| head.has_sizes(whole)).or_else(|| sketch(lines, Vec::new()));
        if options.layout.is_none() && head.as_ref().is_some_and(|head| head.is_wrapped(options)) {
            return Err(unsupported(
                "the rows are in quotes or brackets, but not in a list; remove them",
            ));
        }
        Ok(head)
    }

    /// Whether the numbers are sizes and not a row. Above a map of digits, they must fit, or be too few for a row.
    fn has_sizes(&self, whole: bool) -> bool {
        let (rows, width) = (self.rows.len(), self.layout.width);
        let fits = |height, cols| {
            (cols == width || !whole && rows == 1)
                && if whole { height == rows } else { height > rows }
        };
        let as_row =
            if matches!(self.layout.separation, Separation::Alternate(_) | Separation::Words) {
                2
            } else {
                3
            };
        match self.sizes[..] {
            _ if !self.rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit())) => true,
            [a, b] => fits(a, b) || fits(b, a) || width > as_row,
            [a] => a > 1 && fits(a, width) && a.to_string().len() != width,
            _ => false,
        }
    }

    /// As in `{0, 0, 1},`, copied from a program without the start of its list.
    fn is_wrapped(&self, options: &MapOptions) -> bool {
        let entries = options.legend_or_default().entries();
        let is_wrapped = |row: &&str| {
            let row = row.trim().trim_end_matches([',', ';']);
            row.starts_with(|c| "\"'[{".contains(c) && !entries.names(c))
                && row.ends_with(['"', '\'', ']', '}'])
        };
        !matches!(self.layout.separation, Separation::Fields(_)) && self.rows.iter().all(is_wrapped)
    }

    fn cells(&self, row: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        self.layout.cells(row.trim_matches(' ')).into_iter().filter(|cell| is_filled(cell))
    }

    pub(super) fn is_digits(&self, legend: &Legend) -> bool {
        let walls = legend.entries().tokens(Reading::Characters);
        let (mut numbers, mut others) = (0, 0);
        for token in self.rows.iter().flat_map(|row| self.cells(row)).map(Token::of_field) {
            match token {
                Some(token) if walls.contains(&token) => return false,
                Some(Token::Number(_)) => numbers += 1,
                _ => others += 1,
            }
        }
        numbers > others
    }

    /// What stands in the text, but is not taken for cells.
    pub(super) fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let any_row = |test: &dyn Fn(&str) -> bool| {
            self.layout.blanks == Blanks::Ignored && self.rows.iter().any(|row| test(row))
        };
        let margins = match self.layout.separation {
            Separation::Fields(separator) => any_row(&|row| row.ends_with(separator))
                .then_some("the empty last field is no cell"),
            Separation::Words => None,
            _ => any_row(&|row| row != row.trim()).then_some("blanks round the rows are no cells"),
        };
        (!self.sizes.is_empty()).then_some("the first line is its size").into_iter().chain(margins)
    }

    /// What is read as cells, but may well have been meant otherwise.
    pub(super) fn doubts(
        &self,
        captions: &Captions,
        whole: bool,
    ) -> impl Iterator<Item = &'static str> {
        let rows = &self.rows[..];
        let counts_up = |cells: Vec<&str>| {
            let series: [&[&str]; 3] = [&["0", "1", "2"], &["1", "2", "3"], &["A", "B", "C"]];
            rows.len() > 1 && cells.windows(3).any(|three| series.contains(&three))
        };
        let is_text = |line: &str, row: Option<&&str>| {
            row.is_some_and(|row| captions.is_plainly_text(line, row).is_some())
        };
        let is_widely_spaced = |pitch: usize| {
            let fits = |row: &str| {
                row.len() > 2 * pitch
                    && row
                        .chars()
                        .enumerate()
                        .all(|(at, c)| matches!(c, ' ' | '|') != at.is_multiple_of(pitch))
            };
            self.layout.separation != Separation::Words && rows.iter().all(|row| fits(row.trim()))
        };
        let doubts = [
            (
                counts_up(rows.iter().take(4).filter_map(|row| self.cells(row).next()).collect()),
                "the first column counts up like row numbers, but was read as cells",
            ),
            (
                counts_up(self.cells(rows[0]).take(3).collect()) || is_text(rows[0], rows.get(1)),
                "the first row looks like a title or column names, but was read as cells",
            ),
            (
                whole && is_text(rows[rows.len() - 1], rows.iter().nth_back(1)),
                "the last row looks like words or a position, but was read as cells",
            ),
            (
                (3..=4).any(is_widely_spaced),
                "the cells seem to be set apart by several characters, which were read as floor",
            ),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt))
    }
}

fn sizes_on(line: &str) -> Option<Vec<usize>> {
    let words = line
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty());
    let sizes =
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+'])));
    sizes.collect::<Option<Vec<usize>>>().filter(|sizes| matches!(sizes.len(), 1 | 2))
}
