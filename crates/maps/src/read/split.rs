//! Splitting a line into characters as a person sees them, or into the fields of a table.

use std::cell::RefCell;
use std::ops::Range;

use csv_core::{Reader, ReaderBuilder};
use gridreach_parse::Result;
use gridreach_parse::source::Source;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The grapheme clusters of `text`.
pub(crate) fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.as_bytes() {
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => text.graphemes(true).next()?.len(),
        };
        let cluster;
        (cluster, text) = text.split_at(length);
        Some(cluster)
    })
}

pub(crate) fn last_cluster(text: &str) -> Option<&str> {
    text.graphemes(true).next_back()
}

/// Splits `line` at `separator`, which must be one of [`FIELD_SEPARATORS`], and strips each field
/// of its padding and quotes.
pub(crate) fn fields(line: &str, separator: char) -> Vec<&str> {
    thread_local! {
        // Building a CSV reader takes far longer than reading a line, so the readers are cached.
        static READERS: RefCell<[Option<Reader>; 3]> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let index = FIELD_SEPARATORS
            .iter()
            .position(|&known| known == separator)
            .expect("a field separator");
        let reader = readers[index]
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(separator as u8).build());
        reader.reset();
        let (mut fields, mut rest, mut unused) = (Vec::new(), line, vec![0; line.len() + 1]);
        loop {
            let (outcome, length, _) = reader.read_field(rest.as_bytes(), &mut unused);
            let is_last = outcome != csv_core::ReadFieldResult::Field { record_end: false };
            let field = if is_last { rest } else { &rest[..length - 1] };
            // An empty field is still a slice of `line`, so that `span_in` can find its position.
            let field = Some(field.trim()).filter(|text| !text.is_empty()).unwrap_or(&field[..0]);
            let unquoted = field.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
            fields.push(unquoted.map_or(field, str::trim));
            if is_last {
                return fields;
            }
            rest = &rest[length..];
        }
    })
}

/// Moves past a first line such as `sep=;`, with which a spreadsheet states its separator.
pub(crate) fn stated_separator(source: &mut Source) -> Result<Option<char>> {
    let line = String::from_utf8_lossy(source.line_ahead(16)).into_owned();
    let stated = line.trim_matches(['"', ' ']).strip_prefix("sep=");
    let separator = FIELD_SEPARATORS
        .into_iter()
        .find(|&known| stated.is_some_and(|text| text.starts_with(known)));
    if separator.is_some() {
        source.skip_while(|next| !next.ends_line())?;
    }
    Ok(separator)
}

/// Where `part`, which is a slice of `whole`, lies in it.
pub(crate) fn span_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}
