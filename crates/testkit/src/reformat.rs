//! Inputs as people save, paste, type and damage them.

use gridreach_generate::{Input, Rng};
use gridreach_parse::{Problem, RowStyle};

/// An input in parts, before any choice of layout.
struct Parts {
    problem: Problem,
    header: Vec<String>,
    rows: Vec<String>,
    /// The lines after the rows.
    tail: Vec<String>,
}

/// Whether the header of a gold input may be left out, for the reader to infer the size.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizes {
    Optional,
    Declared,
}

/// `input` in a random mix of the forms that the readers accept.
pub fn reformatted(input: &Input, rng: &mut Rng) -> Vec<u8> {
    Parts::of(input).write(input.size().cols(), Sizes::Optional, rng)
}

/// `input` with a cell, a row or a position dropped or added, in a random mix of forms.
pub fn damaged(input: &Input, rng: &mut Rng) -> Vec<u8> {
    let mut parts = Parts::of(input);
    let row = rng.below(parts.rows.len());
    let floor = if input.problem == Problem::Rats { 'O' } else { '.' };
    let last_line = parts.tail.last().cloned();
    match rng.below(if last_line.is_some() { 6 } else { 4 }) {
        0 => _ = parts.rows[row].remove(rng.below(input.size().cols())),
        1 => parts.rows[row].insert(rng.below(input.size().cols() + 1), floor),
        2 => _ = parts.rows.remove(row),
        3 => parts.rows.insert(row, floor.to_string().repeat(input.size().cols())),
        4 => _ = parts.tail.pop(),
        _ => parts.tail.extend(last_line),
    }
    parts.write(input.size().cols(), Sizes::Declared, rng)
}

impl Parts {
    fn of(input: &Input) -> Self {
        let text = input.text(RowStyle::Packed);
        let mut lines = text.lines().map(String::from);
        let header = lines.by_ref().take(1).collect();
        let rows = lines.by_ref().take(input.size().rows()).collect();
        Self { problem: input.problem, header, rows, tail: lines.collect() }
    }

    fn write(mut self, width: usize, sizes: Sizes, rng: &mut Rng) -> Vec<u8> {
        let one_line = rng.chance(0.2);
        let mut gap = rng.pick(&["", "", "", " ", " ", "\t", "\u{a0}", ",", ";", ", ", "  "]);
        if self.problem == Problem::Gold {
            // If the header gives no width, a damaged row shows only against another row on a line
            // of its own. So a single row, or an input on one line, needs the width.
            let needs_width = sizes == Sizes::Declared && (one_line || self.header[0] == "1");
            match rng.below(3) {
                0 if sizes == Sizes::Optional && !(one_line && (width == 1 || !gap.is_empty())) => {
                    self.header.clear()
                }
                1 if !needs_width => {}
                _ => self.header[0] += &format!(" {width}"),
            }
        }
        let quote = if self.problem == Problem::Gold && rng.chance(0.3) {
            rng.pick(&["\"", "'"])
        } else {
            ""
        };
        if !quote.is_empty() {
            gap = "";
        }
        let (swap_case, zeros) = (rng.pick(&[0.0, 0.0, 0.5, 1.0]), rng.chance(0.2));
        for row in &mut self.rows {
            let cells = row.chars().map(|cell| match cell {
                'O' if zeros => "0".to_owned(),
                _ if !rng.chance(swap_case) => cell.to_string(),
                't' => "T".to_owned(),
                _ => cell.to_ascii_lowercase().to_string(),
            });
            *row = format!("{quote}{}{quote}", cells.collect::<Vec<_>>().join(gap));
        }
        if !quote.is_empty() && !self.rows.is_empty() {
            let [opening, closing] = rng.pick(&[["{", "}"], ["[", "]"], ["{", "};"], ["", ""]]);
            let last = self.rows.len() - 1;
            self.rows[..last].iter_mut().for_each(|row| row.push(','));
            self.rows[0].insert_str(0, opening);
            self.rows[last].push_str(closing);
        }
        let [opening, between, closing] =
            rng.pick(&[["", " ", ""], ["", "\t", ""], ["", ",", ""], ["(", ", ", ")"]]);
        for line in self.tail.iter_mut().filter(|line| line.contains(' ')) {
            *line = format!("{opening}{}{closing}", line.replace(' ', between));
        }

        let data = [self.header, self.rows, self.tail].concat();
        let title: &[&str] =
            rng.pick(&[&[][..], &[], &["Example 1", "Input:"], &["# Приклад введення 2"]]);
        let mut lines: Vec<String> = title.iter().copied().map(String::from).collect();
        lines.extend(if one_line { vec![data.join(" ")] } else { data });
        encoded(&laid_out(&lines, rng), rng)
    }
}

fn laid_out(lines: &[String], rng: &mut Rng) -> String {
    let endings: &[&str] =
        rng.pick(&[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r", "\n\n", "\n \n"]]);
    let margins: &[&str] = rng.pick(&[&[""][..], &[""], &["  "], &["", " ", "\t", "\u{a0}"]]);
    let mut text: String = lines
        .iter()
        .map(|line| [rng.pick(margins), line, rng.pick(margins), rng.pick(endings)].concat())
        .collect();
    if rng.chance(0.2) {
        text.truncate(text.trim_end().len());
    }
    text
}

fn encoded(text: &str, rng: &mut Rng) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match rng.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
