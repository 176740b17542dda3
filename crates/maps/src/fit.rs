//! Whether the legend fits the map. A wall that is taken for floor would give a false yes, so a map
//! that the legend seems not to describe is refused.

use std::collections::{BTreeMap, BTreeSet};

use gridreach_core::Size;
use gridreach_parse::{ErrorKind, Hint, ReadError, Result};

use crate::legend::{Legend, Reading, TokenSet};
use crate::options::MapOptions;
use crate::refusal::{ambiguous, needs_legend};
use crate::token::{TILE_ID_BITS, Token};

/// How often each token stands on a map.
pub(crate) type Census = BTreeMap<Token, u64>;

/// What anyone would take for floor.
const PLAIN_FLOOR: [Token; 4] =
    [Token::Symbol('.'), Token::SPACE, Token::Number(0), Token::Symbol('O')];
const MOST_LISTED: usize = 20;

/// Something that the user stated. If it is found on any map of a run, it is no slip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Term {
    Legend,
    Cell(Token),
    /// A property, or a tile of a named tileset.
    #[cfg(feature = "tiled")]
    Item(String),
}

/// What one map shows about the options.
#[derive(Debug, Default)]
pub(crate) struct Fit {
    pub found: BTreeSet<Term>,
    /// Refusals, each with the term that lifts it if another map of the run has that.
    doubts: Vec<(Option<Term>, ReadError)>,
}

impl Fit {
    pub(crate) fn of_cells(
        census: &Census,
        legend: &Legend,
        reading: Reading,
        options: &MapOptions,
    ) -> Self {
        let cells = Cells {
            census,
            listed: legend.entries.set(reading),
            hazards: options.hazards.set(reading),
            costly: options.costs.iter().map(|rule| rule.cells.set(reading)).collect(),
            options,
        };
        let mut fit = Self::default();
        if options.legend.is_none() {
            if legend.lists_walls()
                && let Some(error) = cells.without_a_legend()
            {
                fit.doubts.push((None, error));
            }
        } else if census.keys().any(|&token| cells.listed.contains(token)) {
            fit.found.insert(Term::Legend);
        } else if !legend.lists_walls() {
            fit.doubt(
                Term::Legend,
                needs_legend(format!("the legend finds no floor: the cells are {}", cells.list())),
            );
        } else if !cells.is_plain_floor() {
            fit.doubt(
                Term::Legend,
                needs_legend(format!("the legend finds no wall: the cells are {}", cells.list())),
            );
        }

        if let Some(error) = cells.flipped_tile() {
            fit.doubts.insert(0, (None, error));
        }
        if options.legend.is_some() && legend.lists_walls() {
            fit.check_case(&cells, "wall", &cells.listed.tokens);
        }
        fit.check_case(&cells, "hazard", &cells.hazards.tokens);
        fit.check_case(&cells, "door", &options.doors);
        fit
    }

    /// Refuses the map, unless a map of the run has `term`.
    pub(crate) fn doubt(&mut self, term: Term, error: ReadError) {
        self.doubts.push((Some(term), error));
    }

    /// A legend with a value of several digits suggests that each line of digits is one number.
    pub(crate) fn doubt_one_column(&mut self, legend: &Legend, size: Size, options: &MapOptions) {
        let set = legend.entries.set(Reading::Lists);
        let is_long = |token: &Token| matches!(token, Token::Number(10..));
        let has_long_value =
            set.tokens.iter().any(is_long) || set.ranges.iter().any(|range| *range.start() > 9);
        if has_long_value && options.layout.is_none() && (2..=19).contains(&size.cols()) {
            let cause =
                "each line could be a row of digits, or one number of a table with a single column";
            self.doubts.insert(0, (None, ambiguous(cause, Hint::StateTheLayout)));
        }
    }

    fn check_case<'t>(
        &mut self,
        cells: &Cells,
        role: &str,
        tokens: impl IntoIterator<Item = &'t Token>,
    ) {
        for &token in tokens {
            if cells.census.contains_key(&token) {
                self.found.insert(Term::Cell(token));
            } else if let Some(other) = token.in_other_case()
                && cells.census.contains_key(&other)
                && !cells.is_named(other)
            {
                let cause = format!(
                    "the {role} {token} is not on the map, but {other} is; letter case matters"
                );
                self.doubt(Term::Cell(token), ReadError::new(ErrorKind::Ambiguous, cause));
            }
        }
    }

    /// Whether no further map of the run could change the outcome of [`Self::check`].
    pub(crate) fn is_settled(&self, found: &BTreeSet<Term>) -> bool {
        self.doubts.iter().all(|(term, _)| term.as_ref().is_none_or(|term| found.contains(term)))
    }

    /// The first refusal that nothing `found` in the run has lifted.
    pub(crate) fn check(self, found: &BTreeSet<Term>) -> Result<()> {
        let stands =
            |(term, _): &(Option<Term>, _)| term.as_ref().is_none_or(|term| !found.contains(term));
        self.doubts.into_iter().find(stands).map_or(Ok(()), |(_, error)| Err(error))
    }
}

/// A census, with what the options say of its tokens.
struct Cells<'a> {
    census: &'a Census,
    listed: TokenSet,
    hazards: TokenSet,
    costly: Vec<TokenSet>,
    options: &'a MapOptions,
}

impl Cells<'_> {
    fn is_named(&self, token: Token) -> bool {
        self.listed.contains(token)
            || self.hazards.contains(token)
            || self.options.marks.contains(&token)
            || self.costly.iter().any(|set| set.contains(token))
    }

    fn count(&self, test: impl Fn(Token) -> bool) -> u64 {
        self.census.iter().filter(|&(&token, _)| test(token)).map(|(_, count)| count).sum()
    }

    /// Why the usual walls seem not to be this map's, if so.
    fn without_a_legend(&self) -> Option<ReadError> {
        let is_opened = |token| token != Token::WALL && self.options.marks.contains(&token);
        let walls = self.count(|token| self.listed.contains(token) && !is_opened(token));
        let is_unnamed = |symbol| {
            let token = Token::Symbol(symbol);
            self.census.contains_key(&token) && !self.is_named(token)
        };
        let has_lines = is_unnamed('-') && is_unnamed('|');
        let strokes = self.count(|token| match token {
            Token::Symbol('-' | '|') => has_lines,
            Token::Symbol(symbol @ '\u{2500}'..='\u{259f}') => is_unnamed(symbol),
            _ => false,
        });
        let numbers = self.count(|token| matches!(token, Token::Number(_)));
        let has_more_than_zeros = self.count(|token| {
            matches!(token, Token::Number(value) if value != 0) && !self.is_named(token)
        }) > 0;

        let cause = if strokes > walls {
            "this map is drawn in lines or blocks, which needs a legend"
        } else if walls > 0 {
            return None;
        } else if has_more_than_zeros && 2 * numbers > self.count(|_| true) {
            "this is a map of digits, which needs a legend"
        } else if self.is_plain_floor() {
            return None;
        } else {
            "this map has no `#`, `X` or `x` for a wall, so it needs a legend"
        };
        Some(needs_legend(format!("{cause}: the cells are {}", self.list())))
    }

    /// Nothing marks a table as Tiled's export, where a flipped tile is its id with high bits set.
    fn flipped_tile(&self) -> Option<ReadError> {
        self.census.keys().find_map(|&token| {
            let Token::Number(value) = token else { return None };
            let bits = i32::try_from(value).map(i32::cast_unsigned).or(u32::try_from(value)).ok()?;
            let id = Token::Number((bits & TILE_ID_BITS).into());
            let is_listed = |token| self.listed.contains(token) || self.hazards.contains(token);
            (value != -1 && is_listed(id) && !is_listed(token)).then(|| {
let cause = format!("{token} could be the tile {id}, flipped by Tiled; read the level itself, or list that value in the legend");
ReadError::new(ErrorKind::Ambiguous, cause)
})
        })
    }

    /// Whether each cell is floor to anyone, or marks a place. A mask has no marks.
    fn is_plain_floor(&self) -> bool {
        let stands_once =
            |token, count| count == 1 && token != Token::WALL && self.options.mask_of.is_none();
        self.census.iter().all(|(&token, &count)| {
            PLAIN_FLOOR.contains(&token) || self.is_named(token) || stands_once(token, count)
        })
    }

    /// The tokens, commonest first.
    fn list(&self) -> String {
        let mut tokens: Vec<&Token> = self.census.keys().collect();
        tokens.sort_by_key(|token| std::cmp::Reverse(self.census[token]));
        let mut names: Vec<String> =
            tokens.iter().take(MOST_LISTED).map(ToString::to_string).collect();
        if tokens.len() > MOST_LISTED {
            names.push(format!("and {} more", tokens.len() - MOST_LISTED));
        }
        names.join(" ")
    }
}
