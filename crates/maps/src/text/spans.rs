//! Where each cell of a text map stands in its text, so that some can be changed and all else kept.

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
    /// For walls and then for floor: how often each token occurs, and where it first does.
    uses: [HashMap<Token, Use>; 2],
    /// The text to write for a wall and for floor, if the map has none to copy.
    spare: [Option<String>; 2],
    /// The water of a Moving AI map. It is not open, but must not be copied as a wall.
    water: Option<Token>,
}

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
            uses: Default::default(),
            spare: Default::default(),
            water: None,
        }
    }

    /// Sets up for a Moving AI map with no stated legend, where the fallback for a wall is `@`.
    pub(crate) fn use_moving_ai(&mut self, water: Token) {
        self.water = Some(water);
        self.spare[0] = Some("@".into());
    }
    pub(crate) fn cell(&mut self, cell: Cell, token: Token, span: Range<u64>) {
        let uses = &mut self.uses[usize::from(self.was_open.contains(cell))];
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

    pub(crate) fn use_legend(&mut self, legend: &Legend, reading: Reading) {
        let listed = legend.entries.set(reading);
        let is_unlisted =
            |text: &&str| Token::of_field(text).is_some_and(|token| !listed.contains(token));
        let others = if legend.lists_walls() { [".", "0", "-1"] } else { ["#", "1", "-1"] };
        let is_numeric =
            self.uses.iter().flat_map(HashMap::keys).all(|token| matches!(token, Token::Number(_)));
        let other =
            others.into_iter().skip(usize::from(is_numeric)).find(is_unlisted).map(String::from);
        let first = legend.entries.pieces(reading).first().map(|&piece| match range(piece) {
            Some(range) => range.start().to_string(),
            None => piece.into(),
        });
        let (wall, floor) = if legend.lists_walls() { (first, other) } else { (other, first) };
        self.spare = [self.spare[0].take().or(wall), floor];
    }

    fn is_changed(&self, cell: Cell) -> bool {
        self.open.contains(cell) != self.was_open.contains(cell)
    }

    /// The commonest way to write floor if `is_open`, or else a wall. Floor that occurs once or is
    /// named as a point, such as `S`, marks a place and is not copied.
    fn usual<'t>(
        &'t self,
        is_open: bool,
        text: &'t [u8],
        options: &MapOptions,
    ) -> Option<&'t [u8]> {
        let is_plain = |&(&token, used): &(&Token, &Use)| {
            let is_mark = is_open && (used.count == 1 || options.marks().contains(&token));
            !is_mark && Some(token) != self.water
        };
        let uses = self.uses[usize::from(is_open)].iter().filter(is_plain).map(|(_, used)| used);
        match uses.max_by_key(|used| (used.count, std::cmp::Reverse(used.span.start))) {
            Some(used) => Some(&text[used.span.start as usize..used.span.end as usize]),
            None => self.spare[usize::from(is_open)].as_deref().map(str::as_bytes),
        }
    }

    /// `text` with the changes made, unless the legend leaves no way to write one of them.
    pub(crate) fn apply(&self, text: &[u8], options: &MapOptions) -> Option<Vec<u8>> {
        let (wall, floor) = (self.usual(false, text, options), self.usual(true, text, options));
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
