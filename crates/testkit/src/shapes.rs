//! Checks that a Tiled shape blocks the cells and the steps that the reference says it should.

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{Checked, expect, require};
use gridreach_core::{Cell, Grid, Moves};
use gridreach_generate::{Rng, noise};
use gridreach_maps::{Grounds, Locator, Map, MapOptions, Rules};
use gridreach_reference::{Figure, Pixel, PlacedFigure};

use crate::sized;
use crate::tiled::node::{Node, Syntax};

/// The width and height of a cell in pixels. They differ, so that a rotated shape is skewed when it
/// is measured in cells.
const CELL: Pixel = [16.0, 12.0];
/// A tolerance, greater than the error with which the reference's straight edges follow a curve.
const MARGIN: f64 = 0.02;

/// Any shape on or near a map of 6×5 cells, often a thin one.
///
/// # Errors
/// Never: defaults are used when the bytes run out.
pub fn arbitrary_figure(bytes: &mut Unstructured) -> Result<PlacedFigure> {
    let (kind, corners) = (bytes.int_in_range(0..=4)?, bytes.int_in_range(2..=6)?);
    let degrees = if bytes.arbitrary()? {
        bytes.int_in_range(-4..=4)? * 90
    } else {
        bytes.int_in_range(0..=359)?
    }
    .into();
    let mut pixels = |range| bytes.int_in_range::<i16>(range).map(|halves| f64::from(halves) / 2.0);
    let origin = [pixels(-20..=200)?, pixels(-20..=130)?];
    let (long, short) = (pixels(1..=160)?, pixels(1..=50)?);
    // A shape with a width has no use for `corners`, so that serves as a coin toss.
    let (width, height) = if corners % 2 == 0 { (long, short) } else { (short, long) };
    let points =
        (0..corners).map(|_| Ok([pixels(-80..=80)?, pixels(-80..=80)?])).collect::<Result<_>>()?;
    let figure = match kind {
        0 => Figure::Rectangle(width, height),
        1 => Figure::Ellipse(width, height),
        2 => Figure::Capsule(width, height),
        3 => Figure::Polygon(points),
        _ => Figure::Polyline(points),
    };
    Ok(PlacedFigure { figure, degrees, origin })
}

/// Checks that `shape` closes each cell that it covers, lets no step through, and closes no cell
/// that it does not come near, in XML and JSON alike.
///
/// # Errors
/// At the first difference.
pub fn check_figure(shape: &PlacedFigure) -> Checked {
    let read = |text: String| {
        Map::read(text.as_bytes(), &MapOptions::default().with_layer("walls")).map(|map| {
            [Moves::Four, Moves::Eight].map(|moves| {
                Grounds::of(&map.value, Rules::default().moves(moves))
                    .expect("no rule is in metres")
                    .land()
                    .open()
                    .clone()
            })
        })
    };
    let [from_xml, from_json] =
        files(shape).map(|file| read(file).map_err(|error| error.to_string()));
    expect(format_args!("{shape:?} in JSON"), &from_json, &from_xml)?;
    let [open, with_diagonals] = match from_xml {
        Ok(both) => both,
        Err(refusal) => {
            // A line that lies exactly between two cells belongs to neither, and is refused.
            let has_lines = matches!(shape.figure, Figure::Polygon(_) | Figure::Polyline(_));
            return require(
                has_lines && refusal.contains("walls between cells"),
                "a refusal",
                (refusal.clone(), shape),
                "a map",
            );
        }
    };
    for cell in open.size().cells() {
        let (here, mut around) = (centre(cell), cell.neighbours(Moves::Four, open.size()));
        let is_right = if open.contains(cell) {
            !shape.contains(here)
                && !around.any(|next| open.contains(next) && shape.crosses(here, centre(next)))
        } else {
            shape.contains(here)
                || around.any(|next| shape.is_near(here, halfway(cell, next), MARGIN))
        };
        require(is_right, "a shape's cells", (shape, &open), "those that it covers or cuts")
            .map_err(|difference| difference.at(cell))?;
    }
    check_no_step_crosses(shape, &open, &with_diagonals)?;
    check_with_masks_and_doors(shape)
}

/// Checks that no step between two of `cells` crosses `shape`. A diagonal step may, if two straight
/// steps through a cell of `open` lead to the same place.
fn check_no_step_crosses(shape: &PlacedFigure, open: &Grid, cells: &Grid) -> Checked {
    for from in cells.cells() {
        for to in from.neighbours(Moves::Eight, cells.size()).filter(|&to| cells.contains(to)) {
            let sides = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
            let goes_round =
                !sides.contains(&from) && sides.iter().any(|&side| open.contains(side));
            let is_allowed = goes_round || !shape.crosses(centre(from), centre(to));
            require(
                is_allowed,
                "a shape's cells with eight moves",
                (shape, cells),
                "no step through it",
            )
            .map_err(|difference| difference.at(from))?;
        }
    }
    Ok(())
}

/// Checks that no step crosses `shape` when its map is used as a mask, is masked by another, or has
/// doors that were locked and then opened.
fn check_with_masks_and_doors(shape: &PlacedFigure) -> Checked {
    let read = |text: &str, options| {
        Map::read(text.as_bytes(), &options).expect("it was read before").value
    };
    let level = read(&files(shape)[0], MapOptions::default().with_layer("walls"));
    let rng = &mut Rng::new(shape.origin[0].to_bits() ^ shape.origin[1].to_bits().rotate_left(32));
    let floor = noise(level.size(), 0.6, rng);
    let random = read(&floor.to_string(), MapOptions::default().with_walls("#"));
    for (map, mask) in [(&level, &random), (&random, &level)] {
        let masked = map.clone().with_mask(mask).expect("both have the same size");
        let grounds = Grounds::of(&masked, Rules::default().moves(Moves::Eight))
            .expect("no rule is in metres");
        check_no_step_crosses(shape, masked.open(), grounds.land().open())?;
    }

    // Opening a door clears its cell, whatever had closed it, so the doors keep away from the
    // shape.
    let is_clear = |&door: &Cell| {
        level.open().contains(door)
            && !door
                .neighbours(Moves::Eight, floor.size())
                .any(|next| shape.is_near(centre(door), halfway(door, next), MARGIN))
    };
    let doors: Vec<Cell> = floor.clone().complement().cells().filter(is_clear).collect();
    let door_cells = Grid::from_cells(floor.size(), doors.iter().copied());
    let mut locked = level.open().clone().difference(&door_cells);
    let without_doors = locked.clone();
    if let Some(closed) = Locator::from(level).cuts.sealing(&locked, &doors, Moves::Eight) {
        locked = locked.difference(&closed);
    }
    check_no_step_crosses(shape, &without_doors, &locked.union(&door_cells))
}

fn centre(cell: Cell) -> Pixel {
    [(cell.col as f64 + 0.5) * CELL[0], (cell.row as f64 + 0.5) * CELL[1]]
}

fn halfway(from: Cell, to: Cell) -> Pixel {
    [0, 1].map(|axis| centre(from)[axis].midpoint(centre(to)[axis]))
}

fn files(PlacedFigure { figure, degrees, origin: [x, y] }: &PlacedFigure) -> [String; 2] {
    let (tag, [width, height], points) = match *figure {
        Figure::Rectangle(width, height) => ("rectangle", [width, height], &[][..]),
        Figure::Ellipse(width, height) => ("ellipse", [width, height], &[][..]),
        Figure::Capsule(width, height) => ("capsule", [width, height], &[][..]),
        Figure::Polygon(ref points) => ("polygon", [0.0; 2], &points[..]),
        Figure::Polyline(ref points) => ("polyline", [0.0; 2], &points[..]),
    };
    let object = Node::new("object", "objects", &Vec::new())
        .with("x", x)
        .with("y", y)
        .with("width", width)
        .with("height", height)
        .with("rotation", degrees)
        .with_shape(tag, points);
    let layer = Node::new("objectgroup", "layers", &vec![("name", "walls")]).holding([object]);
    let map = Node::map(sized(5, 6), CELL).holding([layer]);
    [Syntax::Xml, Syntax::Json].map(|syntax| map.text(syntax))
}
