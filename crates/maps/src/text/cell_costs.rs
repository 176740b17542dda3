//! The cost of each cell of a text map. The rules are tried once for each token, and not for each
//! cell.

use std::collections::HashMap;

use gridreach_core::Size;

use crate::CostRule;
use crate::select::legend::{Reading, TokenSet};
use crate::select::token::Token;

pub(super) struct CellCosts {
    /// The cells of each rule, and its cost.
    rules: Vec<(TokenSet, u8)>,
    of_ascii: [u8; 128],
    of_others: HashMap<Token, u8>,
    /// The cost of each cell so far. Zero means that no rule matches.
    costs: Vec<u8>,
}

impl CellCosts {
    pub(super) fn new(rules: &[CostRule], reading: Reading) -> Self {
        let rules: Vec<_> =
            rules.iter().map(|rule| (rule.cells.set(reading), rule.cost.get())).collect();
        let of_ascii =
            std::array::from_fn(|byte| cost_of(&rules, Token::of_char(char::from(byte as u8))));
        Self { rules, of_ascii, of_others: HashMap::new(), costs: Vec::new() }
    }

    pub(super) fn push(&mut self, token: Token) {
        self.costs.push(match token.ascii() {
            Some(byte) => self.of_ascii[usize::from(byte)],
            None => *self.of_others.entry(token).or_insert_with(|| cost_of(&self.rules, token)),
        });
    }

    pub(super) fn push_ascii(&mut self, bytes: &[u8]) {
        self.costs.extend(bytes.iter().map(|&byte| self.of_ascii[usize::from(byte)]));
    }

    /// The cost of each cell of the map, whose rows were read with these `lengths`. A cell that a
    /// short row lacks gets the cost of `fill`, or zero if there is none.
    pub(super) fn into_table(
        self,
        size: Size,
        lengths: impl Iterator<Item = usize>,
        fill: Option<Token>,
    ) -> Vec<u8> {
        if self.costs.len() as u64 == size.area() {
            return self.costs;
        }
        let fill = fill.map_or(0, |token| cost_of(&self.rules, token));
        let (mut table, mut rest) =
            (gridreach_core::filled(fill, size.area() as usize), &self.costs[..]);
        for (row, length) in table.chunks_mut(size.cols()).zip(lengths) {
            row[..length].copy_from_slice(&rest[..length]);
            rest = &rest[length..];
        }
        table
    }
}

/// The cost from the last rule that matches `token`, or zero if none does.
fn cost_of(rules: &[(TokenSet, u8)], token: Token) -> u8 {
    rules.iter().rfind(|(cells, _)| cells.contains(token)).map_or(0, |&(_, cost)| cost)
}
