//! An image that is a map by itself, with no YAML to say what its pixels mean.

use gridreach_core::Grid;
use gridreach_parse::source::Source;
use gridreach_parse::{Hint, Result};

use super::pixels::{Image, Occupancy, Rule, Shade, Viewer};
use super::read_image;
use crate::options::{Family, OptionKind};
use crate::read::loaded::Loaded;
use crate::read::refusal::{ambiguous, needs_legend};
use crate::select::costs::cost_table;
use crate::select::legend::{Entries, Legend, Reading, TokenSet, range};
use crate::select::token::Token;
use crate::select::validation::{Stated, Validation};
use crate::walk::open::WallSource;
use crate::{MapOptions, Tone};

const STATE_THE_UNKNOWN: Hint =
    Hint::UseOption("--unknown open makes them floor, and --unknown wall makes them walls");

const STATE_THE_THRESHOLD: Hint = Hint::UseOption(
    "give a --threshold between them, as a share of white; for zeros and \
    ones, --threshold 0.00001",
);

pub(crate) fn read_picture(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_plain_cells()?;
    let listed = options.legend().as_ref().map(|legend| colours(&legend.entries));
    let hazards = (!options.hazards().0.is_empty()).then(|| colours(&options.hazards()));
    let costly: Option<Vec<TokenSet>> =
        options.costs().iter().map(|rule| colours(&rule.cells)).collect();
    if listed == Some(None) || hazards == Some(None) || costly.is_none() {
        options.expect_only("an image", &[OptionKind::Tones])?;
    } else if listed.is_some() {
        options.expect_only("an image with a legend of colours", &[OptionKind::Legend])?;
    } else {
        options.expect_only("an image", &[OptionKind::Tones, OptionKind::Legend])?;
    }
    let (listed, hazards) = (listed.flatten(), hazards.flatten());

    let threshold = options.threshold.unwrap_or(0.5);
    let occupancy = |Shade { value, max }| {
        let is_light = f64::from(value) >= threshold * f64::from(max);
        if is_light == (options.open_tone == Tone::Light) {
            Occupancy::Free
        } else {
            Occupancy::Wall
        }
    };
    let sets = listed.iter().chain(&hazards).chain(costly.iter().flatten()).cloned().collect();
    let mut image = read_image(source, Rule::new(&occupancy, Viewer::Person, sets, options))?;
    let costly = image.sets.split_off(image.sets.len() - options.costs().len());
    let hazards = hazards.and_then(|_| image.sets.pop());

    let mut validation = Validation::default();
    let (walls, mut assumed) = match options.legend().zip(image.sets.pop()) {
        Some((legend, listed)) => {
            apply_legend(&mut image, &legend, listed, &mut validation);
            (WallSource::Stated, legend.describe(Reading::Values))
        }
        None => {
            if options.threshold.is_none() {
                check_tones(&mut image, options)?;
            }
            let (wall, side) = if options.open_tone == Tone::Light {
                (Tone::Dark, "at or above")
            } else {
                (Tone::Light, "below")
            };
            (WallSource::Assumed { wall }, format!("pixels {side} {threshold} of white are open"))
        }
    };
    if options.unknown.is_none() && image.has_transparency && image.free.is_empty() {
        return Err(ambiguous(
            "the image has no floor, unless its transparent pixels are that",
            STATE_THE_UNKNOWN,
        ));
    }

    let format = format!("{} image", image.format);
    let mut map = image.into_map(Family::Image);
    (map.hazards, map.costs) = (hazards, cost_table(map.size(), &options.costs(), &costly));
    for (rule, cells) in options.costs().iter().zip(&costly) {
        assumed += &rule.describe(cells.count());
        let selector = rule.selector();
        validation.expect(&selector, !cells.is_empty(), || {
            format!("no pixel is `{selector}`, which is given a cost")
        });
    }
    Ok(Loaded { map, walls, validation, format, assumed })
}

/// The colours, greys and ranges of greys in `entries`, unless they hold anything else.
fn colours(entries: &Entries) -> Option<TokenSet> {
    let mut colours = TokenSet::default();
    for item in entries.items() {
        match range(item) {
            Some(greys) => colours.ranges.push(greys),
            None => _ = colours.tokens.insert(Token::of_pixel(item)?),
        }
    }
    (!colours.is_empty()).then_some(colours)
}

fn apply_legend(image: &mut Image, legend: &Legend, listed: Grid, validation: &mut Validation) {
    let error = needs_legend("no pixel has a grey or a colour that the legend lists");
    if !listed.is_empty() {
        validation.found.insert(Stated::Legend);
    } else if !legend.lists_walls() {
        validation.defer(Stated::Legend, error);
    } else if image.tones.are_several {
        validation.defer_missing_walls(Stated::Legend, error);
    }
    image.free = if legend.lists_walls() { listed.complement() } else { listed };
    if let Some(unknown) = &image.unknown {
        image.free = image.free.clone().difference(unknown);
    }
}

/// Refuses an image with several tones that all lie on one side of the default threshold, such as
/// grey 200 on white: its walls would be read as floor, or its floor as walls. Tones within 2% of
/// white are accepted.
///
/// In an image with only the greys of nav2's map saver, this makes grey 205 unknown instead.
fn check_tones(image: &mut Image, options: &MapOptions) -> Result<()> {
    if image.tones.are_the_savers && image.take_savers_grey_as_unknown() {
        return Ok(());
    }
    let tones = image.tones;
    if tones.has_free && tones.has_wall || tones.are_near_white {
        return Ok(());
    }
    let is_dark = tones.has_wall == (options.open_tone == Tone::Light);
    if tones.are_several {
        let side = if is_dark { "below" } else { "above" };
        return Err(ambiguous(
            format!("the image has several tones, but all are {side} the threshold of 0.5"),
            STATE_THE_THRESHOLD,
        ));
    }
    Ok(())
}
