//! `generate`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridreach_generate::{Answer, Dice, Maze, Problem, Request, Shape, Size};

use super::suite::{self, Layout};
use crate::console;
use crate::failure::{Failure, Outcome, Status};
use crate::save::Overwrite;
use crate::values::{self, Variant, one_of};

const DEFAULT_SIZE: Size = Size::square(20);

#[derive(Clone, Copy)]
enum Subject {
    Input(Problem),
    Map,
}

#[derive(Clone, Copy)]
struct MapFormat {
    name: &'static str,
    extension: &'static str,
    write: fn(&Maze, &mut dyn Write) -> io::Result<()>,
}

const MAP_FORMATS: [MapFormat; 4] = [
    MapFormat { name: "text", extension: "txt", write: Maze::write_text },
    MapFormat { name: "pbm", extension: "pbm", write: Maze::write_pbm },
    MapFormat { name: "png", extension: "png", write: write_png },
    MapFormat { name: "movingai", extension: "map", write: Maze::write_moving_ai },
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem to write an input for, or a bare map
    #[arg(value_name = "WHAT")]
    #[arg(value_parser = one_of(values::problems().map(|(name, problem)| (name, Subject::Input(problem))).chain([("map", Subject::Map)])))]
    subject: Subject,
    /// The kind of maze
    #[arg(long, default_value = "noise", value_parser = one_of(Shape::ALL.iter().map(|&shape| (shape.name(), shape))))]
    shape: Shape,
    /// N or ROWSxCOLS [default: 20; for a suite, the statement's limit or 350]
    #[arg(long, value_parser = values::size)]
    size: Option<Size>,
    /// The same seed gives the same bytes, in every release
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The answer that the input should have [default: left to chance]
    #[arg(long, value_parser = values::answer())]
    answer: Option<Answer>,
    /// How many rats, or at most how many treasures; 0 or 1 for gold [default: N rats, 3 treasures, 1 gold]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// For a map: its format [default: by the file's extension, or text]
    #[arg(long, value_parser = one_of(MAP_FORMATS.map(|format| (format.name, format))))]
    format: Option<MapFormat>,
    /// The file to write [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a balanced test set, with answers, into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "answer", "count", "format", "output"])]
    suite: Option<PathBuf>,
    /// For a suite: the judge whose file names to use [default: kattis]
    #[arg(long, requires = "suite", value_parser = one_of(Layout::ALL.map(|layout| (layout.name, layout))))]
    layout: Option<Layout>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        if let Some(path) = &self.output {
            self.overwrite.check(path)?;
        }
        let size = self.size.unwrap_or(DEFAULT_SIZE);
        match (self.subject, &self.suite) {
            (Subject::Input(problem), Some(folder)) => {
                let task = self.variant.task(problem, self.size)?;
                suite::export(
                    &task,
                    self.seed,
                    folder,
                    self.layout.unwrap_or(Layout::ALL[0]),
                    self.overwrite,
                )
            }
            _ if self.variant.ask.is_some() => {
                Err(Failure::new("--ask is only for the answers in a suite of treasure inputs"))
            }
            (Subject::Input(_), None) if self.format.is_some() => {
                Err(Failure::new("--format is only for a map"))
            }
            (Subject::Input(problem), None) => {
                let request = Request {
                    problem,
                    shape: self.shape,
                    size,
                    seed: self.seed,
                    answer: self.answer,
                    count: self.count,
                };
                let input = request
                    .generate()
                    .map_err(|error| Failure::new(format!("no such input exists: {error}")))?;
                self.write(|out| input.write(self.variant.spacing(), out))
            }
            (Subject::Map, None) if self.answer.is_none() && self.count.is_none() => {
                let extension =
                    self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
                let by_name = MAP_FORMATS
                    .into_iter()
                    .find(|format| extension.eq_ignore_ascii_case(format.extension));
                let format = self.format.or(by_name).unwrap_or_else(|| {
                    if !extension.is_empty() {
                        let [others @ .., last] = MAP_FORMATS.map(|format| format.extension);
                        console::warning(format_args!(
                            "the extension is none of .{} and .{last}, so the map is plain text",
                            others.join(", .")
                        ));
                    }
                    MAP_FORMATS[0]
                });
                let maze = self.shape.draw(size, &mut Dice::new(self.seed));
                self.write(|out| (format.write)(&maze, out))
            }
            (Subject::Map, _) => Err(Failure::new(
                "a bare map asks no question, so --answer, --count and --suite need a problem",
            )),
        }
    }

    fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        match self.output.as_ref().filter(|&path| path != "-") {
            Some(path) => self.overwrite.save(path, write)?,
            None => console::write_stdout(write)?,
        }
        Ok(Status::Done)
    }
}

fn write_png(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size =
        gridreach::Size::new(maze.size().rows, maze.size().cols).map_err(io::Error::other)?;
    gridreach_render::write_bitmap(size, |row| maze.wall_bits(row), out)
}
