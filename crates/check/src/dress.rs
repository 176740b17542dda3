//! Inputs as people save, paste, type and damage them.

use gridreach_generate::{Dice, Input, Problem, Spacing};

/// An input in parts, before any choice of layout.
struct Parts {
    problem: Problem,
    header: Vec<String>,
    rows: Vec<String>,
    /// The lines after the rows.
    tail: Vec<String>,
}

/// Whether a cave's size may be left to the reader.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizes {
    Optional,
    Declared,
}

/// `input` in a random mix of the forms that the readers accept.
pub fn dressed(input: &Input, dice: &mut Dice) -> Vec<u8> {
    Parts::of(input).write(input.size().cols, Sizes::Optional, dice)
}

/// `input` with a cell, a row or a position dropped or added, in a random mix of forms.
pub fn damaged(input: &Input, dice: &mut Dice) -> Vec<u8> {
    let mut parts = Parts::of(input);
    let row = dice.below(parts.rows.len());
    let floor = if input.problem == Problem::Rats { 'O' } else { '.' };
    let last_line = parts.tail.last().cloned();
    match dice.below(if last_line.is_some() { 6 } else { 4 }) {
        0 => _ = parts.rows[row].remove(dice.below(input.size().cols)),
        1 => parts.rows[row].insert(dice.below(input.size().cols + 1), floor),
        2 => _ = parts.rows.remove(row),
        3 => parts.rows.insert(row, floor.to_string().repeat(input.size().cols)),
        4 => _ = parts.tail.pop(),
        _ => parts.tail.extend(last_line),
    }
    parts.write(input.size().cols, Sizes::Declared, dice)
}

impl Parts {
    fn of(input: &Input) -> Self {
        let text = input.text(Spacing::Packed);
        let mut lines = text.lines().map(String::from);
        let header = lines.by_ref().take(1).collect();
        let rows = lines.by_ref().take(input.size().rows).collect();
        Self { problem: input.problem, header, rows, tail: lines.collect() }
    }

    fn write(mut self, width: usize, sizes: Sizes, dice: &mut Dice) -> Vec<u8> {
        let one_line = dice.chance(0.2);
        let mut gap = dice.pick(&["", "", "", " ", " ", "\t", "\u{a0}", ",", ";", ", ", "  "]);
        if self.problem == Problem::Gold {
            // Without a width, only two or more rows, each on its own line, can show damage.
            let needs_width = sizes == Sizes::Declared && (one_line || self.header[0] == "1");
            match dice.below(3) {
                0 if sizes == Sizes::Optional && !(one_line && (width == 1 || !gap.is_empty())) => {
                    self.header.clear()
                }
                1 if !needs_width => {}
                _ => self.header[0] += &format!(" {width}"),
            }
        }
        let quote = if self.problem == Problem::Gold && dice.chance(0.3) {
            dice.pick(&["\"", "'"])
        } else {
            ""
        };
        if !quote.is_empty() {
            gap = "";
        }
        let (swap_case, zeros) = (dice.pick(&[0.0, 0.0, 0.5, 1.0]), dice.chance(0.2));
        for row in &mut self.rows {
            let cells = row.chars().map(|cell| match cell {
                'O' if zeros => "0".to_owned(),
                _ if !dice.chance(swap_case) => cell.to_string(),
                't' => "T".to_owned(),
                _ => cell.to_ascii_lowercase().to_string(),
            });
            *row = format!("{quote}{}{quote}", cells.collect::<Vec<_>>().join(gap));
        }
        if !quote.is_empty() && !self.rows.is_empty() {
            let [opening, closing] = dice.pick(&[["{", "}"], ["[", "]"], ["{", "};"], ["", ""]]);
            let last = self.rows.len() - 1;
            self.rows[..last].iter_mut().for_each(|row| row.push(','));
            self.rows[0].insert_str(0, opening);
            self.rows[last].push_str(closing);
        }
        let [opening, between, closing] =
            dice.pick(&[["", " ", ""], ["", "\t", ""], ["", ",", ""], ["(", ", ", ")"]]);
        for line in self.tail.iter_mut().filter(|line| line.contains(' ')) {
            *line = format!("{opening}{}{closing}", line.replace(' ', between));
        }

        let data = [self.header, self.rows, self.tail].concat();
        let title: &[&str] =
            dice.pick(&[&[][..], &[], &["Example 1", "Input:"], &["# Приклад введення 2"]]);
        let mut lines: Vec<String> = title.iter().copied().map(String::from).collect();
        lines.extend(if one_line { vec![data.join(" ")] } else { data });
        encoded(&laid_out(&lines, dice), dice)
    }
}

fn laid_out(lines: &[String], dice: &mut Dice) -> String {
    let endings: &[&str] =
        dice.pick(&[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r", "\n\n", "\n \n"]]);
    let margins: &[&str] = dice.pick(&[&[""][..], &[""], &["  "], &["", " ", "\t", "\u{a0}"]]);
    let mut text: String = lines
        .iter()
        .map(|line| [dice.pick(margins), line, dice.pick(margins), dice.pick(endings)].concat())
        .collect();
    if dice.chance(0.2) {
        text.truncate(text.trim_end().len());
    }
    text
}

fn encoded(text: &str, dice: &mut Dice) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match dice.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
