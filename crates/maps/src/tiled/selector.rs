//! How a legend names the tiles and objects of a Tiled map.

use std::ops::RangeInclusive;

use gridreach_parse::{Result, quoted};

use super::assets::Traits;
use crate::legend::{Entries, range};
use crate::refusal::unsupported;
use crate::token::whole_number;

/// What Tiled's CSV export writes where there is no tile.
const EMPTY: i64 = -1;

/// One item of a legend.
pub(super) struct Selector<'o> {
    pub text: &'o str,
    pub test: Test<'o>,
    /// Whether it has matched anything.
    pub is_found: bool,
}

pub(super) enum Test<'o> {
    /// `3`, `3-7` or `rocks:3`.
    Ids { tileset: Option<&'o str>, ids: RangeInclusive<i64> },
    /// `collides=true`, `name=wall` or `class=wall`.
    Property { key: &'o str, value: &'o str },
}

/// A tile or an object, as far as it is known.
pub(super) struct Subject<'s> {
    pub tileset: Option<&'s str>,
    pub id: Option<u32>,
    pub traits: Option<&'s Traits>,
}

/// All the items of one option.
pub(super) struct Selectors<'o>(pub Vec<Selector<'o>>);

impl<'o> Selectors<'o> {
    pub(super) fn of(entries: &'o Entries) -> Result<Self> {
        let test = |text: &'o str| {
            if let Some((key, value)) = text.split_once('=') {
                return Some(Test::Property { key: key.trim(), value: value.trim() });
            }
            let (tileset, ids) =
                text.rsplit_once(':').map_or((None, text), |(name, ids)| (Some(name), ids));
            Some(Test::Ids {
                tileset,
                ids: whole_number(ids).map(|id| id..=id).or_else(|| range(ids))?,
            })
        };
        let selector = |text| {
            let error = || {
                unsupported("this is a Tiled map, whose legend lists tile ids or properties")
                    .with_found_expected(quoted(text), "`12`, `rocks:3` or `collides=true`")
            };
            Ok(Selector { text, test: test(text).ok_or_else(error)?, is_found: false })
        };
        entries.items().map(selector).collect::<Result<_>>().map(Self)
    }

    pub(super) fn has_a_property(&self) -> bool {
        self.0.iter().any(|selector| matches!(selector.test, Test::Property { .. }))
    }

    /// Whether any needs more of a tile than its id.
    pub(super) fn needs_tilesets(&self) -> bool {
        self.0.iter().any(|selector| !matches!(selector.test, Test::Ids { tileset: None, .. }))
    }

    pub(super) fn has_bare_id(&self, id: i64) -> bool {
        self.0.iter().any(|selector| matches!(&selector.test, Test::Ids { tileset: None, ids } if ids.contains(&id)))
    }

    pub(super) fn has_empty_cells(&self) -> bool {
        self.has_bare_id(EMPTY)
    }

    /// Whether any matches `subject`. Each that does is noted as found.
    pub(super) fn find(&mut self, subject: &Subject) -> bool {
        let mut is_matched = false;
        for selector in self.0.iter_mut().filter(|selector| selector.test.passes(subject)) {
            (selector.is_found, is_matched) = (true, true);
        }
        is_matched
    }
}

impl Test<'_> {
    fn passes(&self, subject: &Subject) -> bool {
        match (self, subject.traits) {
            (Self::Ids { tileset, ids }, _) => {
                subject.id.is_some_and(|id| ids.contains(&id.into()))
                    && tileset.is_none_or(|name| Some(name) == subject.tileset)
            }
            (Self::Property { .. }, None) => false,
            (&Self::Property { key, value }, Some(traits)) => {
                let built_in = match key {
                    "name" => traits.name.as_ref(),
                    "class" | "type" => traits.class.as_ref(),
                    _ => None,
                };
                let is_same = |own: &String| {
                    own == value || own.parse::<f64>().is_ok_and(|own| value.parse() == Ok(own))
                };
                built_in.is_some_and(is_same) || traits.properties.get(key).is_some_and(is_same)
            }
        }
    }
}
