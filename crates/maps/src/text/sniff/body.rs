//! Finds the *body* of a file: the lines from the map's first row to its last. The search starts in
//! the middle and works outward. So a line at either end has to resemble the rows, and two lines of
//! a header cannot pass for rows by resembling each other.
//!
//! ```text
//!  Maze 12        foreign, and so is all above it
//!  ########       a row, since the rows below have its characters
//!  #S.~~..#       the middle, whose characters are the first alphabet
//!  #..~~.G#       a row
//!  by nobody      foreign
//! ```

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::Range;

use gridreach_parse::text::Title;

use super::alphabet::{Alphabet, LineKind, non_blank};
use crate::MapOptions;
use crate::read::split::clusters;
use crate::select::token::Token;
use crate::text::is_non_blank;

/// The lines from the first row to the last, and what they are drawn with.
pub(super) struct Body {
    pub lines: Range<usize>,
    pub alphabet: Alphabet,
}

impl Body {
    /// Finds the body among `lines`. `None` if they are all blank.
    pub(super) fn find(lines: &[&str], options: &MapOptions) -> Option<Self> {
        let alphabet = Alphabet::new(options);
        let anchors = anchors(lines, &alphabet);
        let seeds = middle(&anchors);
        let mut body = Self { lines: *seeds.first()?..seeds.last()? + 1, alphabet };
        // The seeds are the lines that the search starts from. A line between them that is as long
        // as the first seed is a row too.
        let width = length(lines[seeds[0]]);
        let is_a_row = |at: &usize| seeds.binary_search(at).is_ok() || length(lines[*at]) == width;
        body.lines.clone().filter(is_a_row).for_each(|at| body.alphabet.learn(lines[at]));

        // On a map of letters, such as `abcd`, the rows look like words and may have no known cell.
        // So the alphabet also learns from the middle of all lines of this length.
        if body.alphabet.is_drawn_in_letters_or_numbers() {
            let as_long: Vec<usize> =
                (0..lines.len()).filter(|&at| length(lines[at]) == width).collect();
            if as_long.len() > 2 {
                middle(&as_long).iter().for_each(|&at| body.alphabet.learn(lines[at]));
            }
        }
        // Growing at one end can add characters that the rows at the other end need, so each end is
        // tried twice.
        for _ in 0..2 {
            let Range { start, end } = body.lines;
            body.lines.end = body.grow(lines, end..lines.len()).map_or(end, |last| last + 1);
            body.lines.start = body.grow(lines, (0..start).rev()).unwrap_or(start);
        }
        Some(body)
    }

    /// Goes `outward` from the body, and returns the furthest line that looks like a row.
    pub(super) fn grow(
        &mut self,
        lines: &[&str],
        outward: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let (mut furthest, mut passed) = (None, Vec::<&str>::new());
        for at in outward.filter(|&at| is_non_blank(lines[at])) {
            let line = lines[at];
            if self.alphabet.kind_of(line) != LineKind::Row {
                passed.push(line);
                continue;
            }
            // What lies between two rows, and is as long, is a row too.
            for between in passed.drain(..) {
                if length(between) == length(line) {
                    self.alphabet.learn(between);
                }
            }
            if !self.alphabet.draws_all(line) {
                self.alphabet.learn(line);
            }
            furthest = Some(at);
        }
        furthest
    }

    /// Looks outside the body for lines that could be the map instead: two or more of equal length,
    /// with more characters than the body. Returns the index of the first.
    pub(super) fn rival(&self, lines: &[&str]) -> Option<usize> {
        let rows = &lines[self.lines.clone()];
        let area = LazyCell::new(|| rows.iter().map(|row| length(row)).sum());
        [0..self.lines.start, self.lines.end..lines.len()].into_iter().find_map(|others| {
            let others: Vec<usize> = others.filter(|&at| is_non_blank(lines[at])).collect();
            let mut blocks = others.chunk_by(|&a, &b| length(lines[a]) == length(lines[b]));
            let is_larger =
                |block: &&[usize]| block.len() > 1 && block.len() * length(lines[block[0]]) > *area;
            blocks.find(is_larger).map(|block| block[0])
        })
    }
}

/// The length of `line` as a person sees it. Rows such as `██` and `··` are equally long, though
/// their bytes differ in number.
pub(super) fn length(line: &str) -> usize {
    clusters(line).count()
}

/// The indexes of the lines that are likeliest to be rows: those with a known cell, such as `.`, or
/// with the file's commonest symbol. Lines with words are left out, unless they hold most of those
/// cells. If no line has such a cell, all non-blank lines qualify.
fn anchors(lines: &[&str], alphabet: &Alphabet) -> Vec<usize> {
    /// No header is longer than this, so further lines would add only time.
    const MOST: usize = 4 * Title::MAX_LINES;
    let filled: Vec<usize> =
        (0..lines.len()).filter(|&at| is_non_blank(lines[at])).take(MOST).collect();
    let usual = commonest_symbol(lines, &filled);
    let (mut known, mut wordless) = (Vec::new(), Vec::new());
    let (mut all_cells, mut wordless_cells) = (0, 0);
    for &at in &filled {
        let cells = alphabet.known_cells(lines[at], usual);
        if cells == 0 {
            continue;
        }
        known.push(at);
        all_cells += cells;
        if !alphabet.has_a_word(lines[at]) {
            wordless.push(at);
            wordless_cells += cells;
        }
    }
    if known.is_empty() {
        filled
    } else if 2 * wordless_cells >= all_cells {
        wordless
    } else {
        known
    }
}

/// The commonest character that is no letter or digit, if it occurs more than once a line on
/// average. The first and last lines are left out, since they may be a fence such as `~~~~~`.
fn commonest_symbol(lines: &[&str], filled: &[usize]) -> Option<Token> {
    let inner = if filled.len() > 2 { &filled[1..filled.len() - 1] } else { filled };
    let mut counts: BTreeMap<Token, usize> = BTreeMap::new();
    for symbol in
        inner.iter().flat_map(|&at| non_blank(lines[at])).filter(|cell| !cell.is_alphanumeric())
    {
        *counts.entry(symbol.kind()).or_default() += 1;
    }
    let (symbol, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count > inner.len() && !may_be_a_rule(symbol, lines, filled)).then_some(symbol)
}

/// Whether `symbol` may draw a horizontal rule, such as the `~~~~` that underlines a title above
/// the map `S##G`. It may if only one line has it, and another line is as long. If such a line were
/// read as a row of floor, it would open a way round the walls.
fn may_be_a_rule(symbol: Token, lines: &[&str], filled: &[usize]) -> bool {
    let filled = filled.iter().map(|&at| lines[at]);
    let mut with_symbol =
        filled.clone().filter(|line| non_blank(line).any(|cell| cell.kind() == symbol));
    let (Some(only), None) = (with_symbol.next(), with_symbol.next()) else { return false };
    let width = length(only);
    filled.filter(|line| length(line) == width).count() > 1
}

/// The middle third of `items`, without the first two and the last two if that leaves any.
pub(super) fn middle<T>(items: &[T]) -> &[T] {
    let margin = (items.len() / 3).max(2).min(items.len().saturating_sub(1) / 2);
    &items[margin..items.len() - margin]
}

#[cfg(test)]
mod tests {
    use crate::MapOptions;
    use crate::text::sniff::tests::{assert_read_as, outcome};

    #[test]
    fn the_rows_are_found_from_the_middle() {
        assert_read_as(&[
            ("Maze one\nMaze no 2\n#.#", "#.#"),
            ("~~~~~\n#.#\n~~~~~", "#.#"),
            ("#.#\n~~~\n#.#\n#.#\n#.#\n~~~", "#.#/.../#.#/#.#/#.#/..."),
            ("# 1\n# 2\n# 3\n___#___\n___#___", "these lines could be the map"),
        ]);
    }

    #[test]
    fn a_rule_of_box_drawing_characters_is_never_read_as_floor() {
        let blocks = MapOptions::default().with_walls("█");
        assert_eq!(outcome("═══\n██   \n █ █ \n██   ", &blocks), "##.../.#.#./##...");
        assert!(outcome("═══\n.█.\n.█.", &blocks).contains("could be row 1"));

        let room = "┌───┐\n│S│ │\n│ │G│\n└───┘";
        assert_eq!(
            outcome(room, &MapOptions::default().with_open(" SG")),
            "#####/#.#.#/#.#.#/#####"
        );
        assert!(outcome(room, &MapOptions::default()).contains("needs a legend"));
    }

    #[test]
    fn a_rule_beside_a_map_of_one_row_is_never_read_as_floor() {
        assert_read_as(&[
            ("S##G\n~~~~", "could be row 2"),
            ("===\nS#G", "could be row 1"),
            ("My cave\n~~~~\nS##G", "could be row 1"),
            ("S##G\n~~~~\nby nobody", "could be row 2"),
            ("```\nS#G", ".#."),
            ("~##~\n~~~~", ".##./...."),
        ]);
    }

    #[test]
    fn lines_are_compared_by_their_characters_and_not_their_bytes() {
        assert_read_as(&[
            ("··\n··\n##\n##\n··\n##\n##\n##", "../../##/##/../##/##/##"),
            ("··\n##\n··\n##", "../##/../##"),
            ("# 1\n# 2\n# 3\n···#···\n··##···", "these lines could be the map"),
        ]);
    }
}
