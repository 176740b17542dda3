//! `generate`: random inputs, maps and test sets.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use gridreach::generate::{Answer, Request, Shape};
use gridreach::render::MapFormat;
use gridreach::report::Draw;
use gridreach::{Problem, Size};

use super::suite::{self, FileNames};
use crate::args::output::PictureFile;
use crate::args::values::{self, ProblemVariant, named, one_of};
use crate::driver::error::{CliError, Outcome};
use crate::driver::status::Status;
use crate::files::endings::{expect_ending, map_format};
use crate::files::save::{Overwrite, write_stdout};

const DEFAULT_SIZE: Size = match Size::square(20) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

#[derive(Clone, Copy)]
enum Product {
    Input(Problem),
    Map,
}

fn product() -> impl TypedValueParser<Value = Product> {
    let inputs = Problem::ALL.iter().map(|&problem| (problem.name(), Product::Input(problem)));
    one_of(inputs.chain([("map", Product::Map)]))
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem to write an input for, or a bare map
    #[arg(value_name = "WHAT", value_parser = product())]
    subject: Product,
    /// The kind of maze
    #[arg(long, default_value = "noise", value_parser = named(Shape::ALL, Shape::name))]
    shape: Shape,
    /// The size of the map, as N or ROWSxCOLS [default: 20; for a test set, the statement's limit or 350]
    #[arg(long)]
    size: Option<Size>,
    /// Seeds the random choices. A seed gives the same output in every release
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The answer that the input should have [default: left to chance]
    #[arg(long, value_parser = values::answer())]
    answer: Option<Answer>,
    /// The number of rats, the most treasures, or 0 or 1 for gold [default: as many rats as rows,
    /// 3 treasures, 1 gold]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// For a map: its format [default: by the file's extension, or text]
    #[arg(long, value_parser = named(MapFormat::ALL, MapFormat::name))]
    format: Option<MapFormat>,
    /// The file to write. For a problem, a name in .png or .svg gives a picture of the input [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a test set into this folder, with as many yes as no answers
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "answer", "count", "format", "output"])]
    suite: Option<PathBuf>,
    /// For a test set: the judge whose file endings to use [default: kattis]
    #[arg(long, requires = "suite", value_parser = named(&FileNames::ALL, |names| names.judge))]
    layout: Option<FileNames>,
    #[command(flatten)]
    variant: ProblemVariant,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    pub(crate) const fn is_suite(&self) -> bool {
        self.suite.is_some()
    }

    pub(crate) fn run(&self) -> Outcome {
        if let Some(path) = &self.output {
            self.overwrite.check(path)?;
        }
        let size = self.size.unwrap_or(DEFAULT_SIZE);
        match (self.subject, &self.suite) {
            (Product::Input(problem), Some(folder)) => {
                let check = self.variant.cases(problem, self.size)?.seed(self.seed);
                suite::export(
                    check,
                    folder,
                    self.layout.unwrap_or(FileNames::ALL[0]),
                    self.overwrite,
                )
            }
            _ if self.variant.ask.is_some() => {
                Err(CliError::new("--ask is only for the answers in a suite of treasure inputs"))
            }
            (Product::Input(_), None) if self.format.is_some() => {
                Err(CliError::new("--format is only for a map"))
            }
            (Product::Input(problem), None) => {
                if let Some(path) = &self.output {
                    expect_ending(path, &["txt", "in", "png", "svg"])?;
                }
                let request = Request::new(problem, self.shape, size)
                    .seed(self.seed)
                    .answer(self.answer)
                    .count(self.count);
                let input = request
                    .generate()
                    .map_err(|error| CliError::new(format!("no such input exists: {error}")))?;
                if let Some(file) = self.output.as_deref().and_then(PictureFile::named) {
                    file.save(&input.picture(), self.overwrite)?;
                    return Ok(Status::Done);
                }
                self.write(|out| input.write(values::row_style(self.variant.packed), out))
            }
            (Product::Map, None) if self.answer.is_none() && self.count.is_none() => {
                let (format, maze) = (self.map_format()?, self.shape.draw(size, self.seed));
                self.write(|out| format.write(&maze, out))
            }
            (Product::Map, _) => Err(CliError::new(
                "a bare map asks no question, so --answer, --count and --suite need a problem",
            )),
        }
    }

    fn map_format(&self) -> Outcome<MapFormat> {
        match (self.format, &self.output) {
            (Some(format), Some(path)) => {
                expect_ending(path, &[format.extension()]).map(|()| format)
            }
            (None, Some(path)) => map_format(path, &[]),
            (format, None) => Ok(format.unwrap_or_default()),
        }
    }

    fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        match &self.output {
            Some(path) => self.overwrite.save(path, write)?,
            None => write_stdout(write)?,
        }
        Ok(Status::Done)
    }
}
