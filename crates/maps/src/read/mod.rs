//! Reads one map, or a *batch*: several maps with one set of options.

pub(crate) mod foreign;
mod format;
pub(crate) mod loaded;
pub(crate) mod refusal;
pub(crate) mod split;

use std::collections::{BTreeSet, VecDeque};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridreach_parse::source::Source;
use gridreach_parse::{Notice, Parsed, ReadError, counted};

use crate::read::loaded::Loaded;
use crate::select::selector::Role;
use crate::select::validation::{Stated, Validation, nearest};
use crate::text::SourceSpans;
use crate::{Map, MapOptions, UnknownCells};

/// Once a batch has collected this many Tiled selectors to suggest for a typo, it collects no more.
const MAX_IN_USE: usize = 5000;

impl Map {
    /// Reads text, a table, a nested list, an image, or a Moving AI, Tiled or ROS map. Linear time,
    /// and `input` needs no buffering. The first notice says what was assumed.
    ///
    /// # Errors
    /// If `input` fails, is ragged, damaged or too large, could mean two things, or does not go
    /// with `options`; and for a format whose crate feature is off.
    pub fn read(input: impl Read, options: &MapOptions) -> Result<Parsed<Self>, ReadError> {
        let mut run = Batch::new([PendingMap::read(input, options)].into_iter());
        run.next().expect("there is one map")
    }

    /// Reads a map from a file, as [`Self::read`] does. The files that it names are looked for
    /// beside it.
    ///
    /// # Errors
    /// If the file cannot be opened, and as for [`Self::read`].
    pub fn load(path: impl AsRef<Path>, options: &MapOptions) -> Result<Parsed<Self>, ReadError> {
        Self::load_all([path], options).next().expect("there is one map")
    }

    /// Loads a batch of maps, such as the levels of a game, one after another. A legend, a layer, a
    /// door or a [target](MapOptions::with_targets) that matches on one of them is not a typo, so
    /// the others may lack it. Later maps may be read ahead to find that out.
    ///
    /// A map that is refused does not stop the rest.
    pub fn load_all(
        paths: impl IntoIterator<Item: AsRef<Path>>,
        options: &MapOptions,
    ) -> impl Iterator<Item = Result<Parsed<Self>, ReadError>> {
        let options = options.for_a_batch();
        Batch::new(paths.into_iter().map(move |path| {
            let folder = path.as_ref().parent().unwrap_or(Path::new(""));
            PendingMap::read(File::open(&path)?, &options.clone().with_folder(folder))
        }))
    }
}

/// A map that has been read, and is yet to be accepted by its [`Batch`].
#[derive(Debug)]
pub struct PendingMap {
    pub(crate) parsed: Parsed<Map>,
    validation: Validation,
}

impl PendingMap {
    /// Reads one map of a batch.
    ///
    /// # Errors
    /// As for [`Map::read`], except that an error which another map could clear is deferred to the
    /// [`Batch`].
    pub fn read(input: impl Read, options: &MapOptions) -> Result<Self, ReadError> {
        read_from(Source::decoding(input), options, None)
    }
}

/// An iterator that validates several maps together, as [`Map::load_all`] does, for maps that need
/// not come from files.
#[derive(Debug)]
pub struct Batch<I> {
    unread: I,
    /// The maps that were read ahead, to see whether they clear a deferred error of an earlier one.
    ahead: VecDeque<Result<PendingMap, ReadError>>,
    found: BTreeSet<Stated>,
    in_use: BTreeSet<String>,
}

impl<I: Iterator<Item = Result<PendingMap, ReadError>>> Batch<I> {
    /// A batch of `maps`, which are read as they are needed.
    pub const fn new(maps: I) -> Self {
        Self {
            unread: maps,
            ahead: VecDeque::new(),
            found: BTreeSet::new(),
            in_use: BTreeSet::new(),
        }
    }

    /// Reads one more map into `ahead`. `None` if there is no more.
    fn read_ahead(&mut self) -> Option<()> {
        let mut next = self.unread.next()?;
        if let Ok(PendingMap { validation, .. }) = &mut next {
            self.found.append(&mut validation.found);
            if self.in_use.len() < MAX_IN_USE {
                self.in_use.extend(validation.in_use.iter().cloned());
            }
        }
        self.ahead.push_back(next);
        Some(())
    }

    fn accept(
        &mut self,
        PendingMap { mut parsed, mut validation }: PendingMap,
    ) -> Result<Parsed<Map>, ReadError> {
        while !validation.is_settled(&self.found) && self.read_ahead().is_some() {}
        let locator = &mut parsed.value.locator;
        locator.in_use = std::mem::take(&mut validation.in_use);
        for selector in &validation.lacking {
            if self.found.contains(&Stated::Selector(selector.clone())) {
                let role = if selector.role == Role::Start { "start" } else { "target" };
                parsed
                    .notices
                    .push(Notice::note(format!("the {role} {selector} is not on this map")));
                locator.lacking.insert(selector.clone());
            } else {
                locator.in_use.clone_from(&self.in_use);
            }
        }
        validation.check(&self.found).map(|()| parsed)
    }
}

impl<I: Iterator<Item = Result<PendingMap, ReadError>>> Iterator for Batch<I> {
    type Item = Result<Parsed<Map>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ahead.is_empty() {
            self.read_ahead()?;
        }
        Some(self.ahead.pop_front()?.and_then(|map| self.accept(map)))
    }
}

pub(crate) fn read_from(
    mut source: Source,
    options: &MapOptions,
    spans: Option<&mut SourceSpans>,
) -> Result<PendingMap, ReadError> {
    let mut kept = Validation::default();
    options.expect_one_legend()?;
    let result = format::read(&mut source, options, spans).and_then(|loaded| {
        source.notices.insert(0, summary(&loaded, options));
        let Loaded { mut map, walls, validation, .. } = loaded;
        kept = validation;
        for token in options.marks() {
            map.locator.marks.entry(token).or_default();
        }
        validate_marks(&mut kept, &map, options);
        map.settle(walls, options)
    });
    Ok(PendingMap { parsed: source.finish(result)?, validation: kept })
}

/// Notes which of the options' points are on `map`. Its reader has done that for the other
/// selectors.
fn validate_marks(validation: &mut Validation, map: &Map, options: &MapOptions) {
    let in_use = std::mem::take(&mut validation.in_use);
    for selector in &options.selectors {
        let Some(mark) = selector.mark() else { continue };
        validation.expect(selector, map.locator.has(mark) != Some(false), || {
            let advice = mark.term.as_ref().filter(|_| !in_use.is_empty());
            let advice =
                advice.map_or(String::new(), |term| format!("; {}", nearest(term, &in_use)));
            format!("the door {selector} matches nothing, though its key is there{advice}")
        });
    }
    validation.in_use = in_use;
    if options.allows_missing {
        validation.allow_missing();
    }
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
