//! The one rule that tells a row from a caption: a title, a comment, a fence or a position.
//!
//! Any character can be a cell, so a line is only suspect if it reads as words in letters that the
//! rows do not use. It is a caption if it could not be a row as well. The legend has no say.

use gridreach_parse::text::Title;

use super::is_filled;
use super::layout::{RowLayout, Separation};
use crate::token::{Token, is_number};

/// A line is judged by this many characters.
const JUDGED: usize = 80;
/// The symbols is taken from this many rows.
const SAMPLE: usize = 200;

/// Why a line may be no row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Suspicion {
    /// Of a Markdown code block.
    Fence,
    Words,
    /// Two numbers below the rows, or a rule below a title.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Row,
    Caption,
    Either,
}

/// The characters that the rows are drawn with.
pub(super) struct RowSymbols {
    used: String,
    /// Whether the map is made of many different letters, so that a row may well spell a word.
    is_lettered: bool,
}

impl RowSymbols {
    pub(super) fn of(lines: &[&str]) -> Self {
        let is_plain = |line: &&&str| {
            is_filled(line)
                && !is_prose(line)
                && !is_comment(line)
                && fence(line).is_none()
                && !is_two_numbers(line)
        };
        let rows: Vec<&&str> = lines.iter().filter(is_plain).take(SAMPLE).collect();
        let drawn = || rows.iter().flat_map(|row| judged(row)).filter(|&c| !is_gap(c));
        let mut used = String::new();
        for symbol in drawn() {
            if !used.contains(symbol) {
                used.push(symbol);
            }
        }
        let is_mostly_letters = 2 * drawn().filter(|c| c.is_alphabetic()).count() > drawn().count();
        let is_lettered = is_mostly_letters && used.matches(char::is_alphabetic).count() > 4;
        Self { used, is_lettered }
    }

    /// Why `line`, which is above the rows, may be none of them.
    pub(super) fn above(&self, line: &str, follows_a_title: bool) -> Option<Suspicion> {
        let is_underline = follows_a_title && Title::underline(line).is_some();
        self.anywhere(line).or(is_underline.then_some(Suspicion::Other))
    }

    /// The same for a line that follows a row.
    pub(super) fn below(&self, line: &str) -> Option<Suspicion> {
        let line = line.trim();
        let (first, last) = (line.chars().next()?, line.chars().next_back()?);
        let is_frame = |c: char| self.used.contains(c) && (first == last || !c.is_alphabetic());
        if is_frame(first) && is_frame(last) {
            return None;
        }
        let is_position =
            is_two_numbers(line) && !self.used.is_empty() && !self.used.contains(char::is_numeric);
        self.anywhere(line).or(is_position.then_some(Suspicion::Other))
    }

    fn anywhere(&self, line: &str) -> Option<Suspicion> {
        if self.used.is_empty() || line.len() >= Title::MAX_LENGTH {
            return None;
        }
        if let Some(mark) = fence(line) {
            return (!self.used.contains(mark)).then_some(Suspicion::Fence);
        }
        if is_comment(line) && !self.used.contains(';') {
            return Some(Suspicion::Words);
        }
        let letters = || judged(line).filter(|c| c.is_alphabetic());
        let has_own_letters =
            2 * letters().filter(|&c| !self.used.contains(c)).count() > letters().count();
        (is_prose(line) && (has_own_letters || self.is_lettered)).then_some(Suspicion::Words)
    }

    /// What a suspect `line` is, beside rows of this `layout`.
    pub(super) fn judge(&self, line: &str, suspicion: Suspicion, layout: RowLayout) -> LineKind {
        let cells = layout.cells(layout.without_margins(line));
        let difference = cells.len().abs_diff(layout.width);
        let line = line.trim();
        match suspicion {
            Suspicion::Fence if difference == 0 && line.starts_with('~') => LineKind::Row,
            Suspicion::Fence => LineKind::Caption,
            Suspicion::Words if is_comment(line) || has_a_label(line) => LineKind::Caption,
            _ if layout.separation != Separation::Packed => {
                let has_a_cell =
                    cells.iter().any(|cell| is_filled(cell) && Token::of_field(cell).is_some());
                if difference == 0 && has_a_cell { LineKind::Either } else { LineKind::Caption }
            }
            // One word that is a cell too short or too long may be a row with a slip in it.
            _ if difference > usize::from(!line.contains(' ')) => LineKind::Caption,
            Suspicion::Words if self.is_lettered && !line.contains(' ') => LineKind::Row,
            _ => LineKind::Either,
        }
    }
}

fn judged(line: &str) -> impl Iterator<Item = char> {
    line.trim_start().chars().take(JUDGED)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '"')
}

/// Whether words make up over half of `line`.
fn is_prose(line: &str) -> bool {
    let text: String = judged(line).collect();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| is_word(word));
    let in_words: usize = words.map(|word| word.chars().count()).sum();
    let others =
        text.chars().filter(|&c| !is_gap(c) && !c.is_alphanumeric() && !";:".contains(c)).count();
    let digits = text.matches(char::is_numeric).count();
    in_words > others + digits / 2 && 3 * in_words > text.matches(char::is_alphabetic).count()
}

/// Unlike `bAaS`, `XXOX` and `True`.
fn is_word(word: &str) -> bool {
    if !word.is_ascii() {
        return word.len() > 3 && word.chars().any(|c| !word.starts_with(c));
    }
    let mut letters = word.to_ascii_lowercase().into_bytes();
    letters.sort_unstable();
    letters.dedup();
    let is_one_case =
        |tail: &str| !tail.contains(char::is_uppercase) || !word.contains(char::is_lowercase);
    letters.len() >= 3
        && letters.iter().any(|letter| b"aeiouy".contains(letter))
        && is_one_case(&word[1..])
        && !is_number(word)
}

/// As in `Author: unknown`.
fn has_a_label(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(label, rest)| is_prose(label) && (rest.is_empty() || rest.starts_with(' ')))
}

/// As Sokoban files have them.
fn is_comment(line: &str) -> bool {
    line.strip_prefix(';')
        .is_some_and(|rest| rest.contains(char::is_alphanumeric) && !rest.contains(['#', ';']))
}

fn is_two_numbers(line: &str) -> bool {
    line.split_whitespace().all(|word| word.parse::<u32>().is_ok())
        && line.split_whitespace().count() == 2
}

/// The character that `line` is a fence of.
fn fence(line: &str) -> Option<char> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let language = line.trim_start_matches(mark);
    (line.len() - language.len() == 3 && language.trim_start().chars().all(char::is_alphanumeric))
        .then_some(mark)
}
