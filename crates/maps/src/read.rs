//! Reading a map, or a run of maps with one set of options.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridreach_parse::source::Source;
use gridreach_parse::{Notice, Parsed, ReadError, counted};

use crate::fit::{Fit, Term};
use crate::loaded::Loaded;
use crate::text::Transcript;
use crate::{Map, MapOptions, UnknownCells, format};

impl Map {
    /// Reads text, a table, a nested list, an image, or a Moving AI, Tiled or ROS map. Linear time,
    /// and `input` needs no buffering. The first notice says what was assumed.
    ///
    /// # Errors
    /// If `input` fails, is ragged, damaged or too large, could mean two things, or does not go with
    /// `options`; and for a format whose crate feature is off.
    pub fn read(input: impl Read, options: &MapOptions) -> Result<Parsed<Self>, ReadError> {
        let mut batch = Batch::default();
        let pending = batch.read(input, options)?;
        batch.accept(pending)
    }

    /// Like [`Self::read`], from a file. The files that it names are looked for beside it.
    ///
    /// # Errors
    /// If the file cannot be opened, and as for [`Self::read`].
    pub fn load(path: impl AsRef<Path>, options: &MapOptions) -> Result<Parsed<Self>, ReadError> {
        let folder = path.as_ref().parent().unwrap_or(Path::new(""));
        Self::read(File::open(&path)?, &options.clone().with_folder(folder))
    }
}

/// Several maps that are read with the same options. A legend, a hazard or a door that is found on
/// one of them is no slip, and stands for all.
#[derive(Debug, Default)]
pub struct Batch {
    found: BTreeSet<Term>,
}

/// A map that has been read, and is yet to be accepted by its [`Batch`].
#[derive(Debug)]
pub struct PendingMap {
    pub(crate) parsed: Parsed<Map>,
    fit: Fit,
}

impl Batch {
    /// Reads one of the maps.
    ///
    /// # Errors
    /// As for [`Map::read`], but for what another map could settle.
    pub fn read(
        &mut self,
        input: impl Read,
        options: &MapOptions,
    ) -> Result<PendingMap, ReadError> {
        let mut pending = read_from(Source::decoding(input), options, None)?;
        self.found.append(&mut pending.fit.found);
        Ok(pending)
    }

    /// Whether `map` can be accepted or refused without waiting for the others.
    pub fn has_settled(&self, map: &PendingMap) -> bool {
        map.fit.is_settled(&self.found)
    }

    /// Hands over `map`, in the light of all that have been read so far.
    ///
    /// # Errors
    /// If the options seem not to describe it.
    pub fn accept(&self, map: PendingMap) -> Result<Parsed<Map>, ReadError> {
        map.fit.check(&self.found).map(|()| map.parsed)
    }
}

pub(crate) fn read_from(
    mut source: Source,
    options: &MapOptions,
    transcript: Option<&mut Transcript>,
) -> Result<PendingMap, ReadError> {
    let mut kept_fit = Fit::default();
    let result = format::read(&mut source, options, transcript).and_then(|loaded| {
        source.notices.insert(0, summary(&loaded, options));
        let Loaded { mut map, walls, fit, .. } = loaded;
        kept_fit = fit;
        for &token in &options.marks {
            map.locator.marks.entry(token).or_default();
        }
        map.settle(walls, options)
    });
    Ok(PendingMap { parsed: source.finish(result)?, fit: kept_fit })
}

fn summary(Loaded { map, format, assumed, .. }: &Loaded, options: &MapOptions) -> Notice {
    let (rows, cols) = (counted(map.size().rows(), "row"), counted(map.size().cols(), "column"));
    let mut text = format!("{format}, {rows} by {cols}; {assumed}");
    if let Some(unknown) = &map.unknown {
        let are = if options.unknown == Some(UnknownCells::Open) { "open" } else { "walls" };
        text += &format!("; unknown cells ({}) are {are}", unknown.count());
    }
    if map.hazards.as_ref().is_some_and(|hazards| hazards.is_empty()) {
        text += "; no cell is a hazard";
    }
    Notice::note(text)
}
