//! What the user has to be told about the way that a text map was read.

use std::collections::HashSet;

use super::Legend;
use super::head::Head;
use super::layout::{Margins, Separation};

/// A row is compared with this many others, to see if its letters are its own.
const NEIGHBOURS: usize = 16;

impl Head<'_> {
    /// What stands in the text, but is not taken for cells.
    pub(super) fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let any_row = |test: &dyn Fn(&str) -> bool| {
            self.layout.margins == Margins::Ignored
                && self.rows.iter().any(|row| !row.trim().is_empty() && test(row))
        };
        let margins = match self.layout.separation {
            Separation::Fields(separator) => any_row(&|row| row.ends_with(separator))
                .then_some("the empty last field is no cell"),
            _ => any_row(&|row| row != row.trim()).then_some("blanks round the rows are no cells"),
        };
        (!self.sizes.is_empty()).then_some("the first line is its size").into_iter().chain(margins)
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
        let top: Vec<Option<u32>> = (rows.iter().take(1))
            .flat_map(|row| self.layout.symbols(row).take(3).map(|c| c.to_digit(10)))
            .collect();
        let doubts = [
            (
                firsts.windows(3).any(counts_up),
                "the first column counts up like row numbers, but was read as cells",
            ),
            (
                reads_as_words(rows.split_first()) || rows.len() > 1 && counts_up(&top),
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
}
