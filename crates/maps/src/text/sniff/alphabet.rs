//! A map's *alphabet* is the set of characters that its rows are drawn with. Comparing a line with
//! it tells a row from a title or a comment.
//!
//! A character is *known* if it counts as a cell even before a row has shown it, as `.` and the
//! characters that the options name do. It is *new* if it is neither known nor on any row so far.

use std::collections::HashSet;

use crate::MapOptions;
use crate::read::split::clusters;
use crate::select::legend::{Reading, TokenSet};
use crate::select::token::{Token, is_number, whole_number};

/// Only this many characters at the start of a line are looked at.
const PREFIX_LENGTH: usize = 240;
/// The separators and the quote of a table. Once the rows have one, it is not counted as a cell.
const SEPARATORS: [char; 4] = [',', ';', '\t', '"'];

/// How a line compares with the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text) enum LineKind {
    Row,
    /// It has a word among its cells, as `##gold##` does, or is mostly new characters once its
    /// blanks are left out.
    Doubtful,
    /// Most of its characters are new, as in a title.
    Foreign,
}

/// The characters of the rows so far, and those that are cells even if no row has them.
#[derive(Clone)]
pub(in crate::text) struct Alphabet {
    /// The cells that the options name.
    named: TokenSet,
    legend: TokenSet,
    lists_walls: bool,
    /// The cells on the rows, and their [kinds](Token::kind).
    drawn: HashSet<Token>,
    /// For each byte, whether the rows have that ASCII character. It is faster than `drawn`.
    is_drawn: [bool; 256],
    /// How many cells so far are unknown letters or digits, minus how many are symbols such as `#`.
    /// It is positive on a map that is drawn in letters or numbers.
    alphanumeric_lead: i64,
    /// Whether the rows have numbers of several characters, so that any number may be a cell.
    has_values: bool,
    has_a_wall: bool,
}

impl Alphabet {
    pub(in crate::text) fn new(options: &MapOptions) -> Self {
        let legend = options.legend_or_default();
        let mut named = options.named(Reading::Characters);
        if options.legend().is_some() {
            named.extend(legend.entries.set(Reading::Characters));
            named.extend(legend.entries.set(Reading::Values));
        }
        Self {
            named,
            legend: legend.entries.set(Reading::Characters),
            lists_walls: legend.lists_walls(),
            drawn: HashSet::new(),
            is_drawn: [false; 256],
            alphanumeric_lead: 0,
            has_values: false,
            has_a_wall: false,
        }
    }

    /// Takes in the characters of a row.
    pub(super) fn learn(&mut self, row: &str) {
        let row = prefix_of(row);
        for token in clusters(row).map(Token::of_cluster) {
            self.add(token);
            if token.is_alphanumeric() {
                self.alphanumeric_lead += i64::from(!self.is_known(token));
            } else if !is_gap(token) {
                self.alphanumeric_lead -= 1;
            }
        }
        // The rows inside an ASCII box show only `|`, but its top and bottom, `+--+`, are rows too.
        if row.contains('|') {
            self.add(Token::Symbol('-'));
            self.add(Token::Symbol('+'));
        }
        self.has_values |= words(row).nth(1).is_some() && words(row).any(is_value);
    }

    fn add(&mut self, token: Token) {
        match token.ascii() {
            Some(byte) if self.is_drawn[usize::from(byte)] => return,
            Some(byte) => self.is_drawn[usize::from(byte)] = true,
            None => {}
        }
        self.drawn.extend([token, token.kind()]);
        self.has_a_wall |= self.is_wall(token) && !is_gap(token);
    }

    /// Whether the rows so far have every character at the start of `line`.
    pub(super) fn draws_all(&self, line: &str) -> bool {
        if line.bytes().take(PREFIX_LENGTH).all(|byte| self.is_drawn[usize::from(byte)]) {
            return true;
        }
        clusters(prefix_of(line)).map(Token::of_cluster).all(|token| match token.ascii() {
            Some(byte) => self.is_drawn[usize::from(byte)],
            None => self.drawn.contains(&token),
        })
    }

    /// Whether the rows are mostly letters or digits, of at least two unknown kinds. The rows of
    /// such a map, like the heights `abcd`, look like words.
    pub(super) fn is_drawn_in_letters_or_numbers(&self) -> bool {
        let unnamed = |cell: &&Token| cell.is_alphanumeric() && !self.is_known(**cell);
        self.alphanumeric_lead > 0 && self.drawn.iter().filter(unnamed).nth(1).is_some()
    }

    /// How many cells of `line` are known, or are the file's commonest symbol, `usual`. Blanks do
    /// not count.
    pub(super) fn known_cells(&self, line: &str, usual: Option<Token>) -> usize {
        non_blank(line).filter(|&token| self.is_known(token) || Some(token.kind()) == usual).count()
    }

    /// Whether `token` counts as a cell even if no row has it. `0` and `O` do not once the rows
    /// draw their floor with dots or spaces. `#` and `X` do not once the rows have the walls of a
    /// legend that leaves them out.
    fn is_known(&self, token: Token) -> bool {
        self.named.contains(token)
            || match token {
                Token::Symbol('.' | ' ') => true,
                Token::Symbol('#' | 'X') => self.legend.contains(token) || !self.has_a_wall,
                Token::Symbol('x') => self.legend.contains(token),
                Token::Symbol('O') | Token::Number(0) => !self.drawn.contains(&Token::SPACE),
                _ => false,
            }
    }

    /// A cell that may be a wall is not new if the rows have its kind, as with the `┌` above rows
    /// of `│`. Floor must itself be on a row, or a title's rule such as `═══` would open a way
    /// round walls of `█`.
    fn is_new(&self, cell: Token) -> bool {
        let may_be_a_wall = self.is_wall(cell) || !self.has_a_wall;
        let wanted = if may_be_a_wall { cell.kind() } else { cell };
        !self.is_known(cell) && !self.drawn.contains(&wanted)
    }

    /// Whether `line` has a word: three letters or digits side by side, of which two are new and
    /// differ. Among rows of `#` and `.`, `gold` is a word, but `SG` and `TTT` are not.
    pub(super) fn has_a_word(&self, line: &str) -> bool {
        self.cells(line).array_windows().any(|three @ &[a, b, c]| {
            let differ = |a: Token, b: Token| a != b && self.is_new(a) && self.is_new(b);
            three.iter().all(|cell| cell.is_alphanumeric())
                && (differ(a, b) || differ(b, c) || differ(a, c))
        })
    }

    /// Whether `line` has a word and also spaces or punctuation, as `!Name: Nib` does. A line of
    /// letters alone, such as `abcd`, could be a row.
    pub(super) fn is_prose(&self, line: &str) -> bool {
        self.has_a_word(line) && !line.trim().chars().all(char::is_alphanumeric)
    }

    /// Whether `cell` is a wall that the rows have.
    pub(super) fn is_wall(&self, cell: Token) -> bool {
        self.drawn.contains(&cell.kind()) && self.legend.contains(cell) == self.lists_walls
    }

    /// Among rows of `#` and `.`, `..S..` is a row, `##gold##` is doubtful, and `Level 2` is
    /// foreign.
    pub(in crate::text) fn kind_of(&self, line: &str) -> LineKind {
        if self.draws_all(line) {
            return LineKind::Row;
        }
        let has_digits = (b'0'..=b'9').any(|digit| self.is_drawn[usize::from(digit)]);
        if is_numbers_alone(line) && !has_digits {
            return LineKind::Foreign;
        }
        let cells = self.cells(line);
        let mut is_foreign: Vec<bool> = cells.iter().map(|&cell| self.is_new(cell)).collect();

        if self.is_drawn_in_letters_or_numbers() {
            // On a map of letters or digits, three equal ones such as `CCC` are a patch of cells,
            // even if they are new.
            for (at, &[a, b, c]) in cells.array_windows().enumerate() {
                if a.is_alphanumeric() && a == b && b == c {
                    is_foreign[at..at + 3].fill(false);
                }
            }
        }
        let has_a_word = !self.is_drawn_in_letters_or_numbers() && self.has_a_word(line);

        // A new character by itself, like the `S` in `..S..`, marks a place. It counts as foreign
        // only if it is a digit, or has another new one beside it or one space away.
        let is_foreign_at = |at: usize| is_foreign.get(at) == Some(&true);
        let has_company = |at: usize| {
            let beside = |step: isize| {
                let next = at.wrapping_add_signed(step);
                is_foreign_at(next)
                    || cells.get(next) == Some(&Token::SPACE)
                        && is_foreign_at(next.wrapping_add_signed(step))
            };
            beside(-1) || beside(1) || matches!(cells[at], Token::Number(_))
        };
        let foreign = (0..cells.len()).filter(|&at| is_foreign[at] && has_company(at)).count();
        if 2 * foreign > cells.len() {
            LineKind::Foreign
        } else if has_a_word || 2 * foreign > non_blank(line).count() {
            LineKind::Doubtful
        } else {
            LineKind::Row
        }
    }

    /// The characters of `line` without a table's separators. If the rows have numbers of several
    /// characters, each number becomes a `.`, so that `27,28` is not new below `10,11`.
    fn cells(&self, line: &str) -> Vec<Token> {
        let is_separator = |c: char| SEPARATORS.contains(&c) && self.is_drawn[c as usize];
        let (mut cells, is_in_a_table) = (Vec::new(), prefix_of(line).contains(is_separator));
        for field in prefix_of(line).split(is_separator) {
            for word in field.trim().split_inclusive(' ') {
                if self.has_values && is_number(word.trim()) {
                    cells.push(Token::Symbol('.'));
                } else if is_in_a_table && let Some(value) = whole_number(word.trim()) {
                    cells.push(Token::Number(value));
                } else {
                    cells.extend(clusters(word).map(Token::of_cluster));
                }
            }
        }
        cells
    }
}

/// Whether `line` is nothing but unsigned whole numbers, such as `12` or `3 4`.
pub(super) fn is_numbers_alone(line: &str) -> bool {
    let mut words = words(line).peekable();
    words.peek().is_some() && words.all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The cells of `line` without its blanks and separators.
pub(super) fn non_blank(line: &str) -> impl Iterator<Item = Token> {
    clusters(prefix_of(line)).map(Token::of_cluster).filter(|&token| !is_gap(token))
}

/// The part of `line` that is looked at.
fn prefix_of(line: &str) -> &str {
    let end = line.char_indices().nth(PREFIX_LENGTH).map_or(line.len(), |(at, _)| at);
    line[..end].trim()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| c == ' ' || SEPARATORS.contains(&c)).filter(|word| !word.is_empty())
}

fn is_value(word: &str) -> bool {
    word.len() > 1 && is_number(word)
}

fn is_gap(token: Token) -> bool {
    matches!(token, Token::Symbol(c) if c == ' ' || SEPARATORS.contains(&c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_is_told_by_its_new_characters() {
        use LineKind::{Doubtful, Foreign, Row};
        for (row, line, kind) in [
            ("#.", "..S..", Row),
            ("#.", "##gold##", Doubtful),
            ("#.", "Level 2", Foreign),
            ("#.", "0", Foreign),
            ("|.|", "+-+", Row),
            ("AB", "CCC", Row),
            ("10,11", "27,28", Row),
            ("xS x", "$ cat m.txt", Doubtful),
        ] {
            let mut alphabet = Alphabet::new(&MapOptions::default());
            alphabet.learn(row);
            assert_eq!(alphabet.kind_of(line), kind, "{line} after {row}");
        }
    }
}
