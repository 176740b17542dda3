//! The text of each problem's input, in the layout of the statement's examples. It shares no code
//! with the readers, so that each is a check on the other.

use std::io::{self, Write};

use gridreach_core::{Cell, Grid};
use gridreach_parse::{Problem, RowStyle};

use crate::Input;

pub(crate) fn write(input: &Input, style: RowStyle, out: &mut dyn Write) -> io::Result<()> {
    match input.problem {
        Problem::Treasure => treasure(input, out),
        Problem::Rats => rats(input, style, out),
        Problem::Gold => gold(input, out),
    }
}

fn treasure(input: &Input, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", input.size().rows(), input.size().cols())?;
    let marks = input.targets.iter().map(|&at| Mark { at, symbol: b't' }).collect();
    Rows { open: b'.', wall: b'X', style: RowStyle::Packed, marks }.write(&input.maze, out)?;
    position(input.start, out)
}

fn rats(input: &Input, style: RowStyle, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", input.size().rows())?;
    Rows { open: b'O', wall: b'X', style, marks: Vec::new() }.write(&input.maze, out)?;
    writeln!(out, "{}", input.targets.len() + 1)?;
    input.points().try_for_each(|rat| position(rat, out))
}

fn gold(input: &Input, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", input.size().rows())?;
    let golds = input.targets.iter().map(|&at| Mark { at, symbol: b'T' });
    let marks = golds.chain([Mark { at: input.start, symbol: b'S' }]).collect();
    Rows { open: b'.', wall: b'P', style: RowStyle::Packed, marks }.write(&input.maze, out)
}

fn position(at: Cell, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", at.row + 1, at.col + 1)
}

/// A character that stands in a cell's place.
struct Mark {
    at: Cell,
    symbol: u8,
}

struct Rows {
    open: u8,
    wall: u8,
    style: RowStyle,
    marks: Vec<Mark>,
}

impl Rows {
    fn write(mut self, maze: &Grid, out: &mut dyn Write) -> io::Result<()> {
        let pitch = if self.style == RowStyle::Spaced { 2 } else { 1 };
        let size = maze.size();
        let mut line = vec![b' '; (size.cols() - 1) * pitch + 1];
        line.push(b'\n');
        self.marks.sort_by_key(|mark| mark.at);
        let mut marks = self.marks.into_iter().peekable();
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                line[col * pitch] =
                    [self.wall, self.open][usize::from(maze.contains(Cell::new(row, col)))];
            }
            while let Some(mark) = marks.next_if(|mark| mark.at.row == row) {
                line[mark.at.col * pitch] = mark.symbol;
            }
            out.write_all(&line)?;
        }
        Ok(())
    }
}
