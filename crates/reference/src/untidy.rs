//! Helpers for reading an input as people save or type it. They pick out the numbers and the cells
//! and ignore all else, since it is not the reference's job to refuse a damaged input.

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// `text` without its titles: the lines that have a letter outside `alphabet`, a `-` or a `=`.
pub(crate) fn without_titles(text: &str, alphabet: &str) -> String {
    let is_in_title =
        |c: char| c.is_alphabetic() && spelling(c, alphabet).is_none() || "-=".contains(c);
    let lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.contains(is_in_title)).collect();
    lines.join("\n")
}

pub(crate) fn numbers_in(text: &str) -> Option<Vec<usize>> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.parse().ok()).collect()
}

/// The cells of `text` in order, each in the letter case of `alphabet`.
pub(crate) fn cells_in(text: &str, alphabet: &str) -> Vec<char> {
    text.chars().filter_map(|c| spelling(c, alphabet)).collect()
}

/// Lays `cells` out as `rows` lines of equal length, or gives `None` if they do not divide evenly.
pub(crate) fn rows_of(cells: &[char], rows: usize) -> Option<String> {
    if cells.is_empty() || !cells.len().is_multiple_of(rows) {
        return None;
    }
    Some(cells.chunks(cells.len() / rows).map(|row| String::from_iter(row) + "\n").collect())
}

/// The character of `alphabet` that is `c` in either letter case.
fn spelling(c: char, alphabet: &str) -> Option<char> {
    alphabet.chars().find(|cell| cell.eq_ignore_ascii_case(&c))
}
