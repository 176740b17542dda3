//! Lines above and below the rows that are no part of the map.

use std::collections::HashSet;

use gridreach_parse::Result;
use gridreach_parse::source::Source;
use gridreach_parse::text::Title;

use super::is_filled;
use crate::Legend;
use crate::legend::Reading;

pub(super) enum Caption {
    /// Of a Markdown code block.
    Fence,
    Words(Title),
}

impl Caption {
    /// Moves past the line at the cursor, which is this caption.
    pub(super) fn skip(&self, source: &mut Source) -> Result<()> {
        if let Self::Words(title) = self {
            title.skip(source);
        }
        source.skip_while(|next| !next.ends_line()).map(drop)
    }
}

/// Tells captions from rows.
pub(super) struct Captions {
    /// The characters that the legend names.
    named: String,
    /// Whether tildes opened a code block. Elsewhere they are water.
    in_tildes: bool,
}

impl Captions {
    pub(super) fn new(legend: &Legend) -> Self {
        Self { named: legend.entries().pieces(Reading::Characters).concat(), in_tildes: false }
    }

    /// `line` as a caption above the lines `below`.
    pub(super) fn above(&mut self, line: &str, below: &[&str]) -> Option<Caption> {
        let filled = || below.iter().copied().filter(|row| is_filled(row));
        let row = filled()
            .rfind(|row| self.is_plainly_text(row, "").is_none())
            .or_else(|| filled().next_back())?;
        let difference = length(line).abs_diff(length(row));
        self.in_tildes |= is_fence(line, '~')
            && filled().next_back().map(str::trim) == Some("~~~")
            && filled().next().map(length) != Some(3);
        let in_words = self.words(line, row).filter(|_| difference > usize::from(!has_gaps(line)));
        in_words.map(Caption::Words).or_else(|| self.marked(line, row))
    }

    /// `line` as a caption that ends the map, whose last row is `row`.
    pub(super) fn below(&self, line: &str, row: &str) -> Option<Caption> {
        self.marked(line, row)
            .or_else(|| self.is_plainly_text(line, row).filter(|_| length(line) != length(row)))
    }

    /// Several words that start with no wall, or one or two numbers below rows that have none.
    pub(super) fn is_plainly_text(&self, line: &str, row: &str) -> Option<Caption> {
        let is_number = |word: &str| word.parse::<u32>().is_ok();
        let is_position =
            line.split_whitespace().all(is_number) && line.split_whitespace().count() == 2;
        if is_position
            && !row.is_empty()
            && !row.contains(|c: char| c.is_ascii_digit())
            && !line.contains(|c| self.named.contains(c))
        {
            return Some(Caption::Words(Title::new(line)));
        }
        let could_be = has_gaps(line) && !line.trim_start().starts_with(|c| self.named.contains(c));
        self.marked(line, row)
            .or_else(|| if could_be { self.words(line, row).map(Caption::Words) } else { None })
    }

    /// A fence, or a comment as Sokoban files have them.
    fn marked(&self, line: &str, row: &str) -> Option<Caption> {
        if is_fence(line, '`') && !self.named.contains('`') || self.in_tildes && is_fence(line, '~')
        {
            return Some(Caption::Fence);
        }
        let is_comment = line.starts_with(';')
            && !row.contains(';')
            && !self.named.contains(';')
            && !line.contains('#');
        (is_comment && line.contains(char::is_alphanumeric))
            .then(|| Caption::Words(Title::new(line)))
    }

    /// Any character can be a cell, so a title must be words that `row` does not use.
    fn words(&self, line: &str, row: &str) -> Option<Title> {
        if line.len() >= Title::MAX_LENGTH {
            return None;
        }
        let title = Title::of(line, |c| c == '.' || self.named.contains(c))?;
        let letters: HashSet<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
        let own_letters = line.chars().filter(|&c| c.is_lowercase() && !row.contains(c)).count();
        let walls = line.chars().filter(|&c| c != ' ' && self.named.contains(c)).count();
        let has_a_word =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some());
        (has_a_word && letters.len() >= 3 && own_letters >= 2 && walls < own_letters)
            .then_some(title)
    }
}

fn is_fence(line: &str, mark: char) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(mark);
    line.len() - language.len() >= 3 && language.trim_start().chars().all(char::is_alphanumeric)
}

fn has_gaps(line: &str) -> bool {
    line.trim().contains([' ', ':'])
}

fn length(line: &str) -> usize {
    line.trim().chars().count()
}
