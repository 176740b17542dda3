//! One Tiled selector, such as `class=rock`, parsed so that it can be matched against entities:
//! tiles, objects and collision shapes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridreach_parse::quoted;

use super::document::Document;
use super::element::Result;
use super::entity::{Entity, EntityKind};
use crate::read::refusal::unsupported;
use crate::select::legend::range;
use crate::select::token::whole_number;

pub(super) enum Matcher<'o> {
    /// `3`, `3-7` or `rocks:3`.
    Tiles { tileset: Option<&'o str>, ids: RangeInclusive<i64> },
    /// `layer=walls`, with the layers that it names, and those that it would in another letter
    /// case.
    Layers { exact: BTreeSet<usize>, any_case: BTreeSet<usize> },
    /// `shape=collision`.
    Collisions,
    /// `object=spawn`.
    Object(&'o str),
    /// `collides=true`, `name=wall` or `class=wall`.
    Property { key: &'o str, value: &'o str },
}

impl<'o> Matcher<'o> {
    pub(super) fn of(text: &'o str, document: &Document) -> Result<Self> {
        if let Some((key, value)) = text.split_once('=') {
            return Ok(match (key.trim(), value.trim()) {
                ("layer", name) => Self::Layers {
                    exact: document.layers_called(name)?,
                    any_case: document.layers_in_any_case(name),
                },
                ("shape", "collision") => Self::Collisions,
                ("object", _) => Self::Object(value),
                (key, value) => Self::Property { key, value },
            });
        }
        let (tileset, ids) =
            text.rsplit_once(':').map_or((None, text), |(name, ids)| (Some(name), ids));
        let ids = whole_number(ids).map(|id| id..=id).or_else(|| range(ids)).ok_or_else(|| {
            unsupported("this is a Tiled map, whose legend lists tile ids or properties")
                .with_found_expected(
                    quoted(text),
                    "`12`, `rocks:3`, `collides=true` or `layer=walls`",
                )
        })?;
        Ok(Self::Tiles { tileset, ids })
    }

    pub(super) fn matches(&self, entity: &Entity, case: Case) -> bool {
        match *self {
            Self::Tiles { tileset, ref ids } => entity.tile.as_ref().is_some_and(|tile| {
                let mut names = tile.listed.iter().flat_map(|listed| listed.names());
                ids.contains(&tile.id.into())
                    && tileset
                        .is_none_or(|pattern| names.any(|name| case.glob_matches(pattern, name)))
            }),
            Self::Layers { ref exact, ref any_case } => {
                let layers = if case == Case::Exact { exact } else { any_case };
                entity.kind != EntityKind::Collision && layers.contains(&entity.layer)
            }
            Self::Collisions => entity.kind == EntityKind::Collision,
            Self::Object(pattern) => {
                entity.kind == EntityKind::Object
                    && entity.names().any(|name| case.glob_matches(pattern, name))
            }
            Self::Property { key, value } => {
                let is_equal =
                    |own: &str| own.parse::<f64>().is_ok_and(|own| value.parse() == Ok(own));
                let mut values = entity.values(|own| case.glob_matches(key, own));
                values.any(|own| case.glob_matches(value, own) || is_equal(own))
            }
        }
    }

    /// Whether it names `id` with no tileset.
    pub(super) fn has_bare_id(&self, id: i64) -> bool {
        matches!(self, Self::Tiles { tileset: None, ids } if ids.contains(&id))
    }

    /// Whether a tile's tileset is needed to tell if this matches the tile.
    pub(super) const fn needs_tilesets(&self) -> bool {
        matches!(
            self,
            Self::Tiles { tileset: Some(_), .. } | Self::Collisions | Self::Property { .. }
        )
    }
}

/// Whether letter case counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Exact,
    Ignored,
}

impl Case {
    /// Whether `text` matches `pattern`, in which `*` stands for any run of characters.
    pub(super) fn glob_matches(self, pattern: &str, text: &str) -> bool {
        match self {
            Self::Exact => glob_matches(pattern, text),
            Self::Ignored if pattern.is_ascii() && !pattern.contains('*') => {
                pattern.eq_ignore_ascii_case(text)
            }
            Self::Ignored => glob_matches(&pattern.to_lowercase(), &text.to_lowercase()),
        }
    }
}

/// Whether `text` is `pattern`, in which each `*` stands for any run of characters.
pub(super) fn glob_matches(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    between
        .and_then(|text| {
            middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))
        })
        .is_some()
}
