//! The one way out for results: text or JSON, a picture on the terminal or in a file.

use std::io::Write;
use std::path::PathBuf;

use gridreach::{Cell, Point};
use gridreach_generate::Answer;
use gridreach_render::Picture;
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, Status};
use crate::save::Overwrite;
use crate::{console, values};

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print the result as JSON
    #[arg(long, display_order = 700)]
    pub json: bool,
    /// Give the evidence, and draw the map
    #[arg(long, display_order = 701)]
    pub explain: bool,
    /// Draw the map with the evidence, as .png or .svg
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse, display_order = 702)]
    pub picture: Option<PictureFile>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(Clone)]
pub(crate) struct PictureFile {
    path: PathBuf,
    write: fn(&Picture, &mut dyn Write) -> std::io::Result<()>,
}

impl PictureFile {
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let write = match text.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).as_deref()
        {
            Some("png") => Picture::write_png,
            Some("svg") => Picture::write_svg,
            _ => return Err("the name must end in .png or .svg"),
        };
        Ok(Self { path: text.into(), write })
    }

    pub(crate) fn check(&self, overwrite: Overwrite) -> Outcome<()> {
        overwrite.check(&self.path)
    }

    pub(crate) fn save(&self, picture: &Picture, overwrite: Overwrite) -> Outcome<()> {
        overwrite.save(&self.path, |out| (self.write)(picture, out))
    }
}

/// A command's result. Only the forms that are asked for get worked out.
pub(crate) trait Report {
    fn write_text(&self, out: &mut dyn Write) -> std::io::Result<()>;
    fn json(&self) -> impl Serialize;
    /// Called only where [`Output::wants_picture`].
    fn picture(&self) -> Option<Picture>;
}

impl Output {
    /// Whether the evidence will be needed in some form.
    pub(crate) const fn wants_picture(&self) -> bool {
        self.explain || self.picture.is_some()
    }

    pub(crate) fn emit(&self, report: &impl Report) -> Outcome<()> {
        let drawn = self.explain && !self.json;
        let picture = (drawn || self.picture.is_some()).then(|| report.picture()).flatten();
        if let Some((file, picture)) = self.picture.as_ref().zip(picture.as_ref()) {
            file.save(picture, self.overwrite)?;
        }
        console::write_stdout(|out| {
            if self.json {
                return write_json(out, &report.json());
            }
            report.write_text(out)?;
            picture
                .filter(|_| drawn)
                .map_or(Ok(()), |picture| write!(out, "\n{}", drawing(&picture)))
        })
    }
}

pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// The picture as it fits stdout.
pub(crate) fn drawing(picture: &Picture) -> String {
    console::for_stdout(picture.terminal(console::width()))
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Expect {
    /// Exit with status 1 unless every answer is this one
    #[arg(long, value_parser = values::answer(), display_order = 710)]
    expect: Option<Answer>,
}

impl Expect {
    /// The status after `emitted`, given each answer and what it is about. The verdict stands even
    /// if the reader of the output has gone.
    pub(crate) fn judge<S: std::fmt::Display>(
        self,
        emitted: Outcome<()>,
        answers: impl Iterator<Item = (S, bool)>,
    ) -> Outcome {
        let wanted = self.expect.map(|answer| answer == Answer::Yes);
        let mut unmet = answers.filter(|&(_, yes)| wanted == Some(!yes));
        let Some((subject, yes)) = unmet.next() else { return emitted.map(|()| Status::Done) };
        let [found, expected] = if yes { ["yes", "no"] } else { ["no", "yes"] };
        let others = Some(unmet.count())
            .filter(|&count| count > 0)
            .map(|count| format!(" and {count} more"))
            .unwrap_or_default();
        let status = Failure::finding(format!(
            "expected {expected}, but the answer is {found} for {subject}{others}"
        ))
        .report();
        Ok(emitted.err().map_or(status, |failure| status.max(failure.report())))
    }
}

/// A cell as the user would write it: `row,col`, counted from one.
pub(crate) const fn point(cell: Cell) -> Point {
    Point::Cell(cell)
}

/// A cell in JSON, counted from one.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Position {
    row: usize,
    col: usize,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row + 1, col: cell.col + 1 }
    }
}

pub(crate) fn positions(cells: impl IntoIterator<Item = Cell>) -> Value {
    json!(cells.into_iter().map(Position::from).collect::<Vec<_>>())
}

/// A JSON array that is written as it is made, since it may have millions of items.
pub(crate) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
