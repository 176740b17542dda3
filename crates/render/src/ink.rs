//! What can be drawn, and how it looks.
//!
//! The colours are from the palette of Okabe and Ito, which colour-blind readers can tell apart. A
//! *mark* is a point of interest, such as a start or a key. Each mark also has an outline and its
//! own character, so that nothing rests on colour alone.

use anstyle::{AnsiColor, Style};

/// A kind of cell. Where several apply, the last in this order is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Ink {
    /// Open, and nothing more.
    Floor,
    /// Closed.
    Wall,
    /// Unexplored.
    Unknown,
    /// Closed by a mask.
    Masked,
    /// Closed only because a wall is near.
    Margin,
    /// Part of the region that the picture is about.
    Reached,
    /// Part of some other region.
    Island,
    /// In this band of a heat map of distances, from 0 for the nearest to 7 for the furthest.
    Distance(u8),
    /// Beside a hazard, where a walk stops.
    Warning,
    /// A hazard, which no walk enters.
    Hazard,
    /// On the route.
    Route,
    /// A wall to open.
    Opening,
    /// A place that every route must pass: a chokepoint, a bottleneck or a door.
    Chokepoint,
    /// A key.
    Key,
    /// A target.
    Target,
    /// A target that is not reached.
    CutOff,
    /// A start.
    Start,
}

pub(crate) type Rgb = [u8; 3];

/// A corner of an outline, as x and y from -1 to 1.
pub(crate) type Corner = [f64; 2];

pub(crate) const WHITE: Rgb = [255; 3];
/// A mid grey, which shows on floor and on walls alike.
pub(crate) const GRID_LINE: Rgb = [150; 3];
pub(crate) const BLACK: Rgb = [0; 3];

const SQUARE: &[Corner] = &[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]];
const DIAMOND: &[Corner] = &[[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
const TRIANGLE: &[Corner] = &[[0.0, -1.0], [1.0, 0.8], [-1.0, 0.8]];
#[rustfmt::skip]
const CROSS: &[Corner] = &[
    [-1.0, -0.6], [-0.6, -1.0], [0.0, -0.4], [0.6, -1.0], [1.0, -0.6], [0.4, 0.0],
    [1.0, 0.6], [0.6, 1.0], [0.0, 0.4], [-0.6, 1.0], [-1.0, 0.6], [-0.4, 0.0],
];

/// How an ink is drawn: `symbol` and `style` in a terminal, `colour` and `outline` in an image.
pub(crate) struct Appearance {
    pub symbol: char,
    pub style: Style,
    pub colour: Rgb,
    /// The outline of a mark, which stays visible however small a cell is.
    pub outline: Option<&'static [Corner]>,
}

/// The colours of a heat map. They go from pale to dark, so that their order shows in grey too.
const HEAT: [Rgb; Ink::BANDS as usize] = [
    [0xff, 0xf7, 0xbc],
    [0xfe, 0xe3, 0x91],
    [0xfe, 0xc4, 0x4f],
    [0xfe, 0x99, 0x29],
    [0xf0, 0x70, 0x30],
    [0xdb, 0x48, 0x40],
    [0xb8, 0x2a, 0x55],
    [0x8a, 0x1a, 0x6a],
];

impl Ink {
    /// The number of bands in a heat map.
    pub(crate) const BANDS: u8 = 8;

    pub(crate) const fn look(self) -> Appearance {
        use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
        let (symbol, style, colour, outline) = match self {
            Self::Floor => ('.', Style::new().dimmed(), [0xf2, 0xf2, 0xf2], None),
            Self::Wall => ('#', Style::new(), [0x3a, 0x3a, 0x3a], None),
            Self::Unknown => ('?', Style::new().dimmed(), [0xb4, 0xbc, 0xb0], None),
            Self::Distance(band) => {
                let band = if band < Self::BANDS { band } else { Self::BANDS - 1 };
                ((b'0' + band) as char, Cyan.on_default(), HEAT[band as usize], None)
            }
            Self::Chokepoint => {
                ('X', Magenta.on_default().bold().invert(), [0xb0, 0x2a, 0x8f], Some(SQUARE))
            }
            Self::Key => {
                ('K', Yellow.on_default().bold().invert(), [0xe6, 0x9f, 0x00], Some(DIAMOND))
            }
            Self::Masked => ('/', Style::new().dimmed(), [0x6b, 0x4c, 0x8a], None),
            Self::Margin => ('%', Style::new().dimmed(), [0x80, 0x80, 0x80], None),
            Self::Reached => ('~', Cyan.on_default(), [0x9a, 0xd2, 0xf2], None),
            Self::Island => ('o', Red.on_default(), [0xe6, 0x9f, 0x00], None),
            Self::Warning => ('w', Yellow.on_default(), [0xf0, 0xe4, 0x42], None),
            Self::Hazard => ('^', Magenta.on_default(), [0xcc, 0x79, 0xa7], None),
            Self::Route => ('*', Red.on_default().bold(), [0xd5, 0x5e, 0x00], None),
            Self::Opening => {
                ('+', Yellow.on_default().bold().invert(), [0xe6, 0x9f, 0x00], Some(SQUARE))
            }
            Self::Target => {
                ('T', Green.on_default().bold().invert(), [0x00, 0x9e, 0x73], Some(DIAMOND))
            }
            Self::CutOff => {
                ('!', Red.on_default().bold().invert(), [0xd5, 0x5e, 0x00], Some(CROSS))
            }
            Self::Start => {
                ('S', Blue.on_default().bold().invert(), [0x00, 0x72, 0xb2], Some(TRIANGLE))
            }
        };
        Appearance { symbol, style, colour, outline }
    }

    /// Whether this ink fills whole cells, unlike a route or a mark. Such an *area* may be blended
    /// with its neighbours when a map is scaled down.
    pub(crate) fn is_area(self) -> bool {
        self < Self::Route
    }
}
