//! Where each cell of a text map stands in its text, so that some can be changed and all else kept.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use gridreach_core::{Cell, Grid};

use crate::options::MapOptions;
use crate::select::legend::{Legend, Reading, range};
use crate::select::token::Token;

/// The byte ranges to rewrite, and how the map writes its walls and floor. It is filled in by
/// reading the text a second time.
pub(crate) struct SourceSpans {
    was_open: Grid,
    open: Grid,
    edits: Vec<Edit>,
    wall: Spellings,
    floor: Spellings,
    /// The water of a Moving AI map. It is not open, but must not be copied as a wall.
    water: Option<Token>,
}

/// The ways in which a map writes its walls, or its floor.
#[derive(Default)]
struct Spellings {
    uses: HashMap<Token, Use>,
    /// The text to write if the map has no cell to copy.
    fallback: Option<String>,
}

/// How often a token occurs, and where it first does.
struct Use {
    count: u64,
    span: Range<u64>,
}

struct Edit {
    span: Range<u64>,
    cells: Range<usize>,
    row: usize,
    /// For cells that are added to a short row, what comes before each.
    separator: Option<char>,
}

impl SourceSpans {
    /// For a map whose floor `was_open`, and is to be `open`.
    pub(crate) fn new(was_open: Grid, open: Grid) -> Self {
        Self {
            was_open,
            open,
            edits: Vec::new(),
            wall: Spellings::default(),
            floor: Spellings::default(),
            water: None,
        }
    }

    /// Sets up for a Moving AI map with no stated legend, where the fallback for a wall is `@`.
    pub(crate) fn use_moving_ai(&mut self, water: Token) {
        self.water = Some(water);
        self.wall.fallback = Some("@".into());
    }

    /// Records that `cell` holds `token`, whose text has `span` in the input.
    pub(crate) fn cell(&mut self, cell: Cell, token: Token, span: Range<u64>) {
        let Spellings { uses, .. } =
            if self.was_open.contains(cell) { &mut self.floor } else { &mut self.wall };
        uses.entry(token).or_insert_with(|| Use { count: 0, span: span.clone() }).count += 1;
        if self.is_changed(cell) {
            self.edits.push(Edit {
                span,
                cells: cell.col..cell.col + 1,
                row: cell.row,
                separator: None,
            });
        }
    }

    /// Records the end of a row, so that changed cells beyond it can be appended. `at` is the cell
    /// after its last, and `span` is its trailing spaces.
    pub(crate) fn row_end(&mut self, at: Cell, span: Range<u64>, separator: Option<char>) {
        let last =
            (at.col..self.open.size().cols()).rfind(|&col| self.is_changed(Cell::new(at.row, col)));
        let width = self.open.size().cols();
        let end = last.map(|last| if span.is_empty() { last + 1 } else { width });
        self.edits.extend(end.map(|end| Edit { span, cells: at.col..end, row: at.row, separator }));
    }

    /// Sets the fallbacks. The first entry of `legend` stands for what it lists, and a character
    /// that it leaves out stands for the rest.
    pub(crate) fn use_legend(&mut self, legend: &Legend, reading: Reading) {
        let listed = legend.entries.set(reading);
        let is_unlisted =
            |text: &&str| Token::of_field(text).is_some_and(|token| !listed.contains(token));
        let others = if legend.lists_walls() { [".", "0", "-1"] } else { ["#", "1", "-1"] };
        let mut tokens = self.wall.uses.keys().chain(self.floor.uses.keys());
        let is_numeric = tokens.all(|token| matches!(token, Token::Number(_)));
        let other =
            others.into_iter().skip(usize::from(is_numeric)).find(is_unlisted).map(String::from);
        let first = legend.entries.pieces(reading).first().map(|&piece| match range(piece) {
            Some(range) => range.start().to_string(),
            None => piece.into(),
        });
        let (wall, floor) = if legend.lists_walls() { (first, other) } else { (other, first) };
        self.wall.fallback = self.wall.fallback.take().or(wall);
        self.floor.fallback = floor;
    }

    fn is_changed(&self, cell: Cell) -> bool {
        self.open.contains(cell) != self.was_open.contains(cell)
    }

    /// `text` with the changes made, unless the legend leaves no way to write one of them.
    pub(crate) fn apply(&self, text: &[u8], options: &MapOptions) -> Option<Vec<u8>> {
        let wall = self.wall.commonest(text, |token, _| Some(token) != self.water);
        // Floor that occurs once or is named as a point, such as `S`, marks a place and is not copied.
        let floor = self
            .floor
            .commonest(text, |token, used| used.count > 1 && !options.marks().contains(&token));
        let (mut written, mut done) = (Vec::with_capacity(text.len()), 0);
        for edit in &self.edits {
            written.extend(&text[done..edit.span.start as usize]);
            for cell in edit.cells.clone().map(|col| Cell::new(edit.row, col)) {
                if let Some(separator) = edit.separator.filter(|_| cell.col > 0) {
                    written.extend(separator.to_string().bytes());
                }
                if !self.is_changed(cell) && !options.pads {
                    written.push(b' ');
                } else {
                    written.extend(if self.open.contains(cell) { floor? } else { wall? });
                }
            }
            done = edit.span.end as usize;
        }
        written.extend(&text[done..]);
        Some(written)
    }
}

impl Spellings {
    /// How the commonest token that `is_plain` is written in `text`, or else the fallback.
    fn commonest<'t>(
        &'t self,
        text: &'t [u8],
        is_plain: impl Fn(Token, &Use) -> bool,
    ) -> Option<&'t [u8]> {
        let plain = self.uses.iter().filter(|&(&token, used)| is_plain(token, used));
        match plain.max_by_key(|(_, used)| (used.count, Reverse(used.span.start))) {
            Some((_, used)) => Some(&text[used.span.start as usize..used.span.end as usize]),
            None => self.fallback.as_deref().map(str::as_bytes),
        }
    }
}
