//! A Tiled shape as a wall, against the reference's test of each cell and each step.

use arbitrary::{Result, Unstructured};
use gridreach_check::compare::{Checked, expect, require};
use gridreach_core::{Cell, Moves};
use gridreach_maps::{Map, MapOptions, Rules};
use gridreach_reference::{Figure, Pixel, PlacedFigure};

/// The pixels of a cell, which differ so that a turn skews a shape.
const CELL: Pixel = [16.0, 12.0];
/// More than the reference's straight edges stray from a curve.
const MARGIN: f64 = 0.02;

/// Any shape on or near a map of 6×5 cells, often a thin one.
///
/// # Errors
/// Never: what the bytes leave open is filled in.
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
                map.value
                    .grounds(Rules::default().moves(moves))
                    .expect("there is no scale")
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
            return require(
                refusal.contains("walls between cells"),
                "a refusal",
                (refusal.clone(), shape),
                "a map",
            );
        }
    };
    let centre =
        |cell: Cell| [(cell.col as f64 + 0.5) * CELL[0], (cell.row as f64 + 0.5) * CELL[1]];
    for cell in open.size().cells() {
        let (here, mut around) = (centre(cell), cell.neighbours(Moves::Four, open.size()));
        let halfway =
            |next: Cell| [here[0].midpoint(centre(next)[0]), here[1].midpoint(centre(next)[1])];
        let is_right = if open.contains(cell) {
            !shape.holds(here)
                && !around.any(|next| open.contains(next) && shape.crosses(here, centre(next)))
        } else {
            shape.holds(here) || around.any(|next| shape.nears(here, halfway(next), MARGIN))
        };
        require(is_right, "a shape's cells", (shape, &open), "those that it covers or cuts")
            .map_err(|difference| difference.at(cell))?;
    }
    // A diagonal step may cross it only where two straight steps go round.
    for from in with_diagonals.cells() {
        for to in
            from.neighbours(Moves::Eight, open.size()).filter(|&to| with_diagonals.contains(to))
        {
            let goes_round = open.contains(Cell::new(from.row, to.col))
                || open.contains(Cell::new(to.row, from.col));
            let is_sealed = goes_round || !shape.crosses(centre(from), centre(to));
            require(
                is_sealed,
                "a shape's cells with eight moves",
                (shape, &with_diagonals),
                "no step through it",
            )
            .map_err(|difference| difference.at(from))?;
        }
    }
    Ok(())
}

fn files(PlacedFigure { figure, degrees, origin: [x, y] }: &PlacedFigure) -> [String; 2] {
    let (tag, [width, height], points) = match *figure {
        Figure::Rectangle(width, height) => ("rectangle", [width, height], &[][..]),
        Figure::Ellipse(width, height) => ("ellipse", [width, height], &[][..]),
        Figure::Capsule(width, height) => ("capsule", [width, height], &[][..]),
        Figure::Polygon(ref points) => ("polygon", [0.0; 2], &points[..]),
        Figure::Polyline(ref points) => ("polyline", [0.0; 2], &points[..]),
    };
    let in_xml: String = points.iter().map(|[x, y]| format!("{x},{y} ")).collect();
    let in_json: Vec<String> =
        points.iter().map(|[x, y]| format!(r#"{{"x":{x},"y":{y}}}"#)).collect();
    let in_json =
        if points.is_empty() { "true".into() } else { format!("[{}]", in_json.join(",")) };
    let [across, down] = CELL;
    [
        format!(
            r#"<map orientation="orthogonal" width="6" height="5" tilewidth="{across}" tileheight="{down}"><objectgroup name="walls">
            <object x="{x}" y="{y}" width="{width}" height="{height}" rotation="{degrees}"><{tag} points="{in_xml}"/></object></objectgroup></map>"#
        ),
        format!(
            r#"{{"orientation":"orthogonal","width":6,"height":5,"tilewidth":{across},"tileheight":{down},"layers":[{{"type":"objectgroup",
            "name":"walls","objects":[{{"x":{x},"y":{y},"width":{width},"height":{height},"rotation":{degrees},"{tag}":{in_json}}}]}}]}}"#
        ),
    ]
}
