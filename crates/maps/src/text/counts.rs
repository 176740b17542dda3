//! Whether the legend fits the cells of a text map. A wall that is taken for floor would give a
//! false yes, so a map that the legend seems not to describe is refused.
//!
//! A *token* is what a cell holds: a character or a number. Tokens that a person would take for the
//! same, such as `.` and a space, are of one *kind*. Some refusals are *deferred* to the end of a batch
//! of maps, and are dropped if another map has what this one lacks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridreach_parse::{ErrorKind, ReadError};

use crate::options::MapOptions;
use crate::read::refusal::needs_legend;
use crate::select::legend::{Legend, Reading, TokenSet};
use crate::select::selector::Role;
use crate::select::token::{TILE_ID_BITS, Token};
use crate::select::validation::{Stated, Validation};

/// How often each token occurs on a map, with what the options say of it.
pub(super) struct TokenCounts<'a> {
    counts: BTreeMap<Token, u64>,
    legend: Legend,
    /// Whether the entries of a legend are read as characters or as numbers.
    reading: Reading,
    /// The tokens that the legend lists.
    listed: TokenSet,
    /// The tokens that the options name: in the legend, or as a hazard, a point or a cell with a
    /// cost.
    named: TokenSet,
    options: &'a MapOptions,
}

impl<'a> TokenCounts<'a> {
    pub(super) fn new(
        counts: BTreeMap<Token, u64>,
        legend: Legend,
        reading: Reading,
        options: &'a MapOptions,
    ) -> Self {
        let listed = legend.entries.set(reading);
        let mut named = options.named(reading);
        named.extend(listed.clone());
        Self { counts, legend, reading, listed, named, options }
    }

    fn has(&self, token: Token) -> bool {
        self.counts.contains_key(&token)
    }

    fn names(&self, token: Token) -> bool {
        self.named.contains(token)
    }

    /// The legend in words, and each cost with the number of cells that it names.
    pub(super) fn describe(&self) -> String {
        let mut text = self.legend.describe(self.reading);
        for rule in &self.options.costs() {
            let cells = rule.cells.set(self.reading);
            text += &rule.describe(self.count(|token| cells.contains(token)));
        }
        text
    }

    pub(super) fn validation(&self) -> Validation {
        let (mut validation, options) = (Validation::default(), self.options);
        let mut costly = TokenSet::default();
        options.costs().iter().for_each(|rule| costly.extend(rule.cells.set(self.reading)));
        let mut ruled = options.hazards().set(self.reading);
        self.check_case(&mut validation, "hazard", &ruled);
        self.check_case(&mut validation, "cell with a cost", &costly);
        let doors = options.selectors.iter().filter(|it| matches!(it.role, Role::Door(_)));
        let tokens = doors.filter_map(|door| door.mark()?.token).collect();
        self.check_case(&mut validation, "door", &TokenSet { tokens, ranges: Vec::new() });

        for rule in options.costs() {
            let (cells, selector) = (rule.cells.set(self.reading), rule.selector());
            validation.expect(&selector, self.count(|token| cells.contains(token)) > 0, || {
                format!(
                    "no cell is `{selector}`, which is given a cost: the cells are {}",
                    self.list()
                )
            });
        }

        let needs = |cause: &str| needs_legend(format!("{cause}: the cells are {}", self.list()));
        if options.legend().is_none() {
            if self.legend.lists_walls()
                && let Some(cause) = self.why_a_legend_is_needed()
            {
                validation.refuse(needs(cause));
            }
        } else if self.count(|token| self.listed.contains(token)) > 0 {
            validation.found.insert(Stated::Legend);
        } else if !self.legend.lists_walls() {
            validation.defer(Stated::Legend, needs("the legend finds no floor"));
        } else if !self.is_plain_floor() && self.count(|token| costly.contains(token)) == 0 {
            validation.defer_missing_walls(Stated::Legend, needs("the legend finds no wall"));
        }
        if options.legend().is_some() && self.legend.lists_walls() {
            self.check_case(&mut validation, "wall", &self.listed);
        }
        ruled.extend(costly);
        ruled.extend(self.listed.clone());
        if let Some(error) = self.flipped_tile(&ruled) {
            validation.refuse(error);
        }
        validation
    }

    /// Defers an error for each of `cells` that is on the map only in its other letter case, as
    /// when `--wall w` meets a map of `W`.
    fn check_case(&self, validation: &mut Validation, role: &str, cells: &TokenSet) {
        for &token in &cells.tokens {
            if self.has(token) {
                validation.found.insert(Stated::Character(token));
            } else if let Some(other) = token.in_other_case()
                && self.has(other)
                && !self.names(other)
            {
                let cause = format!(
                    "the {role} {token} is not on the map, but {other} is; letter case matters"
                );
                validation
                    .defer(Stated::Character(token), ReadError::new(ErrorKind::Ambiguous, cause));
            }
        }
    }

    /// Why the default walls, `#`, `X` and `x`, seem not to describe this map. `None` if they do.
    ///
    /// Only one kind of cell, the floor, may outnumber the walls. A second one, such as a lake of
    /// `~`, could be a wall too, and so could box-drawing characters.
    fn why_a_legend_is_needed(&self) -> Option<&'static str> {
        let is_opened = |token| token != Token::HASH && self.options.opens(token);
        let walls = self.count(|token| self.listed.contains(token) && !is_opened(token));
        if walls == 0 {
            let cause = "this map has no `#`, `X` or `x` for a wall, so it needs a legend";
            // Among zeros, even a single other number, as in `0 0 1`, is more likely a wall than a
            // marked place.
            let is_a_value =
                |token| matches!(token, Token::Number(value) if value != 0) && !self.names(token);
            let has_values = self.has(Token::Number(0)) && self.count(is_a_value) > 0;
            return (has_values || !self.is_plain_floor()).then_some(cause);
        }
        // Without a `#`, an `X` may as well be the floor between walls of `1`, or the void round a
        // room.
        let has_plain_floor = self.count(|token| token.is_plain_floor()) > 0;
        if !self.has(Token::HASH) && !has_plain_floor && !self.is_plain_floor() {
            return Some(
                "this map has no `#` and no plain floor such as `.`, so it needs a legend",
            );
        }
        match self.unnamed_kinds_over(walls)[..] {
            [] => None,
            [floor] if floor != Token::BOX_DRAWING => None,
            _ => Some("this map may have other walls than `#`, `X` and `x`, so it needs a legend"),
        }
    }

    /// Whether, apart from named cells and those that occur once, the map has at most one kind of
    /// cell, and that is plain floor such as `.`.
    fn is_plain_floor(&self) -> bool {
        match self.unnamed_kinds_over(0)[..] {
            [] => true,
            [floor] => floor.is_plain_floor(),
            _ => false,
        }
    }

    /// The kinds of cell that the options do not name, and that occur more than `count` times. A
    /// kind that occurs once, such as an `S`, is taken to mark a place and is left out, unless it
    /// is `#` or the file is another map's mask.
    fn unnamed_kinds_over(&self, count: u64) -> Vec<Token> {
        let may_be_a_mark = |kind| kind != Token::HASH && self.options.mask_of.is_none();
        let mut kinds = self.kinds(|token| !self.names(token));
        kinds.retain(|&kind, &mut found| found > count && (found > 1 || !may_be_a_mark(kind)));
        kinds.into_keys().collect()
    }

    fn kinds(&self, test: impl Fn(Token) -> bool) -> BTreeMap<Token, u64> {
        let mut kinds = BTreeMap::new();
        for (&token, count) in self.counts.iter().filter(|&(&token, _)| test(token)) {
            *kinds.entry(token.kind()).or_default() += count;
        }
        kinds
    }

    fn count(&self, test: impl Fn(Token) -> bool) -> u64 {
        self.counts.iter().filter(|&(&token, _)| test(token)).map(|(_, count)| count).sum()
    }

    /// The error for a value that could be a flipped copy of a tile in `ruled`. Tiled's CSV export
    /// looks like any other table, and writes a flipped tile as its id with high bits set. So
    /// `--wall 3` would miss -2147483645, which is tile 3 mirrored.
    fn flipped_tile(&self, ruled: &TokenSet) -> Option<ReadError> {
        self.counts.keys().find_map(|&token| {
            let Token::Number(value) = token else { return None };
            let bits =
                i32::try_from(value).map(i32::cast_unsigned).or(u32::try_from(value)).ok()?;
            let id = Token::Number((bits & TILE_ID_BITS).into());
            (value != -1 && ruled.contains(id) && !ruled.contains(token)).then(|| {
                let advice = "read the level itself, or list that value too";
                let cause = format!("{token} could be the tile {id}, flipped by Tiled; {advice}");
                ReadError::new(ErrorKind::Ambiguous, cause)
            })
        })
    }

    /// The tokens, commonest first.
    fn list(&self) -> String {
        const MOST: usize = 20;
        let mut tokens: Vec<&Token> = self.counts.keys().collect();
        tokens.sort_by_key(|token| Reverse(self.counts[token]));
        let mut names: Vec<String> = tokens.iter().take(MOST).map(ToString::to_string).collect();
        if tokens.len() > MOST {
            names.push(format!("and {} more", tokens.len() - MOST));
        }
        names.join(" ")
    }
}
