//! An object, with all that it inherits from its template and its tile, placed on the map.

use gridreach_parse::quoted;

use super::assets::{Assets, Traits};
use super::document::{Document, Layer};
use super::element::{Element, Result, damaged};
use super::outline::{Outline, Piece, Vector};
use crate::token::TILE_ID_BITS;

const FORMS: [&str; 6] = ["ellipse", "capsule", "polygon", "polyline", "point", "text"];

pub(super) struct Object {
    pub traits: Traits,
    pub id: Option<String>,
    /// The name of its tileset and its id there, if it is a tile object.
    pub tile: Option<(String, u32)>,
    pub outline: Outline,
}

impl Object {
    pub(super) fn of(
        own: &Element,
        layer: &Layer,
        document: &Document,
        assets: &mut Assets,
    ) -> Result<Self> {
        let template = own.get("template").map(|source| assets.template(source)).transpose()?;
        let inherited = template.as_ref().map_or(own, |template| &template.object);
        let giving = |attribute| if own.get(attribute).is_some() { own } else { inherited };
        let mut size =
            Vector { x: giving("width").number("width")?, y: giving("height").number("height")? };

        let (mut traits, mut tile, mut corner) = (Traits::default(), None, Vector::default());
        let global_id: u32 = giving("gid").number("gid")?;
        if global_id & TILE_ID_BITS != 0 {
            let of_the_map = assets.tilesets.clone();
            let list = template
                .as_ref()
                .filter(|_| own.get("gid").is_none())
                .map_or(&*of_the_map, |template| &template.tilesets);
            let id = list.tile(global_id & TILE_ID_BITS);
            let tileset = assets.tileset(list, id)?;
            let natural =
                [tileset.sizes.get(&id.id).copied().unwrap_or_default(), tileset.tile_size];
            let natural = natural
                .into_iter()
                .find(|size| size.x > 0.0 && size.y > 0.0)
                .unwrap_or(document.cell);
            size = Vector {
                x: if size.x == 0.0 { natural.x } else { size.x },
                y: if size.y == 0.0 { natural.y } else { size.y },
            };
            corner = tileset.tile_offset * size / natural
                + tileset.anchor * size * Vector { x: -1.0, y: -1.0 };
            traits = tileset.traits.get(&id.id).cloned().unwrap_or_default();
            tile = Some((tileset.name.clone(), id.id));
        }

        let form = [own, inherited]
            .into_iter()
            .flat_map(|element| &element.children)
            .find(|child| FORMS.contains(&child.tag.as_str()));
        let (sin, cos) = giving("rotation").number::<f64>("rotation")?.to_radians().sin_cos();
        let top_left = Vector { x: -document.left as f64, y: -document.top as f64 };
        let placing = Placing {
            sin,
            cos,
            cell: document.cell,
            origin: (own.vector("x", "y")? + layer.offset) / document.cell + top_left,
            corner,
        };
        Ok(Self {
            traits: traits.overridden_by(inherited).overridden_by(own),
            id: own.get("id").map(String::from),
            tile,
            outline: placing.outline(form, size)?,
        })
    }

    /// Its name, or else its class and its id.
    pub(super) fn label(&self) -> String {
        match (&self.traits.name, self.traits.class.as_deref().unwrap_or("object"), &self.id) {
            (Some(name), _, _) => name.clone(),
            (None, class, Some(id)) => format!("{class} #{id}"),
            (None, class, None) => class.into(),
        }
    }
}

/// From an object's own pixels to the map's cells.
struct Placing {
    sin: f64,
    cos: f64,
    cell: Vector,
    /// The point that it turns about, in cells.
    origin: Vector,
    /// Its top left corner, in pixels from there.
    corner: Vector,
}

impl Placing {
    fn direction(&self, x: f64, y: f64) -> Vector {
        Vector { x: x * self.cos - y * self.sin, y: x * self.sin + y * self.cos } / self.cell
    }

    fn point(&self, x: f64, y: f64) -> Vector {
        self.origin + self.direction(self.corner.x + x, self.corner.y + y)
    }

    fn rectangle(&self, left: f64, top: f64, right: f64, bottom: f64) -> Piece {
        Piece::Polygon(vec![
            self.point(left, top),
            self.point(right, top),
            self.point(right, bottom),
            self.point(left, bottom),
        ])
    }

    fn ellipse(&self, x: f64, y: f64, across: f64, down: f64) -> Piece {
        Piece::Ellipse {
            centre: self.point(x, y),
            a: self.direction(across, 0.0),
            b: self.direction(0.0, down),
        }
    }

    fn outline(
        &self,
        form: Option<&Element>,
        Vector { x: width, y: height }: Vector,
    ) -> Result<Outline> {
        let has_an_area = width > 0.0 && height > 0.0;
        let pieces = match (form, form.map_or("", |form| &form.tag)) {
            (Some(form), "polygon" | "polyline") => return self.through_points(form),
            (_, "point") => return Ok(Outline { pieces: Vec::new(), centre: self.origin }),
            (_, "text") => Vec::new(),
            _ if width == 0.0 && height == 0.0 => Vec::new(),
            (_, "ellipse") if has_an_area => {
                vec![self.ellipse(width / 2.0, height / 2.0, width / 2.0, height / 2.0)]
            }
            (_, "capsule") if has_an_area => {
                let radius = width.min(height) / 2.0;
                let (x, y) = if width > height { (radius, 0.0) } else { (0.0, radius) };
                vec![
                    self.rectangle(x, y, width - x, height - y),
                    self.ellipse(radius, radius, radius, radius),
                    self.ellipse(width - radius, height - radius, radius, radius),
                ]
            }
            _ => vec![self.rectangle(0.0, 0.0, width, height)],
        };
        Ok(Outline { pieces, centre: self.point(width / 2.0, height / 2.0) })
    }

    /// As in `points="0,0 8,4"`.
    fn through_points(&self, form: &Element) -> Result<Outline> {
        let text = form.get("points").unwrap_or_default();
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.abs() < 1e15);
        let point = |text: &str| {
            text.split_once(',').and_then(|(x, y)| Some(Vector { x: number(x)?, y: number(y)? }))
        };
        let points: Option<Vec<Vector>> = text.split_whitespace().map(point).collect();
        let points = points.filter(|points| !points.is_empty());
        let points = points.ok_or_else(|| {
            form.fault(
                damaged("`points` is malformed").with_found_expected(quoted(text), "`x,y x,y`"),
            )
        })?;

        let middle = |axis: fn(&Vector) -> f64| {
            let values = points.iter().map(axis);
            values
                .clone()
                .fold(f64::INFINITY, f64::min)
                .midpoint(values.fold(f64::NEG_INFINITY, f64::max))
        };
        let placed = points.iter().map(|point| self.point(point.x, point.y)).collect();
        let piece =
            if form.tag == "polygon" { Piece::Polygon(placed) } else { Piece::Polyline(placed) };
        Ok(Outline {
            pieces: vec![piece],
            centre: self.point(middle(|point| point.x), middle(|point| point.y)),
        })
    }
}
