//! Writing a text map back with some cells opened or closed, and every other byte as it was.

use std::collections::HashMap;
use std::io::Read;
use std::ops::Range;

use gridreach_core::{Cell, Grid};
use gridreach_parse::ReadError;
use gridreach_parse::source::{Source, decoded};

use crate::legend::Reading;
use crate::token::Token;
use crate::{Legend, Map, MapOptions, Request, unsupported};

/// What a second reading of the text notes down.
pub(crate) struct Transcript {
    was_open: Grid,
    open: Grid,
    edits: Vec<Edit>,
    /// For walls and for floor: how often each token stands, and where it first does.
    uses: [HashMap<Token, Use>; 2],
    /// A way to write a wall and floor, if the map has none.
    spare: [Option<String>; 2],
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

impl Transcript {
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

    /// A row's cells end before `at`, and trailing spaces take up `span`.
    pub(crate) fn row_end(&mut self, at: Cell, span: Range<u64>, separator: Option<char>) {
        let last =
            (at.col..self.open.size().cols()).rfind(|&col| self.is_changed(Cell::new(at.row, col)));
        let width = self.open.size().cols();
        let end = last.map(|last| if span.is_empty() { last + 1 } else { width });
        self.edits.extend(end.map(|end| Edit { span, cells: at.col..end, row: at.row, separator }));
    }

    pub(crate) fn use_legend(&mut self, legend: &Legend, reading: Reading) {
        let entries = legend.entries();
        let is_unlisted = |text: &&str| !entries.pieces(reading).contains(text);
        let others = if legend.lists_walls() { [".", "0", "-1"] } else { ["#", "1", "-1"] };
        let is_numeric =
            self.uses.iter().flat_map(HashMap::keys).all(|token| matches!(token, Token::Number(_)));
        let other = others.into_iter().skip(usize::from(is_numeric)).find(is_unlisted);
        self.spare =
            [entries.pieces(reading).first().copied(), other].map(|text| text.map(String::from));
        if !legend.lists_walls() {
            self.spare.reverse();
        }
    }

    fn is_changed(&self, cell: Cell) -> bool {
        self.open.contains(cell) != self.was_open.contains(cell)
    }

    /// The commonest way to write a wall, or floor. A token that stands once marks a place.
    fn usual<'t>(&'t self, is_open: bool, text: &'t [u8]) -> Option<&'t [u8]> {
        let uses =
            self.uses[usize::from(is_open)].values().filter(|used| used.count > 1 || !is_open);
        let commonest = uses.max_by_key(|used| (used.count, std::cmp::Reverse(used.span.start)));
        let spare = self.spare[usize::from(is_open)].as_ref().map(|spare| spare.as_bytes());
        commonest.map(|used| &text[used.span.start as usize..used.span.end as usize]).or(spare)
    }
}

/// `input`, with the cells of `open` as floor and all others as walls. None if it is no text map.
///
/// # Errors
/// If `input` is refused, or the legend leaves no way to write a cell.
pub fn rewrite_text(
    input: &[u8],
    options: &MapOptions,
    open: &Grid,
) -> Result<Option<Vec<u8>>, ReadError> {
    let mut text = Vec::new();
    decoded(input).read_to_end(&mut text)?;
    let was_open = Map::read(&text[..], options)?.value.open;
    let mut transcript = Transcript {
        was_open,
        open: open.clone(),
        edits: Vec::new(),
        uses: Default::default(),
        spare: Default::default(),
    };
    Map::read_from(Source::new(&text[..]), Request { options, transcript: Some(&mut transcript) })?;
    if transcript.uses.iter().all(HashMap::is_empty) {
        return Ok(None);
    }
    let usual = [false, true].map(|is_open| transcript.usual(is_open, &text));
    let (mut written, mut done) = (Vec::with_capacity(text.len()), 0);
    for Edit { span, cells, row, separator } in &transcript.edits {
        written.extend(&text[done..span.start as usize]);
        for cell in cells.clone().map(|col| Cell::new(*row, col)) {
            written.extend(
                separator.filter(|_| cell.col > 0).map(String::from).unwrap_or_default().bytes(),
            );
            let is_padding = !transcript.is_changed(cell) && !options.pads;
            let cell =
                if is_padding { Some(&b" "[..]) } else { usual[usize::from(open.contains(cell))] };
            written.extend(cell.ok_or_else(|| {
                unsupported("the legend leaves no way to write the changed cells")
            })?);
        }
        done = span.end as usize;
    }
    written.extend(&text[done..]);
    // A change can alter the layout, as when the only space of a map is closed.
    if Map::read(&written[..], options).ok().is_none_or(|again| again.value.open != *open) {
        return Err(unsupported(
            "the changed text would not be read back as the same map; state its layout, or write another format",
        ));
    }
    Ok(Some(written))
}
